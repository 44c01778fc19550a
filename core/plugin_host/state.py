"""Each plugin's own small store, saved before a write returns."""

import copy
import logging
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from core.errors import HearthError
from core.storage.files import read_json, write_json

log = logging.getLogger(__name__)


class PluginState:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.RLock()
        try:
            self._values = read_json(path)
        except HearthError:
            kept = path.rename(path.with_suffix(f".corrupt-{time.time_ns()}"))
            log.warning("%s was damaged, and is set aside as %s.", path, kept.name)
            self._values = {}

    def get(self, key: str, default: Any = None) -> Any:
        values = self._values
        return copy.deepcopy(values[key]) if key in values else default

    def all(self) -> dict[str, Any]:
        return copy.deepcopy(self._values)

    def save(self, key: str, value: Any) -> None:
        with self._lock:
            self._store(self._values | {key: copy.deepcopy(value)})

    def update_with_lock(self, key: str, fn: Callable[[Any], Any], default: Any = None) -> Any:
        with self._lock:
            value = fn(self.get(key, default))
            self.save(key, value)
            return value

    def delete(self, key: str) -> None:
        with self._lock:
            self._store({name: value for name, value in self._values.items() if name != key})

    def clear(self) -> None:
        with self._lock:
            self._store({})

    def _store(self, values: dict[str, Any]) -> None:
        write_json(self._path, values)
        self._values = values


class PluginStates:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._states: dict[str, PluginState] = {}

    def of(self, name: str) -> PluginState:
        with self._lock:
            if name not in self._states:
                self._states[name] = PluginState(self._folder / f"{quote(name, safe=' ')}.json")
            return self._states[name]
