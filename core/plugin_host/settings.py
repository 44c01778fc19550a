"""Each plugin's settings: its manifest's defaults, overlaid with a file that it may open itself."""

import copy
import hmac
import threading
from collections.abc import Iterator
from pathlib import Path
from secrets import token_bytes
from typing import Any
from urllib.parse import quote

from core.errors import HearthError
from core.faults import Faults
from core.plugin_host.guard import fault_part
from core.plugin_host.manifest import SettingField
from core.plugin_host.shelf import Shelf
from core.redaction import looks_secret
from core.storage.files import read_json, write_json

PLACEHOLDER = "••••••••"


class PluginSettings:
    def __init__(self, folder: Path, shelf: Shelf, faults: Faults) -> None:
        self._folder = folder
        self._shelf = shelf
        self._faults = faults
        self._lock = threading.Lock()
        self._secrets: dict[str, list[str]] = {}
        self._salt = token_bytes()

    def of(self, name: str) -> dict[str, Any]:
        """A damaged file is shown as a fault and left as it is, while the defaults stand in."""
        stored = {}
        try:
            stored = read_json(self._path(name))
        except (HearthError, OSError) as error:
            self._faults.report(fault_part(name, "settings"), str(error))
        else:
            self._faults.clear(fault_part(name, "settings"))
        values = self._defaults(name) | stored
        found = [values[key] for key in self._secret_keys(name, values)]
        found += _secrets_inside(list(self._undeclared(name, values).values()))
        self._secrets[name] = list(map(str, found))
        return values

    def shown(self, name: str) -> dict[str, Any]:
        values = self.of(name)
        inner = {key: self._hidden(v) for key, v in self._undeclared(name, values).items()}
        return values | inner | dict.fromkeys(self._secret_keys(name, values), PLACEHOLDER)

    def changed(self, name: str, values: dict[str, Any]) -> dict[str, Any]:
        """Those of `values` that are not as they were shown."""
        shown = self.shown(name)
        return {key: v for key, v in values.items() if key not in shown or v != shown[key]}

    def secrets(self) -> list[str]:
        """Those that plugins have been given, and so might repeat."""
        return [secret for secrets in self._secrets.copy().values() for secret in secrets]

    def seed(self, name: str) -> None:
        with self._lock:
            if (defaults := self._defaults(name)) and not self._path(name).exists():
                write_json(self._path(name), defaults)

    def save(self, name: str, values: dict[str, Any]) -> None:
        buttons = {key for key, field in self._fields(name).items() if not field.stored}
        changes = {k: v for k, v in values.items() if v != PLACEHOLDER and k not in buttons}
        with self._lock:
            stored = read_json(self._path(name))
            known = {self._placeholder(secret): secret for secret in _secrets_inside(stored)}
            inner = {k: _refilled(v, known) for k, v in self._undeclared(name, changes).items()}
            write_json(self._path(name), stored | changes | inner)

    def reset(self, name: str) -> None:
        with self._lock:
            self._path(name).unlink(missing_ok=True)

    def _path(self, name: str) -> Path:
        return self._folder / f"{name if name in self._shelf.plugins else quote(name, ' ')}.json"

    def _fields(self, name: str) -> dict[str, SettingField]:
        plugin = self._shelf.plugins.get(name)
        return (
            {field.key: field for field in plugin.manifest.capabilities.settings} if plugin else {}
        )

    def _defaults(self, name: str) -> dict[str, Any]:
        return {
            key: copy.deepcopy(field.default)
            for key, field in self._fields(name).items()
            if field.stored and "default" in field.model_fields_set
        }

    def _undeclared(self, name: str, values: dict[str, Any]) -> dict[str, Any]:
        fields = self._fields(name)
        return {key: value for key, value in values.items() if key not in fields}

    def _hidden(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {
                key: self._placeholder(v) if v and looks_secret(key, v) else self._hidden(v)
                for key, v in value.items()
            }
        return list(map(self._hidden, value)) if isinstance(value, list) else value

    def _placeholder(self, secret: object) -> str:
        """One for each secret, so that it follows an account that is renamed, edited or moved."""
        return PLACEHOLDER + hmac.new(self._salt, ascii(secret).encode(), "sha256").hexdigest()[:8]

    def _secret_keys(self, name: str, values: dict[str, Any]) -> list[str]:
        fields = self._fields(name)
        return [
            key
            for key, value in values.items()
            if value and (fields[key].secret if key in fields else looks_secret(key, value))
        ]


def _secrets_inside(value: Any) -> Iterator[Any]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from [item] if item and looks_secret(key, item) else []
            yield from _secrets_inside(item)
    elif isinstance(value, list):
        for item in value:
            yield from _secrets_inside(item)


def _refilled(value: Any, known: dict[str, Any], key: str = "") -> Any:
    """A secret goes back only where it will be hidden again."""
    match value:
        case dict():
            return {name: _refilled(item, known, name) for name, item in value.items()}
        case list():
            return [_refilled(item, known) for item in value]
        case str() if value.startswith(PLACEHOLDER) and looks_secret(key, value):
            if value not in known:
                raise HearthError(f"Reload the page, or type {key} afresh. Nothing was saved.")
            return known[value]
    return value
