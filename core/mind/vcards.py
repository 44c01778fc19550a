"""People from vCards, and vCards from people."""

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from vobject.base import backslashEscape, foldOneLine

from core.errors import HearthError
from core.mind.people import LONGEST, checked_field
from core.mind.records import Person
from core.mind.vcard_lines import Card, read_cards

_RELATIONSHIP = "X-HEARTH-RELATIONSHIP"
_WANTED = frozenset(("FN", "N", "ORG", "TITLE", "NOTE", "TEL", "EMAIL", "ADR", _RELATIONSHIP))
_SPOKEN_ORDER = (3, 1, 2, 0, 4)  # N is family; given; additional; prefix; suffix
_LONGEST_LABEL = 100


@dataclass(frozen=True)
class Unusable:
    label: str


def people_in(data: bytes, scope: str, now: str) -> Iterator[Person | Unusable]:
    """One for each card."""
    for card in read_cards(data, _WANTED):
        fields = _fields(card)
        try:
            if card.too_long:
                raise HearthError("The card is too long.")
            checked = {field: checked_field(field, fields[field]) for field in LONGEST}
            if not (name := checked.pop("name")):
                raise HearthError("It has no name.")
        except HearthError as error:
            shown = label(_short(fields["name"]) or f"Card {card.number}", _short(fields["email"]))
            yield Unusable(f"{shown}: {error}")
        else:
            relationship, phone, email, address, notes = checked.values()
            yield Person(
                0, scope, name, relationship, phone, email, address, notes, False, now, now
            )


def label(name: str, email: str | None) -> str:
    return f"{name} ({email})" if email else name


def as_vcards(people: Iterable[Person]) -> bytes:
    """Version 3.0. Whitelisting is left out, as no import grants it."""
    out = io.StringIO()
    for person in people:
        given, _, family = person.name.rpartition(" ")
        values: dict[str, list[str | None]] = {
            "BEGIN": ["VCARD"],
            "VERSION": ["3.0"],
            "FN": [person.name],
            "N": [family, given, "", "", ""] if given else ["", family, "", "", ""],
            "TEL": [person.phone],
            "EMAIL": [person.email],
            "ADR": ["", "", person.address, "", "", "", ""],
            "NOTE": [person.notes],
            _RELATIONSHIP: [person.relationship],
            "END": ["VCARD"],
        }
        for name, parts in values.items():
            if any(parts):
                foldOneLine(out, f"{name}:{';'.join(backslashEscape(p or '') for p in parts)}")
    return out.getvalue().encode()


def _fields(card: Card) -> dict[str, str]:
    def texts(name: str) -> list[str]:
        return [text for value in card.values.get(name, ()) if (text := value.text)]

    def structured(name: str) -> str:
        return _first(_joined(", ", value.parts()) for value in card.values.get(name, ()))

    phones = [_phone(text) for text in texts("TEL")]
    emails = [re.sub(r"(?i)^mailto:", "", text) for text in texts("EMAIL")]
    names = (_spoken(value.parts()) for value in card.values.get("N", ()))
    organisation = structured("ORG")
    others = [("Other emails", emails[1:]), ("Other phones", phones[1:])]
    notes = [_first(texts("TITLE")), organisation, *texts("NOTE")]
    notes += [f"{heading}: {', '.join(rest)}" for heading, rest in others if rest]
    return {
        "name": _first(texts("FN")) or _first(names) or organisation,
        "relationship": _first(texts(_RELATIONSHIP)),
        "phone": _first(phones),
        "email": _first(emails),
        "address": structured("ADR"),
        "notes": _joined(". ", notes),
    }


def _spoken(parts: list[str]) -> str:
    ordered = (parts[place] for place in _SPOKEN_ORDER if place < len(parts))
    return _joined(" ", ordered).replace(",", " ")


def _phone(text: str) -> str:
    if not text.lower().startswith("tel:"):
        return text
    number, *parameters = text[4:].split(";")
    return " ".join(
        [number, *(f"ext. {p[4:]}" for p in parameters if p.lower().startswith("ext="))]
    )


def _joined(separator: str, parts: Iterable[str]) -> str:
    return separator.join(filter(None, map(str.strip, parts)))


def _first(texts: Iterable[str]) -> str:
    return next(filter(None, texts), "")


def _short(text: str) -> str:
    return "".join(filter(str.isprintable, text[:_LONGEST_LABEL])).strip()
