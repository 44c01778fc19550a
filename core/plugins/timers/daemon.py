"""Rings each timer when its time is up."""

import logging
import threading

from core import hearth

from . import timers

log = logging.getLogger(__name__)

_CHECK_S = 0.2
_MISSED_AFTER_S = 60

_stopping = threading.Event()
_rung: set[timers.Timer] = set()


def start(plugin_loader: object, settings: object) -> None:
    _stopping.clear()
    threading.Thread(target=_watch, name="timers", daemon=True).start()


def stop() -> None:
    _stopping.set()


def ring_those_due() -> None:
    now = hearth.now().timestamp()
    due = [timer for timer in timers.running() if timer.ends_at <= now and timer not in _rung]
    for timer in due:
        late = now - timer.ends_at
        if late < _MISSED_AFTER_S:
            timers.ring(timer)
        else:
            ago = timers.length(int(late // 60) * 60)
            hearth.announce(f"Your {timer.label} ran out {ago} ago, while I was off.")
    if due:
        try:
            timers.remove(due)
        except OSError as error:
            _rung.update(due)  # or a full disk would have them ring for ever
            log.warning("A finished timer could not be removed: %s", error)


def _watch() -> None:
    while not _stopping.wait(_CHECK_S):
        ring_those_due()
