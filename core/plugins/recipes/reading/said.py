"""A request's words, and the dish that they name."""

import re
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import pairwise
from typing import Any

from core import hearth

from .. import book, pots
from ..choosing import called, is_called, spoken_of_in
from ..pots import Dish
from ..words import WORD, terms

CUES = hearth.words(__file__, "cues")
_PARTING = re.compile(r"[.!?] ")
_ELSEWHERE = ("hearth:risk", "kitchen")  # topics in which "it" is some other food


@cache
def cue(*lists: str) -> re.Pattern[str]:
    return re.compile(CUES.pattern(*lists) + r"(?!['’]\w)")


@dataclass(frozen=True)
class Reading:
    tool: str
    arguments: dict[str, Any]
    is_plain: bool = True
    """Every word is accounted for, and the dish is at hand."""
    is_known: bool = True
    """False if it names a dish that the book lacks."""
    uses: tuple[str, ...] = ()
    """The kinds of span that it has read."""
    doubtful: str = ""
    """The words in which to look for a question of safety, if not all of them."""

    def accounts_for(self, span: hearth.Span, text: str) -> bool:
        """The "one" of "this one" counts nothing."""
        return span.kind in self.uses or text[span.start : span.end].lower() == "one"


@dataclass(frozen=True)
class Named:
    name: str = ""
    """As the tools take it."""
    is_known: bool = True
    left: list[str] = field(default_factory=list)
    """Words that are neither the dish nor a cue."""


class Said:
    def __init__(self, text: str, last: hearth.Reply) -> None:
        self.text = hearth.tidy(text).lower()
        self.last = last

    def has(self, *lists: str) -> bool:
        return bool(cue(*lists).search(self.text))

    @cached_property
    def spans(self) -> list[hearth.Span]:
        return hearth.spans(self.text)

    def first(self, *kinds: str) -> hearth.Span | None:
        return next((span for span in self.spans if span.kind in kinds), None)

    @cached_property
    def at_hand(self) -> list[Dish]:
        """The dish just spoken of, and those on the go."""
        spoken_of = book.get(spoken_of_in(self.last) or 0)
        return ([pots.dish_of(spoken_of)] if spoken_of else []) + pots.cooking()

    @property
    def points_at_a_dish(self) -> bool:
        """Whether "it" would be one."""
        if (
            self.last.topic == "hearth:world"
            and self.has("pointers")
            and not self.has("of_recipes")
        ):
            return False
        return bool(self.at_hand) and not self.last.topic.startswith(_ELSEWHERE)

    def rest(self, *lists: str, text: str | None = None) -> list[re.Match[str]]:
        """The telling words that are in none of these lists, and in no time or number."""
        given = self.text if text is None else text
        taken = [found.span() for found in cue("small", *lists).finditer(given)]
        taken += [(it.start, it.end) for it in (self.spans if text is None else hearth.spans(text))]
        return [
            word
            for word in WORD.finditer(given)
            if terms(word[0]) and not any(start <= word.start() < end for start, end in taken)
        ]

    def words(self, *lists: str, text: str | None = None) -> str:
        """From the first of those to the last."""
        rest = self.rest(*lists, text=text)
        return rest[0].string[rest[0].start() : rest[-1].end()] if rest else ""

    def dish(self, *lists: str, text: str | None = None) -> Named:
        """What is named by the words that these lists leave."""
        rest = [word[0] for word in self.rest(*lists, text=text)]
        if not rest:
            return Named()
        name, words = self.words(*lists, text=text), " ".join(rest)
        # A title may hold a cue, as "Roast chicken" does.
        titles = book.named_among(terms(self.text if text is None else text))
        whole = next((it.title for it in titles if set(terms(it.title)) & set(terms(words))), "")
        if whole and set(terms(words)) <= set(terms(whole)):
            return Named(whole)
        for one in dict.fromkeys((name, words)):
            if any(is_called(dish, one) for dish in self.at_hand) or called(one):
                return Named(one)
        return self._one_of_several(lists, text) or Named(name, False, rest)

    def _one_of_several(self, lists: tuple[str, ...], text: str | None) -> Named | None:
        """In "the kids want pancakes, find the recipe", the dish stands apart from the rest."""
        runs = [[first] for first in self.rest(*lists, text=text)[:1]]
        for before, word in pairwise(self.rest(*lists, text=text)):
            gap = word.string[before.end() : word.start()]
            if _PARTING.search(gap) or cue("parting").search(gap):
                runs.append([])
            runs[-1].append(word)
        dishes = [name for run in runs if called(name := " ".join(word[0] for word in run))]
        is_asked_for = len(runs) > 1 and len(dishes) == 1 and self.has("of_recipes", "guiding")
        return Named(dishes[0]) if is_asked_for else None

    def dish_among(self, *lists: str) -> Named:
        """The same, but a dish at hand may be named among other words."""
        if (named := self.dish(*lists)).is_known:
            return named
        for dish in self.at_hand:
            if (left := [it for it in named.left if not is_called(dish, it)]) != named.left:
                return Named(dish.title, left=left)
        return Named(left=named.left) if self.at_hand and self.has("pointers") else named

    def wanted(self) -> dict[str, float]:
        """How much of the recipe, as the tools take it."""
        for name, times in (("doubling", 2), ("trebling", 3), ("halving", 0.5), ("as_written", 1)):
            if self.has(name) and not (times == 0.5 and self._counts):
                return {"times": times}
        for start, end, count in self._counts[-1:] if self.has("rather") else self._counts[:1]:
            if self.has("instead_of"):
                start, end, count = self._counts[0]
            before, after = self.text[:start].rstrip(), self.text[end:].lstrip()
            if cue("multiples").match(after) or (count < 1 and self.has("of_recipes", "pointers")):
                return {"times": count}
            if cue("people").match(after) or re.search(f"{cue('before_people').pattern}$", before):
                return {"serves": count}
            if re.search(f"{cue('before_items').pattern}$", before):
                return {"makes": count}
        return {}

    @cached_property
    def _counts(self) -> list[tuple[int, int, float]]:
        found = re.finditer(rf"\b(?:{hearth.NUMBER})\b", self.text)
        counts = [(*it.span(), float(hearth.read_number(it[0]))) for it in found if it[0] != "half"]
        return [it for it in counts if it[2] > 0]
