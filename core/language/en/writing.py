"""Lengths, days and repeats, written so that they read well and are spoken well."""

from collections.abc import Iterable
from datetime import date

from core.language.en.repeats import Repeat
from core.language.en.vocabulary import MONTHS, ORDINALS, WEEKDAYS

_UNITS = {"day": 86_400, "hour": 3_600, "minute": 60, "second": 1}
_SETS = {(0, 1, 2, 3, 4, 5, 6): "every day", (0, 1, 2, 3, 4): "weekdays", (5, 6): "weekends"}
_NTH = {n: word for word, n in ORDINALS.items()} | {-1: "last"}

_DAYS_WITHOUT_A_YEAR = 180


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """The items as they are said: "milk, eggs and jam"."""
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def sentence(text: str) -> str:
    """With a capital and a stop. Unlike `capitalize`, it leaves "7:00 AM" and names alone."""
    text = text.strip().rstrip(",;:")
    stop = "" if text.rstrip('"”').endswith((".", "!", "?")) else "."
    return f"{text[:1].upper()}{text[1:]}{stop}"


def counted(count: int, unit: str) -> str:
    return f"{count:,} {unit}{'' if count == 1 else 's'}"


def spoken_length(seconds: int, as_name: bool = False) -> str:
    """ "1 hour and 5 minutes", or `as_name`, as in "the 1 hour 5 minute timer"."""
    parts = []
    for unit, size in _UNITS.items():
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(f"{count} {unit}" if as_name else counted(count, unit))
    return " ".join(parts) if as_name else listed(parts) or "0 seconds"


def spoken_day(day: date, today: date) -> str:
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    ahead = day.toordinal() - today.toordinal()
    if abs(ahead) > _DAYS_WITHOUT_A_YEAR:
        return spoken_date(day)
    return near.get(ahead, f"{day:%A, %B} {day.day}")


def spoken_date(day: date) -> str:
    return f"{day:%A, %B} {day.day}, {day.year}"


def spoken_repeat(repeat: Repeat) -> str:
    names = [WEEKDAYS[day].title() for day in repeat.weekdays]
    days = _SETS.get(repeat.weekdays) or listed(f"{name}s" for name in names)
    every = {1: f"every {repeat.unit}", 2: f"every other {repeat.unit}"}.get(repeat.interval)
    if every is None or (repeat.interval == 2 and repeat.unit in ("second", "minute", "hour")):
        size = _UNITS.get(repeat.unit)
        length = spoken_length(size * repeat.interval) if size else None
        every = f"every {length or counted(repeat.interval, repeat.unit)}"
    month = MONTHS[repeat.month - 1].title() if repeat.month else ""
    if repeat.nth:
        return f"the {_NTH[repeat.nth]} {listed(names)} of {f'every {month}' if month else every}"
    if repeat.day and month:
        return f"{every} on {month} {repeat.day}"
    if repeat.day:
        return f"the {'last day' if repeat.day < 0 else _figures(repeat.day)} of {every}"
    if names and repeat.unit == "week" and repeat.interval <= 2:
        return days if repeat.interval == 1 else f"every other {listed(names)}"
    return f"{every} on {days}" if names else every


def _figures(day: int) -> str:
    return f"{day}{_NTH[day][-2:]}"
