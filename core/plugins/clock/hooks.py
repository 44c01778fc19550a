"""Tells the model the time, outside the system prompt so that its cache holds."""

from core import hearth
from core.hooks import HookEvent

from .days import spoken_date


def ghost_inject(event: HookEvent) -> None:
    now = hearth.now()
    event.ghost_text = f"It is {spoken_date(now)}, {hearth.spoken_time(now)}."
