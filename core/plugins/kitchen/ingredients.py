"""What a cup of each common ingredient weighs."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path

import yaml

from .units import Unit

CUP, GRAM = Unit("cup", "US"), Unit("gram")
# Words that leave the weight alone. "Cooked" and "almond" do not.
_PLAIN = re.compile(
    r"\b(?:the|some|regular|normal|organic|(?:un)?salted|melted|softened|cold|warm|hot|packed"
    r"|uncooked|raw|unsweetened|extra virgin) "
)


@dataclass(frozen=True)
class Ingredient:
    grams_per_cup: Fraction
    liquid: bool


def find_ingredient(said: str) -> Ingredient | None:
    name = _PLAIN.sub("", re.sub("['’]", "", said.lower().replace("-", " ")))
    name = re.sub(r"\bflower\b", "flour", name)  # they sound alike
    return next(filter(None, map(_table().get, (name, f"{name}s", name.removesuffix("s")))), None)


@cache
def _table() -> dict[str, Ingredient]:
    table = yaml.safe_load(Path(__file__).with_name("ingredients.yaml").read_bytes())
    return {
        name: Ingredient(Fraction(str(grams)), state == "liquid")
        for state, rows in table.items()
        for names, grams in rows.items()
        for name in names.split(", ")
    }
