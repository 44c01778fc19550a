"""Keeps email addresses out of a chat's history, all of which the model may later be sent."""

import re

from core import hearth

_SPOKEN = re.compile(
    r"(?i)(e-?mail(?: address)? is )([\w.+-]+(?: dot \w+)*) at ([\w-]+(?:(?:\.| dot )[\w-]+)+)"
)
_MOST_HELD = 20

_held: dict[str, str] = {}


def written(text: str) -> str:
    """With "email is tom at example dot org" spelt as an address."""
    return _SPOKEN.sub(lambda s: s[1] + f"{s[2]}@{s[3]}".replace(" dot ", ".").lower(), text)


def hold(fact: str) -> None:
    """Keep the very words: a template gets them with addresses hidden, and without hyphens."""
    _held[_key(fact)] = fact
    if len(_held) > _MOST_HELD:
        del _held[next(iter(_held))]


def as_said(fact: str) -> str:
    fact = _held.get(_key(fact), fact)
    if "address hidden" in fact:
        raise hearth.HearthError("I didn't keep that address. Tell me it again, by itself.")
    return fact


def _key(fact: str) -> str:
    return "".join(filter(str.isalnum, hearth.without_addresses(fact).lower()))


def without_stored(text: str) -> str:
    """Other addresses stay: they are the user's own words, and another plugin may need them."""
    people = hearth.people.all() if hearth.people.on else []
    entries = hearth.knowledge.all() if hearth.knowledge.on else []
    records = [*(p.public() for p in people), *(entry.public() for entry in entries)]
    stored = " ".join(str(value) for record in records for value in record.values()).lower()

    def shown(address: re.Match[str]) -> str:
        known = address[0].lower() in stored
        return hearth.without_addresses(address[0]) if known else address[0]

    return re.sub(r"\w[\w.+'-]{0,63}@[\w.-]*\w", shown, text)
