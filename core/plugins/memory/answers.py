"""Answers from what is stored, in its own words. None means that the question is not ours."""

import re

from core import hearth

from .persons import Subject, chosen, in_groups, sentences, subjects_of, which
from .questions import Question
from .words import BELONGINGS, KIN, ROLES, term, terms

UNKNOWN = "I don't know."
MOST_FACTS = 3

_ALLERGY = terms("allergy")
_DIET = terms("allergy vegetarian vegan pescatarian gluten kosher halal diabetic eat epipen")
_PHONE = terms("number phone telephone mobile cell reach contact call ring")
_ADDRESS = terms("address live home house street")
_PRIVATE = r"(?:(?:phone |mobile |cell )?number|address|birthday|e-?mail(?: address)?|allergies)"
_CONSTANTS = r"(?!(?:avogadro|euler|graham|dunbar|napier|reynold|santa)'s)"
_HOUSEHOLD = re.compile(
    r"^where (?:did|do|have) (?:i|we) (?:put|leave|left|keep|park|store|hide)"
    r"|^what (?:did|have) i (?:tell|told|say|said)\b.* about"
    rf"|^(?:what|when)(?:'s| is) {_CONSTANTS}\w+'s {_PRIVATE}$"
    r"|^what.*'s (?:phone|mobile|cell) number$"
    r"|^(?:is|what is|what's) \w+ allergic to(?: anything)?$|^does \w+ have (?:any )?allergies"
    r"|^who(?:'s| is) allergic|^when(?:'s| is) (?:my|our) (?:\w+ )?(?:birthday|anniversary)"
    r"|^what(?:'s| is| was) (?:the|my|our) (?:(?:[\w-]+ ){1,2}(?:password|passcode)$"
    r"|(?:password|passcode|combination) (?:for|to)\b"
    r"|(?:\w+ )?(?:alarm|door|gate|garage|lock|safe) code$|code (?:for|to) (?:the|my|our) )",
    re.IGNORECASE,
)
_ADVICE = (
    r"^(?:(?:what|which|where|when|who|how)(?: \w+){0,2} )?(?:can|could|should|would|shall|will) "
    r"(?:i|we|you)\b(?! (?:find|reach|contact))|^how (?:do|to) (?!i (?:reach|contact))|\bwhy\b"
    r"|\b(?:a good|best|ideas?|recipes?|suggest\w*|recommend\w*)\b"
)
# Other plugins' tools, which the model can call, know these better.
_ELSEWHERE = (
    r"\b(?:e-?mails?|e-?mailed|mail|messages?|texts?|sent|calendar|meetings?|posts?|posted)\b"
)


def answer(heard: str, who: str = "", *, alone: bool = False) -> str | None:
    """`who` answers "which one?". `alone`, there is no model to leave a doubtful question to."""
    if not (question := Question.read(heard)) or question.says(r"\byour\b|^can (?:i|we) call"):
        return None
    subjects = subjects_of(question.text)
    if subjects and (said := _about_person(question, subjects[0], who)):
        return said
    if said := _from_entries(question) or (None if subjects else _whoever(question)):
        return said
    ours = _is_about(question, subjects[0]) if subjects else _is_household(question)
    if alone and question.says(r"\b(?:the|my|our) (?-i:[a-z])"):
        ours = ours or question.kind == "where" or bool(_entries(question.terms))
    return UNKNOWN if ours and not question.says(f"{_ADVICE}|{_ELSEWHERE}") else None


def _about_person(question: Question, subject: Subject, who: str) -> str | None:
    rest = question.without(subject.said)
    people = chosen(subject.people, who)
    if not people:
        return "I don't know who that is."
    if len(people) == 1:
        return _detail(rest, people[0], subject.said)
    if not rest.terms and rest.kind == "who" and terms(subject.said) & ROLES:
        return f"{hearth.listed(person.name for person in people[:10])}."
    if any(_detail(rest, person, subject.said) for person in people[:20]):
        return which(people, "memory:which_person", {"question": question.text})
    return None


def _detail(rest: Question, person: hearth.Person, said: str) -> str | None:
    wanted, name = rest.terms - terms(person.relationship or ""), person.name
    if wanted and wanted <= _PHONE and rest.kind in ("what", "whether") and person.phone:
        return f"{name}'s number is {in_groups(person.phone)}."
    if wanted and wanted <= _ADDRESS and rest.kind in ("what", "where") and person.address:
        return f"{name}'s address is {', '.join(person.address.splitlines())}."
    if wanted == terms("email") and rest.says(r"^what(?:'s| is)\b"):
        return "I don't read out email addresses."
    facts = sentences(person.notes) + _entries_about(person)
    if not wanted:
        return _introduced(rest, person, said, facts)
    if rest.says(_ADVICE):
        return None
    eating = rest.says(r"\b(?:can|can't|cannot)\b.*\b(?:eat|drink|have)\b|\bdiet")
    if (eating or wanted & _ALLERGY) and not wanted & KIN:
        # All of them, and never a yes or a no: what is not written down may still be so.
        return _quoted(
            name, [fact for fact in facts if terms(fact) & (_DIET if eating else _ALLERGY)]
        )
    fitting = [fact for fact in reversed(facts) if rest.fits(_without_name(fact, name))]
    return _quoted(name, fitting[: 1 if rest.kind in ("when", "where") else MOST_FACTS])


