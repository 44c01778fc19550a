"""The lengths of time in a step."""

import re
from dataclasses import dataclass

from core import hearth

from ..words import WORDS
from .amounts import found_in

_any = WORDS.pattern
_FURTHER = re.compile(rf"(?<=\w) {_any('further')}(?= (?:min|hour|hr|sec))", re.IGNORECASE)
_FROM = re.compile(rf"({hearth.NUMBER}) ?(?:[-–—]|to|or) ?$", re.IGNORECASE)
_RANGE = re.compile(
    rf"(?<=\d)[-–—](?=\d+(?![\d/]))|(?<=\w )(?:to|or|[-–—])(?= (?:{hearth.NUMBER}) (?:min|h|sec))",
    re.IGNORECASE,
)
_UNIT = re.compile(r"[a-z]+\.?$", re.IGNORECASE)
_NOT_A_WAIT_BEFORE = re.compile(rf"{_any('no_wait_before')} (?:{_any('about')} )?$", re.IGNORECASE)
_NOT_A_WAIT_AFTER = re.compile(rf" {_any('no_wait_after')}", re.IGNORECASE)
_LASTING = re.compile(rf"{_any('lasting')} (?:{_any('about')} )?$", re.IGNORECASE)
_UNTIL = re.compile(rf" {_any('then')}", re.IGNORECASE)
_OF_EACH_SIDE = re.compile(rf" {_any('each_side')}", re.IGNORECASE)
_PER = re.compile(rf" {_any('per')} ", re.IGNORECASE)
_LONGEST_S = 24 * 3600


@dataclass(frozen=True)
class Length:
    start: int
    shortest: float
    longest: float
    sides: int = 1
    per: str = ""
    """The weight for which it is given, as "500 g"."""


def waits_in(sentence: str) -> list[Length]:
    """Not how often to stir, nor how long it keeps. Places are those of the sentence as given."""
    text = _FURTHER.sub(lambda more: " " * len(more[0]), sentence)
    squeezed = " ".join(text.split())
    lengths = []
    # A request's "12 to 15 minutes" is too vague to be a duration, so the link is hidden.
    for span in hearth.spans(_RANGE.sub(lambda link: "~" * len(link[0]), squeezed)):
        if span.kind != "duration" or span.value > _LONGEST_S:
            continue
        before, said = squeezed[: span.start], squeezed[span.start : span.end]
        shortest = float(span.value)
        if (low := _FROM.search(before)) and (unit := _UNIT.search(said)):
            before = before[: low.start()]
            lows = [it.value for it in hearth.spans(f"{low[1]} {unit[0]}") if it.kind == "duration"]
            shortest = min([shortest, *lows])
        is_a_lead = _NOT_A_WAIT_AFTER.match(squeezed, span.end) and not (
            _LASTING.search(before) and _UNTIL.match(squeezed, span.end)  # "for an hour before"
        )
        if is_a_lead or _NOT_A_WAIT_BEFORE.search(before):
            continue
        sides = 2 if _OF_EACH_SIDE.match(squeezed, span.end) else 1
        lengths.append(Length(len(before), shortest, span.value, sides, _per(squeezed[span.end :])))
    return lengths


def _per(after: str) -> str:
    if not (per := _PER.match(after)):
        return ""
    rest = after[per.end() :]
    weight = rest if rest[:1].isdigit() else f"1 {rest}"
    return next((weight[: it.end] for it in found_in(weight)[:1] if it.unit), "")
