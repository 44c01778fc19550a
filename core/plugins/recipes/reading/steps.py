"""Requests to start a dish, to scale it, and to move about in it."""

import re
from typing import Any

from core import hearth

from .. import pots
from ..choosing import is_called
from .said import CUES, Named, Reading, Said, cue

COUNTS = ("number", "time")  # "for six" may be read as either
SIZE_CUES = ("resizing", "people", "multiples", "before_people", "rather", "instead_of")
_STEP_CUES = ("stepping", "onward", "backward", "again", "going", "ordinals", "last", "restarting")
_NUMBERED = re.compile(rf"{CUES.pattern('step')}(?: number)? ({hearth.NUMBER}|to\b|for\b)")
_MISHEARD = {"to": "two", "for": "four"}
_LONGEST_NAME = 5  # telling words


def start(said: Said) -> Reading | None:
    named, wanted = said.dish("starting", *SIZE_CUES), said.wanted()
    if said.has("not_food") or len(named.left) > _LONGEST_NAME or said.first("negation"):
        return None
    if named.left and said.has("ending"):
        return None
    if said.last.topic == "that_timer" and wanted and not said.has("making", "of_recipes"):
        return None  # "and do the potatoes for forty"
    if not named.name and not (said.has("pointers") and said.at_hand):
        return Reading("find_recipes", {}) if _asks_what_to_make(said) else None
    is_plain = said.has("of_recipes") and said.has("a_recipe_for") if named.left else True
    is_plain &= not said.has("asking") or said.has("how_to", "of_recipes", "inviting")
    uses = (*(COUNTS if wanted or named.name else ()), "day", "part")
    if any(span.kind in COUNTS for span in said.spans) and not wanted:
        uses = ("day", "part")
    return Reading("start_recipe", {"dish": named.name, **wanted}, is_plain, named.is_known, uses)


def _asks_what_to_make(said: Said) -> bool:
    return said.has("making") and not (said.spans or said.has("who"))


def scale(said: Said) -> Reading | None:
    named, wanted = said.dish_among(*SIZE_CUES, "before_items", "guests"), said.wanted()
    is_at_hand = any(is_called(dish, named.name) for dish in said.at_hand)
    if not wanted or not (is_at_hand or (not named.name and said.points_at_a_dish)):
        return start(said) if wanted and named.name and named.is_known else None
    if said.has("its_own_figures"):  # the kitchen's sums have those
        return None
    uses = (*COUNTS, "day", "part", *(("negation",) if said.has("instead_of") else ()))
    return Reading("scale_dish", {"dish": named.name, **wanted}, not named.left, uses=uses)


def step(said: Said) -> Reading | None:
    named, number = said.dish_among(*_STEP_CUES), _number(said)
    is_at_hand = any(is_called(dish, named.name) for dish in said.at_hand)
    if named.name and not (is_at_hand or (named.is_known and said.has("step"))):
        named = Named(left=named.left or [named.name])
    if not (said.at_hand or named.name) or (said.has("which_of") and not said.has("step")):
        return None
    arguments: dict[str, Any] = {"dish": named.name}
    uses: tuple[str, ...] = (
        ("number", "time", "negation") if number or not said.first("number") else ()
    )
    if number:
        begins = number == 1 and not named.name and not any(it.step for it in said.at_hand[:1])
        moves = begins or said.has("going", "restarting")
        tool = "move_to_recipe_step" if moves else "read_recipe_step"
        return Reading(tool, arguments | {"number": number}, not named.left, uses=uses)
    by = _direction(said, is_named=bool(named.name))
    if by is None or (by and said.first("negation") and not said.has("missed")):
        return None
    if not by and not named.name:
        return Reading("read_recipe_step", arguments, not named.left, uses=uses)
    return Reading("move_to_recipe_step", arguments | {"by": by}, not named.left, uses=uses)


def progress(said: Said) -> Reading | None:
    named = said.dish_among("progress", "step")
    if not named.is_known or not (said.at_hand or named.name):
        return None
    if (
        named.name
        and not said.has("step")
        and not any(is_called(it, named.name) for it in said.at_hand)
    ):
        return None  # "what's left on the chicken" is for its timer
    return Reading("tell_recipe_progress", {"dish": named.name}, not named.left)


def finish(said: Said) -> Reading | None:
    named = said.dish_among("finishing", "cooking", "every")
    is_at_hand = any(is_called(dish, named.name) for dish in said.at_hand)
    if not pots.places() or not (is_at_hand or (not named.name and said.has("cooking"))):
        return None
    if not said.has("finishing") or said.has("asking", "step"):
        return None
    arguments = {"dish": named.name, "every": said.has("every") and not named.name}
    return Reading("finish_recipe", arguments, not named.left, uses=("negation", "day", "part"))


def _number(said: Said) -> int:
    found = _NUMBERED.search(said.text)
    if found and not (found[1] in _MISHEARD and said.text[found.end() :].strip(" .?!")):
        return int(hearth.read_number(_MISHEARD.get(found[1], found[1])))
    if said.has("restarting"):
        return 1
    if said.has("final"):
        return -1
    places = (n for n, it in enumerate(CUES["ordinals"], 1) if re.search(rf"\b{it}\b", said.text))
    return next(places, 0)


def _direction(said: Said, *, is_named: bool) -> int | None:
    """ "Back to the chilli" is where it was left."""
    if is_named and said.has("switching") and not said.has("next"):
        return 0
    if said.has("backward"):
        return -1
    if said.has("next") or (said.has("onward") and not said.has("repeating")):
        return 1
    return 0 if said.has("again", "step") and cue("step", "place").search(said.text) else None
