"""The slots that every template may use, such as `{duration:seconds}`. Code reads them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from core.intents.durations import UNITS, duration_spans
from core.intents.numbers import NUMBER, NUMBER_WORDS, read_number
from core.intents.tidy import plain_spelling

SQUEEZED_NUMBER = rf"(?:\d|{'|'.join(NUMBER_WORDS)})+"
# Not a piece of "1,5", "1:30" or "-5".
_WHOLE_NUMBER = re.compile(rf"(?<![\w.,:/])(?<!(?<!\w)-)(?:{NUMBER})(?![.,:/]?\d)")


@dataclass(frozen=True)
class Slot:
    spans: Callable[[str], Iterable[tuple[str, Any]]]
    """The words and the value of each one in a request."""
    squeezed: str
    """Roughly its pattern, with no spaces or punctuation, to guide speech recognition."""


def number_spans(text: str) -> Iterator[tuple[str, float]]:
    for found in _WHOLE_NUMBER.finditer(plain_spelling(text).lower()):
        yield found[0], float(read_number(found[0]))


BUILT_IN = {
    "duration": Slot(
        duration_spans,
        rf"(?:(?:{SQUEEZED_NUMBER}|an?|of|and|in)+(?:{'|'.join(UNITS)})s?)+(?:andahalf)?",
    ),
    "number": Slot(number_spans, rf"a?{SQUEEZED_NUMBER}(?:(?:and|a|anda){SQUEEZED_NUMBER})?"),
}
