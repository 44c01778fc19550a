"""Among several sentences, the one that asks for something: "I've lost track. What day is it?"."""

import re
from typing import NamedTuple

from core.language.data import lexicon
from core.language.en.spans import spans
from core.language.en.wording import (
    is_question,
    leans_on_more,
    only_acknowledges,
    opens_a_question,
    tells_of_something,
    wants_something,
    without_an_opening_word,
)

_NOT_SHORTENED = "".join(rf"(?<!\b{it}\.)" for it in (r"\w", *lexicon["abbreviations"]))
_FULL_STOP = re.compile(rf"(?<=[.!?]){_NOT_SHORTENED} +", re.IGNORECASE)
_MOST_SENTENCES = 4
_LOOSE = ("vague", "duration")


class Point(NamedTuple):
    request: str
    remarks: str
    asks: bool
    """Whether it is a question, which changes nothing if it was not the point after all."""


def point_of(text: str) -> Point | None:
    """None if that is all of the text, or if it may need the rest."""
    every = [part for sentence in _FULL_STOP.split(text.strip()) for part in _parted(sentence)]
    said = [without_an_opening_word(one) for one in every if not only_acknowledges(one)]
    remarks = [one for one in said if len(said) > 1 and tells_of_something(one)]
    requests = [one for one in said if one not in remarks]
    if len(every) > _MOST_SENTENCES or len(requests) != 1 or requests[0] == text.strip():
        return None
    point = Point(requests[0], " ".join(remarks), is_question(requests[0]))
    return None if remarks and _needs_the_remarks(point) else point


def _parted(sentence: str) -> list[str]:
    """Only a comma may stand between a remark and its question."""
    remark, _, question = sentence.rpartition(", ")
    is_two = opens_a_question(question) and tells_of_something(remark)
    return [remark, question] if is_two else [sentence]


def _needs_the_remarks(point: Point) -> bool:
    """ "The party's on Friday. What's the weather?" does."""
    if leans_on_more(point.request) or wants_something(point.remarks):
        return True
    told = {span.kind for span in spans(point.remarks)} - {"negation"}
    if not point.asks:
        return bool(told)
    has_its_day = any(span.kind == "day" for span in spans(point.request))
    return bool(told - {*_LOOSE, *(["day"] if has_its_day else [])})
