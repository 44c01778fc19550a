"""Where something that was said belongs: in a person's record, or among the entries."""

import re
from typing import Any

from core import hearth

from . import saves
from .persons import chosen, in_groups, subjects_of, which
from .words import KIN, ROLES, term, terms

CATEGORY = "notes"

_NAME = r"(?P<name>(?:Dr\. )?[^\W\d][\w'-]*(?: [^\W\d][\w'-]*){0,2})"
_ROLE = r"(?:my|our) (?:new )?(?P<role>\w+(?: \w+)?)"
_INTRODUCTIONS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_ROLE}(?:'s name is| is called| is named| is) {_NAME}",
        rf"{_NAME} is {_ROLE}",
    )
]
_FIELDS = {
    "phone": r"'s (?:new )?(?:(?:(?:tele|cell )?phone|mobile|cell)(?: number)?|number) is "
    r"(\+?[\d(][\d ().,-]{2,})",
    "email": r"'s (?:new )?e-?mail(?: address)? is (\S+@\S+)",
    "address": r"(?:'s (?:new )?(?:home )?address is| lives at) ([^@]+)",
}
_PERSONAL = re.compile(
    rf"{_NAME}(?=(?:{'|'.join(_FIELDS.values())})$|'s birthday is "
    r"| is (?:also )?(?:(?:very|severely) )?allergic to )",
    re.IGNORECASE,
)
_NO_NAME = re.compile(
    r"(?-i:[a-z])\w{2,}(?:ing|ed|ful|ous|ible|able|ive|ally)|quite|pretty|always|never|away|back"
    r"|(?:every|some|any)(?:one|body)|nobody|none|people|forget|delete|remove"
    r"|today|tomorrow|tonight|\w+day|good|great|bad|nice|sick|ill|late|busy|open|far|off|way|right"
    r"|english|irish|scottish|welsh|british|french|german|spanish|polish|dutch|greek|italian|indian"
    r"|american|canadian|mexican|russian|chinese|japanese|korean|jewish|catholic|muslim|hindu",
    re.IGNORECASE,
)


def introduction(fact: str) -> tuple[str, str] | None:
    """The name and the relationship in "my dentist is Ana Ruiz", but not in "... is away"."""
    for found in filter(None, (pattern.fullmatch(fact) for pattern in _INTRODUCTIONS)):
        name, role = found["name"], found["role"]
        if not (terms(role.split()[-1]) & ROLES and _could_be_a_name(name)):
            continue
        if name[0].isupper() or re.search(r"name is|called|named", fact):
            return name, role
        in_full = " " in name and not terms(role) & KIN  # typed with no capitals
        if in_full or (hearth.people.on and hearth.people.called(name)):
            return name, role
    return None


def is_about_a_person(fact: str) -> bool:
    """Whether it is worth keeping even though nobody said "remember"."""
    found = _PERSONAL.match(fact)
    return bool(introduction(fact) or (found and _could_be_a_name(found["name"])))


def remember(fact: str, who: str, carry: dict[str, str]) -> hearth.Reply:
    """`carry` brings the fact back with the answer, if it takes a question to tell whose it is."""
    if not hearth.people.on:
        return _keep(fact)
    if introduced := introduction(fact):
        name, role = introduced
        if len(known := chosen(hearth.people.called(name), who)) > 1:
            return which(known, "memory:about_whom", carry)
        # One who has another relationship is more likely a namesake.
        same = [p for p in known if who or terms(p.relationship or role) == terms(role)]
        name = same[0].name if same else name.title() if name.islower() else name
        saved = hearth.people.save(name, relationship=role)
        return saves.of_person(f"I'll remember that {saved.record.name} is your {role}.", saved)
    for subject in subjects_of(fact)[:1]:
        start = rf"(?i)(?:my |our |the )?{re.escape(subject.said)}(?='s | [a-z])"
        if opening := re.match(start, fact):
            people = chosen(subject.people, who)
            if len(people) != 1:
                return which(people or subject.people, "memory:about_whom", carry)
            if people[0].scope != "global":  # which only the owner changes
                return _add_to(people[0].name, fact[opening.end() :], people[0].id)
            return _keep(people[0].name + fact[opening.end() :])
    if (found := _PERSONAL.match(fact)) and _could_be_a_name(name := found["name"]):
        return _add_to(name.title() if name.islower() else name, fact[found.end() :])
    return _keep(fact)


def _keep(fact: str) -> hearth.Reply:
    saved = hearth.knowledge.save(CATEGORY, fact)
    newer = (entry for entry in hearth.knowledge.all(CATEGORY) if entry.id > saved.record.id)
    subject = terms(re.split(r" (?:is|are) ", fact)[0])
    if not saved.created and any(subject <= terms(entry.content) for entry in newer):
        # The key is back where it first was. The newest entry is the one that is believed.
        saved = hearth.knowledge.save(CATEGORY, f"{fact}, as of {hearth.now():%B %-d}")
    return saves.of_entry(f'I\'ll remember: "{hearth.without_addresses(fact)}."', saved)


def _add_to(name: str, rest: str, id: int | None = None) -> hearth.Reply:
    """`rest` is what followed the name."""
    field, value = "notes", f"{name}{rest}"
    for candidate, pattern in _FIELDS.items():
        if found := re.fullmatch(pattern, rest, re.IGNORECASE):
            field, value = candidate, found[1]
    fields: dict[str, Any] = {field: value}
    saved = hearth.people.save(None if id else name, id=id, **fields)
    said = f"{name}'s number is {in_groups(value)}" if field == "phone" else f"{name}{rest}"
    text = f"I've saved {name}'s email address." if field == "email" else f"I'll remember: {said}."
    return saves.of_person(hearth.without_addresses(text), saved)


def _could_be_a_name(words: str) -> bool:
    return not terms(words) & ROLES and all(
        word in ("Will", "May", "Dr.") or (term(word.lower()) and not _NO_NAME.fullmatch(word))
        for word in words.split()
    )
