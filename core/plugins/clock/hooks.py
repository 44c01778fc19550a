"""Tells the model the time, outside the system prompt so that its cache holds."""

from core import hearth
from core.hooks import HookEvent

from .words import date_of, time_of


def ghost_inject(event: HookEvent) -> None:
    now = hearth.now()
    event.ghost_text = f"It is {date_of(now)}, {time_of(now)}."
