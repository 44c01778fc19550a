"""The slots that every template may use, such as `{duration:seconds}`. Code reads them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from core.intents.durations import UNITS, duration_spans
from core.intents.numbers import NUMBER, NUMBER_WORDS, read_number
from core.intents.tidy import plain_spelling
from core.intents.times import MONTHS, WEEKDAYS, day_spans, time_spans

_NUMERAL = rf"\d|{'|'.join(NUMBER_WORDS)}"
_NUMBER = f"(?:{_NUMERAL})+"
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


_HOUR = rf"(?:{_NUMBER}(?:oh?{_NUMBER})?|noon|midday|midnight)"
_TIME = rf"(?:a?{_NUMBER}(?:minutes)?(?:past|after|to))?{_HOUR}(?:oclock)?(?:[ap]m)?"
_WEEKDAYS = rf"(?:(?:{'|'.join(WEEKDAYS)}|weekday|weekend|day)s?(?:and|to|through)?)+"
_DATE = rf"(?:{'|'.join(MONTHS)}|the)\d\d?(?:st|nd|rd|th)?"

BUILT_IN = {
    "duration": Slot(
        duration_spans,
        rf"(?:(?:{_NUMERAL}|an?|of|and|in)+(?:{'|'.join(UNITS)})s?)+(?:andahalf)?",
    ),
    "number": Slot(number_spans, rf"a?{_NUMBER}(?:(?:and|a|anda){_NUMBER})?"),
    "time": Slot(time_spans, _TIME),
    "plain_time": Slot(partial(time_spans, plain_only=True), _TIME),
    "day": Slot(day_spans, f"(?:today|tomorrow|every|(?:every|this|next)?{_WEEKDAYS}|{_DATE})"),
}
