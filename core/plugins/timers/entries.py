"""What is stored: a countdown keeps its length, and an appointment keeps its time of day.

Timers are countdowns. Alarms and reminders are appointments, unless snoozed or set "in an hour".
"""

import datetime as dt
import itertools
import secrets
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field

from core import hearth

from .system_clock import STEP_S, boot_id, wall
from .words import day_name, length_as_name, weekday_names

Kind = Literal["timer", "alarm", "reminder"]
Weekday = Annotated[int, Field(ge=0, le=6)]
"""Monday is 0."""


class _Entry(BaseModel, frozen=True):
    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    kind: Kind = "timer"
    name: str | None = None
    """For a reminder, its text."""
    unsure: bool = False
    """It leans on a wall clock that was not set, and is to be worked out again once it is."""

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def _label(self, otherwise: str) -> str:
        if self.kind == "reminder" and self.name:
            return f'reminder "{self.name}"'
        return f"{self.name or otherwise} {self.kind}"


class Countdown(_Entry, frozen=True):
    seconds: int
    added: int = 0
    """Put on or taken off since. It is still "the 5 minute timer"."""
    ends_at: float = 0
    """By the wall clock, which is all there is to go by after a reboot."""
    boot: str = ""
    ends_at_tick: float = 0
    """By the monotonic clock of that boot."""
    paused_with: float | None = None

    @property
    def label(self) -> str:
        """As in "the pasta timer" or "the 5 minute timer"."""
        return self._label("snoozed" if self.kind == "alarm" else length_as_name(self.seconds))

    @property
    def set_at(self) -> float:
        return self.ends_at - self.seconds - self.added

    def left(self) -> float:
        if self.paused_with is not None:
            return self.paused_with
        if self.boot == boot_id():
            return self.ends_at_tick - hearth.monotonic()
        return self.ends_at - wall()

    def running_for(self, left: float) -> Self:
        ends = {"ends_at": wall() + left, "ends_at_tick": hearth.monotonic() + left}
        return self.but(**ends, boot=boot_id(), paused_with=None, unsure=False)

    def settled(self, clock_is_set: bool) -> Self:
        """With its two deadlines in agreement, after a reboot or a step of the wall clock."""
        if self.paused_with is not None:
            return self
        by_wall = self.ends_at - wall()
        if self.boot != boot_id() and not clock_is_set:
            # However stale the clock, no more than its whole length can be left.
            guess = self.running_for(min(by_wall, self.seconds + self.added))
            return guess.but(ends_at=self.ends_at, unsure=True)
        if self.boot != boot_id() or (self.unsure and clock_is_set):
            return self.running_for(by_wall)
        if not self.unsure and abs(by_wall - self.left()) > STEP_S:
            return self.running_for(self.left())
        return self


class Appointment(_Entry, frozen=True):
    time: dt.time
    date: dt.date | None = None
    """With neither this nor `weekdays`, it is for the first such time after `set_at`."""
    weekdays: tuple[Weekday, ...] = ()
    skipped: tuple[dt.date, ...] = ()
    set_at: float = Field(default_factory=wall)
    """Moves on each time that a repeating one has rung."""

    @property
    def label(self) -> str:
        return self._label(hearth.spoken_time(self.time))

    @property
    def when(self) -> str:
        days = weekday_names(self.weekdays) if self.weekdays else day_name(self.due().date())
        return f"{days} at {hearth.spoken_time(self.time)}"

    def due(self) -> dt.datetime:
        """In today's time zone. A time that daylight saving leaves out comes an hour later."""
        zone = hearth.now().tzinfo
        if self.date:
            return dt.datetime.combine(self.date, self.time, zone)
        first = dt.datetime.fromtimestamp(self.set_at, zone).date()
        days = (first + dt.timedelta(ahead) for ahead in itertools.count())
        moments = (dt.datetime.combine(day, self.time, zone) for day in days if self._takes(day))
        return next(moment for moment in moments if moment.timestamp() > self.set_at)

    def falls_on(self, day: dt.date) -> bool:
        first = self.due().date()
        return day >= first and self._takes(day) if self.weekdays else day == first

    def _takes(self, day: dt.date) -> bool:
        return day not in self.skipped and (not self.weekdays or day.weekday() in self.weekdays)

    def left(self) -> float:
        return self.due().timestamp() - wall()

    def settled(self, clock_is_set: bool) -> Self:
        # The second is what a clock that ran days ahead leaves behind.
        if clock_is_set and (self.unsure or self.set_at > wall() + 86_400):
            return self.but(set_at=wall(), unsure=False)
        return self


Entry = Countdown | Appointment
