"""Days as people name them: "tomorrow", "next Friday", "May 22nd", "ten days before Easter"."""

import re
from calendar import monthrange
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from babel.dates import get_day_names, get_month_names
from unicode_rbnf import FormatPurpose, RbnfEngine

from core import hearth

from .holidays import Rule, find_holiday

_WEEKDAYS = {name.lower(): n for n, name in get_day_names(locale="en").items()}
_MONTHS = {"sept": 9} | {
    name.lower()[:length]: n
    for n, name in get_month_names(locale="en").items()
    for length in (None, 3)
}
_ENGLISH = RbnfEngine.for_language("en")
_ORDINALS = {
    _ENGLISH.format_number(n, FormatPurpose.ORDINAL).text.replace("-", " "): n for n in range(1, 32)
}
_NEAR = {
    "today": 0, "now": 0, "tomorrow": 1, "next day": 1, "day after tomorrow": 2,
    "yesterday": -1, "day before yesterday": -2,
}  # fmt: skip
_REWORDINGS = {
    r"^(?:in )?next week$": "in a week",
    r"^(?:in )?next (?=\S+ (?:days|weeks|months))| in future$|^in (?=\d{4}$)": "",
    r"(?:\ba )?couple(?: of)?": "2",
    r"^(?=\d{4}$)": "january 1 ",
    r"\b(today|tomorrow|yesterday)s$": r"\1",
}
_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
_STEPS = {"last": -1, "this": 0, "next": 1}

_STRETCH = re.compile(
    rf"(?:in |after )?(?P<count>{hearth.NUMBER}|a) (?:more )?"
    r"(?P<unit>day|week|fortnight|month|year)s?(?: time)?"
    r"(?: (?P<ago>ago|back)| later| (?P<link>from|after|on|before) (?P<start>.+))?"
)
_WEEKDAY = re.compile(
    rf"(?:(?:this )?(?P<which>this|next|coming|last|past) )?(?P<name>{'|'.join(_WEEKDAYS)})"
    r"(?: (?:of )?(?P<week>this|next|last) week)?"
)
_YEAR = re.compile(r"(.+?)[ /](?:in |of )?(?:(\d{4})|(last|this|next) year)")
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})"
_DAY = rf"(?P<day>\d\d?(?:st|nd|rd|th)?|{'|'.join(_ORDINALS)}|{hearth.NUMBER})"
_DATE = re.compile(rf"(?:{_MONTH} )?{_DAY}(?: (?:of )?(?P<after>\w+))?")


@dataclass(frozen=True)
class Day:
    date: date
    name: str = ""
    """What was understood, unless that was the date itself."""


def spoken_date(day: date) -> str:
    return f"{day:%A, %B} {day.day}, {day.year}"


def counted(count: int, unit: str) -> str:
    return f"{count:,} {unit}{'' if count == 1 else 's'}"


def read_day(said: str, today: date, past: bool = False) -> Day | None:
    """Of the days that fit, the next one; or the latest, if it is known to be `past`."""
    text = re.sub(r"['’.,]|\bthe\b(?! (?:year|month))|^on ", "", said.lower())
    text = " ".join(re.sub(r"\bst ", "saint ", re.sub(r"(?<=\D)-", " ", text)).split())
    for pattern, plainer in _REWORDINGS.items():
        text = re.sub(pattern, plainer, text)
    with suppress(ValueError, OverflowError):  # February 30th, or beyond the calendar
        if text in _NEAR:
            name = text if " " not in text else f"the {text}"
            return Day(today + timedelta(_NEAR[text]), name)
        if found := _STRETCH.fullmatch(text):
            return _after_stretch(found, today, past)
        if found := _WEEKDAY.fullmatch(text.replace("weekend", "saturday")):
            return _weekday(found, today, past)
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return Day(date.fromisoformat(text))
        return _in_month(text, today, past) or _in_year(text, today, past)
    return None


def _after_stretch(found: re.Match[str], today: date, past: bool) -> Day | None:
    count, unit = hearth.read_number(found["count"]), found["unit"]
    start = read_day(found["start"] or "today", today, past)
    if start is None or count.denominator != 1:
        return None
    back = bool(found["ago"]) or found["link"] == "before"
    steps = -int(count) if back else int(count)
    if unit in _DAYS_IN:
        day = start.date + timedelta(steps * _DAYS_IN[unit])
    else:
        day = _months_after(start.date, steps * (12 if unit == "year" else 1))
    link = f"{'before' if back else 'from'} {start.name or spoken_date(start.date)}"
    return Day(day, f"{counted(int(count), unit)} {'ago' if found['ago'] else link}")


def _months_after(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def _weekday(found: re.Match[str], today: date, past: bool) -> Day:
    name, ahead = found["name"].title(), _WEEKDAYS[found["name"]] - today.weekday()
    if week := found["week"]:
        return Day(today + timedelta(ahead + 7 * _STEPS[week]), f"{name} of {week} week")
    if past or found["which"] in ("last", "past"):
        return Day(today - timedelta(-ahead % 7 or 7), f"this past {name}")
    # People differ on "next Friday", so the name says which one this is.
    ahead = ahead % 7 or (7 if found["which"] in ("next", "coming") else 0)
    return Day(today + timedelta(ahead), f"this coming {name}" if ahead else "today")


def _in_month(text: str, today: date, past: bool) -> Day | None:
    """A day with no month's name: "the 22nd", "the first of next month"."""
    found = re.fullmatch(r"(.+?)(?: (?:of )?(the|last|this|next) month)?", text)
    if not found:
        return None
    steps = [_STEPS.get(found[2], 0)] if found[2] else [0, -1, -2] if past else [0, 1, 2]
    number = _ORDINALS.get(found[1])
    if figures := re.fullmatch(r"(\d\d?)(?:st|nd|rd|th)", found[1]):
        number = int(figures[1])
    for month in (_months_after(today, step) for step in steps):
        length = monthrange(month.year, month.month)[1]
        wanted = length if found[2] and found[1] in ("end", "last day") else number
        if wanted and wanted <= length:
            day = month.replace(day=wanted)
            if found[2] or (day <= today if past else day >= today):
                return Day(day)
    return None


def _in_year(text: str, today: date, past: bool) -> Day | None:
    if (found := _YEAR.fullmatch(text)) and not find_holiday(text):
        text, years = found[1], [int(found[2] or today.year + _STEPS[found[3]])]
    else:
        found, past = None, past or text.startswith("last ")
        # Eight years may pass between one February 29th and the next.
        years = [today.year + (-step if past else step) for step in range(9)]
    which = re.sub(r"^(?:this coming|this|next(?! year)|last) ", "", text)
    name, rule = find_holiday(which) or ("", _date_rule(which))
    if rule is None:
        return None
    for year in years:
        with suppress(ValueError):
            day = rule(year)
            if found or (day <= today if past else day >= today):
                return Day(day, name)
    return None


def _date_rule(text: str) -> Rule | None:
    if figures := re.fullmatch(r"(\d\d?)/(\d\d?)", text):
        month, day = int(figures[1]), int(figures[2])
        if month > 12 or (day <= 12 and hearth.measures() != "us"):
            month, day = day, month
    elif text in _MONTHS:
        month, day = _MONTHS[text], 1
    elif (found := _DATE.fullmatch(text)) and bool(found["month"]) != bool(found["after"]):
        month = _MONTHS.get(found["month"] or found["after"], 0)
        number = re.sub(r"(?<=\d)\D+$", "", found["day"])
        day = _ORDINALS.get(number) or int(hearth.read_number(number))
    else:
        return None
    return lambda year: date(year, month, day)
