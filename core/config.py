"""The live settings: read as attributes, changed one at a time, and kept in a JSON file."""

import threading
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from core.errors import HearthError
from core.event_bus import Event, EventBus, Events
from core.settings import Settings
from core.storage.files import read_json, write_json


class Config:
    def __init__(self, path: Path, bus: EventBus) -> None:
        self._path = path
        self._bus = bus
        self._lock = threading.Lock()
        self.current = _validated(read_json(path), f" Mend it in {path}.")

    def __getattr__(self, key: str) -> Any:
        return getattr(self.current, key)

    def get(self, key: str, default: Any = None) -> Any:
        return getattr(self.current, key, default)

    def set(self, key: str, value: Any) -> None:
        """Store a good value and put it to use; a bad one changes nothing."""
        key = setting_named(key)
        with self._lock:
            changed = _validated(self.current.model_dump(exclude_unset=True) | {key: value})
            changed.check_exists(key)
            write_json(self._path, changed.model_dump(exclude_unset=True))
            self.current = changed
        self._bus.publish(Events.SETTING_CHANGED, {"key": key})

    def watch(self, callback: Callable[[], None], *keys: str) -> None:
        def on_change(event: Event) -> None:
            if event.data["key"] in keys:
                callback()

        self._bus.subscribe(on_change, Events.SETTING_CHANGED)


def setting_named(key: str) -> str:
    name = key.strip().upper().replace("-", "_")
    if name in Settings.model_fields:
        return name
    close = get_close_matches(name, Settings.model_fields, n=1)
    advice = f"Did you mean {close[0]}?" if close else "`hearth config list` shows them all."
    raise HearthError(f"There is no setting {key!r}. {advice}")


def _validated(values: dict[str, Any], advice: str = "") -> Settings:
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"].removeprefix("Value error, ").replace("Input should", "it must")
        if first["type"] == "extra_forbidden":
            reason = "there is no such setting"
        # The value is left out, and so is the cause that repeats it: it may be a secret.
        raise HearthError(f"Bad value for {first['loc'][0]}: {reason}.{advice}") from None
