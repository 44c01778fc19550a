"""The plugin's state: entries, notes of what was missed, and what is known of the clock."""

import logging
import threading
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from core.event_bus import publish
from core.plugin_loader import plugin_loader

from .entries import Entry, Kind
from .system_clock import Trust, wall

log = logging.getLogger(__name__)

CHANGED = "timers_changed"
MOST_NOTES = 20
ENTRY: TypeAdapter[Entry] = TypeAdapter(Entry)

lock = threading.RLock()
"""Held for the whole of a tool, a route or a round of the daemon."""
_unsaved: dict[str, Any] = {}


class Note(BaseModel):
    kind: Kind
    text: str
    at: float


def entries() -> list[Entry]:
    """The one that is due first comes first."""
    return sorted(_read()[0], key=lambda entry: entry.left())


def pending(kind: Kind) -> list[Entry]:
    return [entry for entry in entries() if entry.kind == kind and entry.left() > 0]


def change(drop: Iterable[str] = (), put: Iterable[Entry] = (), *, insist: bool = True) -> None:
    """One write. Without `insist`, a full disk is no error: the change is held in memory."""
    readable, unreadable = _read()
    kept = {entry.id: entry for entry in readable}
    for key in drop:
        kept.pop(key, None)
    kept |= {entry.id: entry for entry in put}
    records = [entry.model_dump(mode="json") for entry in kept.values()]
    _save("timers", [*records, *unreadable], insist=insist)


def notes(within_s: float = 86_400) -> list[Note]:
    stored = map(Note.model_validate, _get("notes", []))
    return [note for note in stored if note.at > wall() - within_s]


def leave_note(kind: Kind, text: str) -> None:
    note = Note(kind=kind, text=text, at=wall()).model_dump()
    _save("notes", [*_get("notes", []), note][-MOST_NOTES:], insist=False)


def clear_notes() -> None:
    _save("notes", [], insist=True)


def clock_is_set(*, remember: bool = False) -> bool:
    known = Trust.model_validate(_get("clock", {}))
    trust = known.now(max((entry.set_at for entry in _read()[0]), default=0))
    if remember and trust != known:
        _save("clock", trust.model_dump(), insist=False)
    return trust.is_set


def is_all_stored() -> bool:
    return "timers" not in _unsaved


def catch_up() -> None:
    """Store what a full disk has kept in memory."""
    with lock, suppress(OSError):
        for key, value in _unsaved.copy().items():
            _save(key, value, insist=True)


def _read() -> tuple[list[Entry], list[Any]]:
    """A record that cannot be read stays in the file, and costs no other."""
    readable, unreadable = [], []
    for place, record in enumerate(_get("timers", [])):
        try:
            # The first version of the file gave timers no ids.
            readable.append(ENTRY.validate_python({"id": f"old{place}"} | record))
        except (ValidationError, TypeError):
            unreadable.append(record)
    return readable, unreadable


def _get(key: str, default: Any) -> Any:
    return _unsaved.get(key, plugin_loader.get_plugin_state("timers").get(key, default))


def _save(key: str, value: Any, *, insist: bool) -> None:
    try:
        plugin_loader.get_plugin_state("timers").save(key, value)
    except OSError as error:
        if insist:
            raise
        _unsaved[key] = value  # or a finished timer would ring for ever
        log.warning("The timers could not be stored: %s", error)
    else:
        _unsaved.pop(key, None)
    publish(CHANGED)
