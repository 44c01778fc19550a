"""What to use when an ingredient has run out."""

import re
from functools import cache
from pathlib import Path

import yaml

from core import hearth

from .vocabulary import spellings

# The main thing in a substitute. "Milk" is not offered by "evaporated milk".
_LEADS_TO = r"^[\d/ ]+(?:\w+ (?:each )?of )?(?:\w+ and |plain |Greek |melted )*"


def get_ingredient_substitute(ingredient: str, substitute: str = "") -> hearth.Reply:
    name, offered = _listed_as(ingredient), _listed_as(substitute)
    if name not in _table():
        if substitute:
            return hearth.Reply(f"I don't know whether {offered} can stand in for {name}.")
        return hearth.Reply(f"I don't know a substitute for {name}.")
    amount, *ways = _table()[name]
    lacking = f"each {name}" if amount == "each" else f"{amount} of {name}"
    offer = re.compile(
        rf"{_LEADS_TO}{re.escape(offered)}s?\b(?! (?:powder|syrup|juice|sauce|extract|cheese))"
    )
    if substitute and (fitting := [way for way in ways if offer.search(way)]):
        return hearth.Reply(f"Yes. For {lacking}, use {fitting[0]}.")
    doubt = f"I don't know about {offered}. " if substitute else ""
    return hearth.Reply(f"{doubt}For {lacking}, use {', or '.join(ways)}.")


def _listed_as(said: str) -> str:
    words = re.sub(r"^(?:an?|the|some|any) ", "", said.lower().replace("-", " "))
    return spellings("food.yaml", "lacking").get(words, words)


@cache
def _table() -> dict[str, list[str]]:
    return dict(yaml.safe_load(Path(__file__).with_name("substitutions.yaml").read_bytes()))
