"""Lengths and days, written so that they read well and are spoken well."""

from datetime import date

from core import hearth

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
UNITS = {"day": 86_400, "hour": 3_600, "minute": 60, "second": 1}
_SETS = {(0, 1, 2, 3, 4, 5, 6): "every day", (0, 1, 2, 3, 4): "weekdays", (5, 6): "weekends"}


def length(seconds: int) -> str:
    return hearth.listed(_parts(seconds, plural="s"))


def length_as_name(seconds: int) -> str:
    """As in "the 5 minute timer"."""
    return " ".join(_parts(seconds, plural=""))


def _parts(seconds: int, plural: str) -> list[str]:
    parts = []
    for unit, size in UNITS.items():
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(f"{count} {unit}{plural if count > 1 else ''}")
    return parts


def day_name(day: date) -> str:
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return near.get((day - hearth.now().date()).days, f"{day:%A, %B} {day.day}")


def weekday_names(weekdays: tuple[int, ...]) -> str:
    return _SETS.get(weekdays) or hearth.listed(f"{WEEKDAYS[day].title()}s" for day in weekdays)


def sentence(text: str) -> str:
    """Unlike `capitalize`, it leaves "7:00 AM" and people's names alone."""
    return f"{text[:1].upper()}{text[1:].rstrip('.')}."
