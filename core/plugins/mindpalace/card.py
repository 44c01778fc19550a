"""A card's details as lines of text, which are a person's notes or a knowledge entry's content.

The text is all that is stored. So search finds it, and it can be read and edited with this plugin
off. A line of no known shape is a fact.
"""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Self

from babel.dates import get_month_names

from core import hearth

NAME, NICKNAMES, LINK = "Name", "Also called", "Linked to"
MONTHS = [name for _, name in sorted(get_month_names(locale="en").items())]

_YEARLY = re.compile(rf"(\d\d?) ({'|'.join(MONTHS)}), every year")
_LEAP_YEAR = 2024
_LONGEST_LABEL = 40


@dataclass(frozen=True)
class Yearly:
    label: str
    month: int
    day: int

    @property
    def exists(self) -> bool:
        try:
            return bool(date(_LEAP_YEAR, self.month, self.day))
        except (ValueError, OverflowError):
            return False

    def line(self) -> str:
        return f"{self.label}: {self.day} {MONTHS[self.month - 1]}, every year"


@dataclass
class Card:
    nicknames: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)
    dates: list[Yearly] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    facts: str = ""

    @classmethod
    def read(cls, text: str, labels: list[str]) -> Self:
        card = cls()
        facts = [line for line in text.split("\n") if not card._take(line, labels)]
        card.facts = "\n".join(facts).strip()
        return card

    def text(self) -> str:
        lines = [
            *([f"{NICKNAMES}: {', '.join(self.nicknames)}"] if self.nicknames else []),
            *(f"{name}: {value}" for name, value in self.fields.items() if value),
            *(yearly.line() for yearly in self.dates),
            *(f"{LINK}: {name}" for name in self.links),
            self.facts,
        ]
        return "\n".join(lines).strip()

    def _take(self, line: str, labels: list[str]) -> bool:
        name, _, value = line.partition(": ")
        if not (value := value.strip()):
            return False
        if name == NICKNAMES:
            self.nicknames = distinct([*self.nicknames, *value.split(",")])
        elif name == LINK:
            self.links = distinct([*self.links, value])
        elif (yearly := _yearly(name, value)) and yearly.exists:
            self.dates.append(yearly)
        elif name in labels and name not in self.fields:
            self.fields[name] = value
        else:
            return False
        return True


def label(text: str) -> str:
    """Of a field or a date."""
    name = one_line(text).rstrip(": ")
    if not 0 < len(name) <= _LONGEST_LABEL or ":" in name:
        raise hearth.HearthError(f"A label takes 1 to {_LONGEST_LABEL} characters, and no colon.")
    if name.lower() in (NAME.lower(), NICKNAMES.lower(), LINK.lower()):
        raise hearth.HearthError(f'Every card has "{name}" already. Choose another label.')
    return name


def one_line(text: str) -> str:
    return " ".join(text.split())


def distinct(texts: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(one_line, texts))))


def _yearly(name: str, value: str) -> Yearly | None:
    found = _YEARLY.fullmatch(value)
    return found and Yearly(name, MONTHS.index(found[2]) + 1, int(found[1]))
