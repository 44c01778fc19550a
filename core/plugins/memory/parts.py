"""A note may hold several facts, and forgetting one of them must not take the others."""

import re

from core import hearth

from .words import VITAL, term, terms, tokens

_JOIN = re.compile(r"(?i)[,;]? (?:and|or|but|&|plus|as well as)(?: also)? |[,;] ?|/")
_LIST = re.compile(r"(?i)(.*?\b(?:allergic to|intolerant to|allergies:|likes|loves|hates) )(.+)")
# Anything longer may be a fact of another kind: "allergic to nuts and hates olives".
_ITEM = re.compile(r"(?i)(?:tree|pine|brazil) nuts|\w+ (?:seeds|oil)|\w+(?<!ly)")


def says_more(note: str, named: frozenset[str]) -> bool:
    """Whether `named` picks one of the note's facts, or would take an allergy along unasked."""
    parts = [part for part in _JOIN.split(note) if terms(part)]
    if len(parts) < 2:
        return False
    picked = any(_last_term(part) in named for part in parts)
    rest = terms(note) - named
    return bool(rest & VITAL) or (picked and any(_last_term(part) in rest for part in parts))


def divided(note: str, named: frozenset[str]) -> tuple[str, str] | None:
    """Of a plain list, such as "allergic to nuts and fish": what is named, and what is left."""
    if not (listing := _LIST.fullmatch(note)):
        return None
    opening, items = listing[1], _JOIN.split(listing[2])
    going = [item for item in items if _last_term(item) in named]
    staying = [item for item in items if item not in going]
    if not (going and staying and all(map(_ITEM.fullmatch, items))):
        return None
    return opening + hearth.listed(going), opening + hearth.listed(staying)


def _last_term(part: str) -> str:
    return next(filter(None, map(term, reversed(tokens(part)))), "")
