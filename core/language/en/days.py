"""Finds the days in a request. The calendar is not consulted: dates.py works them out."""

import re
from collections.abc import Iterable, Iterator

from core.language.en.holidays import HOLIDAY
from core.language.en.repeats import repeats_in
from core.language.en.vocabulary import (
    COUNT,
    DATE,
    MONTH,
    MONTHS,
    NTH,
    PHRASE_ENDS,
    START,
    UNIT_FOLLOWS,
    WEEKDAY,
    WEEKDAYS,
    WHICH_IN_MONTH,
    follows,
    month_number,
    small_number,
    weekday_number,
    words,
)
from core.language.patterns import lazy

_TOMORROW = "tomm?orr?ow"
_UNIT = r"(?:day|week|fortnight|month|year)s?"
_YEAR = (
    r"(?:,? (?:of |in )?(?:(?:19|20)\d\d|(?:this|next|last) year"
    r"|twenty (?:twenty|thirty)(?: (?:one|two|three|four|five|six|seven|eight|nine))?))?"
)
_A_MONTH = rf"(?:(?:the|this|next|last) month|{MONTH}\b{_YEAR})"
_WEEK = r"(?:this|next|last) week"
_NO_TIME = r"\b(?![:.]\d| ?[ap]m\b| o'?clock| (?:minute|hour)s?\b)"
_DATED = (
    rf"(?:(?:the )?(?:{NTH}|(?<!\bat ){DATE}) (?:day of |of )?{MONTH}\b(?! (?:the )?{NTH}){_YEAR}"
    rf"|{MONTH}\.? (?:the )?{DATE}{_NO_TIME}{_YEAR}"
    rf"|(?:the )?{NTH}(?: day)? (?:of (?:the|this|next|last)|this|next) month"
    r"|\d{4}-\d\d-\d\d|[0-3]?\d/[0-3]?\d(?:/(?:\d\d){1,2})?(?![/\d])"
    rf"|the {NTH}|[0-3]?\d(?:st|nd|rd|th))"
)
_NAMED = (
    rf"(?:(?:(?:this|next|last) )?{HOLIDAY}\b{_YEAR}|today|{_TOMORROW}|yesterday"
    rf"|(?:the )?{WHICH_IN_MONTH} {WEEKDAY} (?:of|in) {_A_MONTH}"
    rf"|(?:the )?(?:end|last day|start|beginning) of (?:{_A_MONTH}|(?:the|this) year)"
    rf"|(?:(?:this |next )?{WEEKDAY},? )?{_DATED}|{_WEEK},? (?:on )?{WEEKDAY}"
    rf"|(?:the )?{WEEKDAY} after next"
    rf"|(?:(?:this |the )?(?:coming|past) |this |next |last )?{WEEKDAY}"
    rf"(?: (?:of )?{_WEEK}| week| fortnight)?)"
)
_LEAD = (
    # With no count it is one: the "days" of "how many days from March 1st" lead to no date.
    rf"(?:(?:(?:in )?{COUNT} {_UNIT}|(?:the )?{_UNIT}(?<!s)) (?:from|after|before)"
    rf"|{COUNT} (?:week|fortnight)s? on"
    rf"|a (?:week|fortnight)(?= (?:today|{_TOMORROW}))|the {WEEKDAY} (?:before|after)) "
)
_DAY = lazy(
    rf"{START}(?:(?:{_LEAD}){{0,2}}{_NAMED}|(?:in )?{COUNT} {_UNIT} (?:ago|from now)"
    rf"|in {COUNT} {_UNIT}(?:'?s? time)?(?!,? (?:and )?(?:a half|\w+ (?:hour|minute|day))))\b"
)
# Most requests name no day, and this is far cheaper to look for.
_HINT = lazy(
    rf"day|week|fortnight|month|year|tomm?or|\d/|\d-|\b(?:{NTH}|{MONTH}|{WEEKDAY}|{HOLIDAY})"
)
_ALONE = lazy(rf"(?:the )?(?P<nth>{NTH})|(?P<figures>\d+/\d+)|(?P<holiday>{HOLIDAY})")
_RANKED = lazy(rf" {words.pattern('ranked')}")
_FALLS = lazy(rf" {words.pattern('falling')}")
_COMMON = lazy(
    rf"(?P<after>(?:the )?day after )?(?P<tomorrow>{_TOMORROW})"
    rf"|in (?P<count>{COUNT}) (?P<unit>day|week)s?"
    rf"|(?:this (?:coming )?|(?P<next>next ))?(?P<weekday>{WEEKDAY})"
    rf"|(?P<month>{MONTH})\.? (?:the )?(?P<date>{DATE})"
    rf"|(?:the )?(?P<date_first>{DATE}) (?:of )?(?P<month_last>{MONTH})|(?:the )?(?P<nth>{NTH})"
)