def _introduced(rest: Question, person: hearth.Person, said: str, facts: list[str]) -> str | None:
    by_role = terms(said) == terms(person.relationship or "")
    if rest.kind not in ("who", "about") and not rest.says(r"\b(?:name|called)\b"):
        return None
    if by_role and not rest.says(r"\b(?:my|our|the) ,(?! (?:of|in|for)\b)|^who\S* (?:is )?,"):
        return None
    role = re.sub(r"(?i)^(?:my|our) ", "", person.relationship or "")
    parts = [f"{person.name} is your {role}." if role else None]
    if rest.kind == "about" or not role:
        parts.append(_quoted(person.name, facts[-MOST_FACTS:]))
    return " ".join(filter(None, parts)) or f"{person.name} is one of your contacts."


def _without_name(fact: str, name: str) -> str:
    own = terms(name)
    return " ".join(word for word in fact.split() if term(word.lower()) not in own)


def _quoted(name: str, facts: list[str]) -> str | None:
    return f'My notes on {name} say: "{". ".join(facts)}."' if facts else None


def _entries(wanted: frozenset[str]) -> list[str]:
    """The sentences of entries that hold any of these terms, newest first."""
    entries = hearth.knowledge.all() if wanted and hearth.knowledge.on else []
    near = (entry.redacted() for entry in entries if terms(entry.content) & wanted)
    return [sentence for entry in near for sentence in _statements(entry.content)]


def _statements(content: str) -> list[str]:
    """Under "Name: Cabin", the wifi password is the cabin's, and not the house's."""
    first, _, rest = content.partition("\n")
    if not first.startswith("Name: "):
        return sentences(content)
    return [f"{first.removeprefix('Name: ')}: {sentence}" for sentence in sentences(rest)]


def _entries_about(person: hearth.Person) -> list[str]:
    """Sentences that begin with this person's name, and could be nobody else's. Oldest first."""
    own = terms(person.name)
    return [
        fact
        for fact in reversed(_entries(own))
        if terms(fact.split()[0]) & own
        for mention in hearth.people.named_in(fact)[:1]
        if [other.id for other in mention.people] == [person.id]
    ]


def _from_entries(question: Question) -> str | None:
    scored = [(question.distance(fact), fact) for fact in _entries(question.terms)]
    found = [(distance, fact) for distance, fact in scored if distance is not None]
    if not found:
        return None
    nearest = min(distance for distance, _ in found)
    facts = [fact for distance, fact in found if distance == nearest]
    # Of two about the very same thing, the newer is true. An allergy is never left out.
    most = 1 if nearest == 0 and question.kind != "about" else MOST_FACTS
    text = ". ".join(facts if question.terms & _ALLERGY else facts[:most])
    if re.search(r"(?i)\b(?:i|my|we|our|me)\b", text):
        return f'You told me: "{text}."'
    return f"{text[0].upper()}{text[1:]}."


def _whoever(question: Question) -> str | None:
    """For "who is allergic to peanuts"."""
    if question.kind != "who" or not hearth.people.on or question.says(r"\b(?:you|i|we)\b"):
        return None
    if question.says(r"^who(?:'s| is| was| were| are) (?!an? |allergic|veg)"):
        return None
    people = (p.redacted() for p in hearth.people.all() if terms(p.notes or "") & question.terms)
    found = (
        _quoted(person.name, [fact for fact in sentences(person.notes) if question.fits(fact)])
        for person in people
    )
    return " ".join(list(filter(None, found))[:10]) or None


def _is_about(question: Question, subject: Subject) -> bool:
    """Whether the person is what is asked about: "who is tom hanks" is not about Tom."""
    said = re.escape(subject.said)
    if terms(subject.said) == terms(subject.people[0].relationship or ""):
        return _is_household(question) or question.says(rf"{said}'s|\bdoes (?:my )?{said}\b")
    return question.says(
        rf"{said}'s|(?:\bdoes|^can) {said}\b|^is {said} (?:an? |allergic|\w+$)"
        rf"|\b(?:number|address) (?:for|of) {said}$"
        rf"|^(?:how \w+|what|when) is {said}(?:$| allergic)|\bwas {said} born"
    )


def _is_household(question: Question) -> bool:
    """Whether only somebody in this house could know, so that a model would make it up."""
    if _HOUSEHOLD.search(question.text):
        return True
    wanted = question.terms
    if wanted & ROLES and question.kind != "whether":
        asked = rf"^who(?:'s| is) (?:my|our) |\b(?:my|our|the) (?:\w+ )?\w+'s {_PRIVATE}$"
        if question.says(asked):
            return True
    thing = r"(?:the|my|our) [a-z]"
    if question.kind == "where" and question.says(rf"^where(?:'s| is| are) (?-i:{thing})"):
        return bool(wanted & BELONGINGS) or _is_near_miss(question)
    return question.says(rf"\b{thing}") and _is_near_miss(question)


def _is_near_miss(question: Question) -> bool:
    """Something stored differs from it by one term: the gas bill, and not the water bill."""
    wanted = question.terms
    if question.kind == "whether" or question.says(r"\bthe (?-i:[A-Z])| of "):
        return False
    least = 1 if question.kind == "where" and len(wanted) == 1 else max(len(wanted) - 1, 2)
    return any(len(wanted & terms(fact)) >= least for fact in _entries(wanted))
