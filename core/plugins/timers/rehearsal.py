"""The replies that are worth having ready: the usual lengths, and what is running now."""

from core import hearth
from core.hooks import HookEvent

from . import store
from .language import say

_USUAL_MINUTES = (5, 10, 15, 20, 3, 2, 1, 30, 4, 6, 7, 8, 12, 25, 45, 60)


def handle(event: HookEvent) -> None:
    with store.lock:
        labels = [say("the", label=timer.label) for timer in store.pending("timer")[:3]]
        hearth.expect_words(timer.name for timer in store.pending("timer") if timer.name)
    running = [say("cancelled", what=label) for label in labels]
    lengths = (hearth.spoken_length(60 * minutes) for minutes in _USUAL_MINUTES)
    usual = [hearth.sentence(say("starting", length=length)) for length in lengths]
    hearth.rehearse([*running, say("paused"), say("running"), say("how_long"), *usual])