Found = tuple[int, int, str]


def days_in(text: str) -> Iterator[Found]:
    """What a person would take for days, going by the words around them."""
    return (_found(it) for it in _candidates(text) if _is_meant(it))


def day_spans(text: str) -> Iterator[tuple[str, str]]:
    """The words of each day or weekly repeat, and its spelling: see docs/plugins/sentences.md."""
    text = text.lower()
    # A template's own words vouch for "the second".
    days = [
        _found(it)
        for it in _candidates(text)
        if re.fullmatch(f"the {NTH}", it[0]) or len(it[0]) == len(text) or _is_meant(it)
    ]
    repeats = list(repeats_in(text))
    for found in sorted(longest([*repeats, *days])):
        start, end, value = found
        if found not in repeats or set(value.split()[1:] or [""]) <= set(WEEKDAYS):
            yield text[start:end], value


def longest(readings: Iterable[Found]) -> list[Found]:
    """Of those that overlap, the longest; of equals, the first."""
    kept: list[Found] = []
    for one in sorted(readings, key=lambda one: one[0] - one[1]):
        if not any(one[0] < other[1] and other[0] < one[1] for other in kept):
            kept.append(one)
    return kept


def _candidates(text: str) -> Iterable[re.Match[str]]:
    return _DAY.finditer(text) if _HINT.search(text) else ()


def _is_meant(found: re.Match[str]) -> bool:
    """Not "the second batch", "3/4 cup" or "Christmas cake"."""
    if not (alone := _ALONE.fullmatch(found[0])):
        return True
    text, (start, end) = found.string, found.span()
    is_cued, ends = follows(text, start, words["day_cues"]), bool(PHRASE_ENDS.match(text, end))
    if nth := alone["nth"]:
        if found[0].startswith("the ") and small_number(nth) > 4:
            return not _RANKED.match(text, end)
        return is_cued and ends
    if alone["figures"]:
        top, bottom = map(int, found[0].split("/"))
        is_fraction = top < bottom and bottom in (2, 3, 4, 8, 16)
        if UNIT_FOLLOWS.match(text, end) or min(top, bottom) > 12 or not top * bottom:
            return False
        return follows(text, start, ["on", "until", "till", "due"]) or (
            is_cued and ends and (not is_fraction or follows(text, start, ["for"]))
        )
    is_whole_name = found[0].endswith(("day", "eve", "night"))
    ends = ends or bool(_FALLS.match(text, end))
    return ends or follows(text, start, ["on"]) or (is_whole_name and not _RANKED.match(text, end))


def _found(found: re.Match[str]) -> Found:
    return *found.span(), _spelling(found[0])


def _spelling(text: str) -> str:
    """The common days have one spelling each. The others keep their words."""
    if not (said := _COMMON.fullmatch(text)):
        return text
    if said["tomorrow"]:
        return "in 2 days" if said["after"] else "tomorrow"
    if said["count"]:
        return f"in {small_number(said['count']) * (7 if said['unit'] == 'week' else 1)} days"
    if said["weekday"]:
        return f"{said['next'] or ''}{WEEKDAYS[weekday_number(said['weekday'])]}"
    if said["nth"]:
        return f"day {small_number(said['nth'])}"
    month = MONTHS[month_number(said["month"] or said["month_last"]) - 1]
    return f"{month} {small_number(said['date'] or said['date_first'])}"
