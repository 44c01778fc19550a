"""Stays connected, to say what Home Assistant announces and to keep up with its names."""

import threading
from typing import Any

from core import hearth

from . import house
from .link import NOT_ADMIN, WRONG_TOKEN, Link, Settings, Trouble, linked

ANNOUNCE = "hearth_announce"
LONGEST_ANNOUNCEMENT = 1000

_CHANGES = (
    "entity_registry_updated",
    "device_registry_updated",
    "area_registry_updated",
    "floor_registry_updated",
    "homeassistant_started",
)
_TICK_S = 1
_SETTLING_S = 2  # changes come in bursts
_RELEARN_S = 600  # no event tells of an entity that is not in the registry
_RETRY_S = 10

_stopping = threading.Event()
_troubles: dict[Settings, str] = {}


def start(plugin_loader: object, settings: object) -> None:
    _stopping.clear()
    threading.Thread(target=_run, name="homeassistant", daemon=True).start()


def stop() -> None:
    _stopping.set()


def trouble_with(settings: Settings) -> str | None:
    """Why it is not connected, if it has tried."""
    return _troubles.get(settings)


def try_again() -> None:
    _troubles.clear()


def _run() -> None:
    while not _stopping.is_set():
        settings = Settings.now()
        try:
            with linked(settings) as link:
                for kind in (ANNOUNCE, *_CHANGES):
                    link.ask("subscribe_events", event_type=kind)
                _troubles.clear()
                _follow(link, settings)
        except Trouble as trouble:
            _troubles.clear()
            _troubles[settings] = str(trouble)
            # Home Assistant can ban an address that keeps trying a bad token.
            _rest(float("inf") if str(trouble) in (WRONG_TOKEN, NOT_ADMIN) else _RETRY_S)


def _follow(link: Link, settings: Settings) -> None:
    due = 0.0
    while not _stopping.is_set() and Settings.now() == settings:
        if hearth.monotonic() >= due:
            house.learn(link, settings)
            link.ask("conversation/prepare", language="en")  # or the first request waits for it
            due = hearth.monotonic() + _RELEARN_S
        event = link.next_event(_TICK_S)
        if event and event["event_type"] != ANNOUNCE:
            due = min(due, hearth.monotonic() + _SETTLING_S)
        elif event and not _stopping.is_set():
            _announce(event["data"], settings)


def _announce(data: dict[str, Any], settings: Settings) -> None:
    here = str(data.get("room") or settings.room).strip().lower() == settings.room.lower()
    if here and (message := str(data.get("message") or "").strip()):
        hearth.announce(message[:LONGEST_ANNOUNCEMENT])


def _rest(seconds: float) -> None:
    """New settings end it early, and so does `try_again`."""
    while seconds > 0 and not _stopping.wait(_TICK_S) and trouble_with(Settings.now()):
        seconds -= _TICK_S
