"""The replies that are worth having ready: the usual lengths, and what is running now."""

from core import hearth
from core.hooks import HookEvent

from . import store
from .words import length

_USUAL_MINUTES = (5, 10, 15, 20, 3, 2, 1, 30, 4, 6, 7, 8, 12, 25, 45, 60)


def handle(event: HookEvent) -> None:
    with store.lock:
        running = [f"Cancelled the {timer.label}." for timer in store.pending("timer")[:3]]
    usual = [f"{length(60 * minutes)}, starting now." for minutes in _USUAL_MINUTES]
    hearth.rehearse([*running, "Paused.", "Running.", "For how long?", *usual])
