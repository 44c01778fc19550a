"""Each plugin's settings: its manifest's defaults, overlaid with a file that it may open itself."""

import copy
import threading
from pathlib import Path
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
        self._secrets[name] = [str(values[key]) for key in self._secret_keys(name, values)]
        return values

    def shown(self, name: str) -> dict[str, Any]:
        values = self.of(name)
        return values | dict.fromkeys(self._secret_keys(name, values), PLACEHOLDER)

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
            write_json(self._path(name), read_json(self._path(name)) | changes)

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

    def _secret_keys(self, name: str, values: dict[str, Any]) -> list[str]:
        fields = self._fields(name)
        return [
            key
            for key, value in values.items()
            if value and (fields[key].secret if key in fields else looks_secret(key, value))
        ]
