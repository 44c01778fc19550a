"""From the `time`, `day` and `part` that were said to an appointment, or to a question."""

import datetime as dt
import re
from collections.abc import Callable
from contextlib import suppress

from core import hearth

from .entries import Appointment
from .words import WEEKDAYS

Lean = Callable[[Appointment, Appointment], Appointment | None]
"""Picks between "7" in the morning and in the evening, the sooner first; None to ask."""

_SMALL_HOURS_END = 4


class Unclear(Exception):
    def __init__(self, question: str, *forget: str) -> None:
        super().__init__(question)
        self.forget = forget
        """What was said that is of no use to the answer."""


def appointment(time: str, day: str, part: str, lean: Lean) -> Appointment:
    if part.startswith(("this ", "tonight")):
        day, part = day or "today", part.removeprefix("this ").removeprefix("to")
    now, times = hearth.now(), times_of(time, part)
    # Friday's midnight, and one o'clock on Friday night, are on Saturday.
    overnight = time == "midnight" or (part == "night" and times[0].hour <= _SMALL_HOURS_END)
    if overnight and day == "today":
        day = ""
    elif day == "tomorrow" and now.hour < _SMALL_HOURS_END and times[0].hour < 12 and not overnight:
        days = f"{now:%A} or {now + dt.timedelta(1):%A}"
        raise Unclear(f"It's past midnight. Do you mean {days}?", "day")
    readings = [_on(day, at, shift=int(overnight)) for at in times]
    ahead = sorted((one for one in readings if one.left() > 0), key=lambda one: one.left())
    if not ahead:
        raise Unclear("That time has passed. For when?", "time", "day", "part")
    if chosen := ahead[0] if len(ahead) == 1 else lean(*ahead):
        return chosen
    raise Unclear(f"Is that {time} AM or PM?")


def times_of(time: str, part: str = "") -> list[dt.time]:
    """One time of day, or two if nothing says which half of the day is meant."""
    if time == "midnight":
        return [dt.time()]
    said = re.fullmatch(r"(2[0-3]|[01]?\d):([0-5]\d)(?: ?([ap])m)?", time.lower())
    if not said:
        raise Unclear("For what time?", "time")
    hour = int(said[1])
    morning, evening = (dt.time(hour % 12 + half, int(said[2])) for half in (0, 12))
    if hour > 12 or said[3] == "p":
        return [evening]
    if said[3] or said[1].startswith("0"):
        return [morning]
    if part.endswith("night"):
        return [morning if morning.hour <= _SMALL_HOURS_END else evening]
    return [morning if part.endswith("morning") else evening] if part else [morning, evening]


def _on(day: str, at: dt.time, shift: int) -> Appointment:
    if not day:
        return Appointment(time=at)
    if weekdays := weekdays_of(day):
        return Appointment(time=at, weekdays=tuple(sorted((n + shift) % 7 for n in weekdays)))
    once = Appointment(time=at, date=(date := date_of(day) + dt.timedelta(shift)))
    return once.but(date=date + dt.timedelta(7)) if day in WEEKDAYS and once.left() <= 0 else once


def weekdays_of(day: str) -> tuple[int, ...]:
    """The days on which it repeats, if it does."""
    words = day.split()
    return tuple(n for n, name in enumerate(WEEKDAYS) if name in words and words[0] == "every")


def date_of(day: str) -> dt.date:
    """The next such day, which may be today."""
    today = hearth.now().date()
    match day.split():
        case ["today"]:
            return today
        case ["tomorrow"]:
            return today + dt.timedelta(1)
        case ["in", count, "days"] if re.fullmatch(r"\d{1,4}", count):
            return today + dt.timedelta(int(count))
    with suppress(ValueError):
        return dt.date.fromisoformat(day)
    for ahead in range(1 if day.startswith("next ") else 0, 4 * 366):
        date = today + dt.timedelta(ahead)
        names = (WEEKDAYS[date.weekday()], f"day {date.day}", f"{date:%B} {date.day}".lower())
        if day.removeprefix("next ") in names:
            return date
    raise Unclear("I don't know that date. For which day?", "day")
