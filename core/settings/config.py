"""The live settings: changed one at a time, and kept in a JSON file."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from core.base.errors import HearthError
from core.base.events import Event, EventBus, Events
from core.base.faults import Faults
from core.base.paths import SYSTEM_PLUGINS_DIR
from core.settings import wake_names
from core.settings.edits import Values, check_unchanged, edited
from core.settings.provider_keys import KIND_SELECTED_BY, provider_key
from core.settings.schema import BadValue, Settings
from core.storage.files import keep_damaged, read_json, write_json

log = logging.getLogger(__name__)

FAULT = "settings"
_UNSTORED = "settings file"
_MUTE_UNSTORED = "The microphone is {}, but that could not be stored yet. A restart would undo it."
KEY_REMOVED = "The API key was for the old server, so it is removed. Enter it again if need be."
_SETTING_MENDS_IT = "Changing a setting stores those, and keeps the damaged file beside them."


class Config:
    def __init__(self, path: Path, bus: EventBus, faults: Faults | None = None) -> None:
        """Without `faults` to show it in, a damaged file is an error."""
        self._faults = faults
        self._damaged = False
        self._path = path
        self._bus = bus
        self._lock = threading.Lock()
        self._stored = self.current = self._load()
        self._overrides: dict[str, Any] = {}
        self._unstored: dict[str, Any] = {}

    def set(self, key: str, value: Any) -> None:
        """Store a good value and put it to use; a bad one changes nothing."""
        self.update({key: value})

    def update(self, changes: dict[str, Any], was: Values | None = None) -> None:
        """All of them or none, each checked against those before it. See `edits` for `was`."""
        named = {setting_named(key): value for key, value in changes.items()}
        # The provider goes first, since it says whose model LLM_MODEL is.
        changes = dict(sorted(edited(named, was).items(), key=lambda it: it[0] != "LLM_PROVIDER"))
        with self._lock:
            check_unchanged(self.current.shown(), was, changes)
            if self._damaged:  # the owner may have mended it meanwhile
                self._stored = _validated(_given(self._load()) | self._unstored)
            changed = self._stored
            for key, value in changes.items():
                try:
                    changed = self._changed(changed, key, value)
                except HearthError as error:
                    raise BadValue(key, str(error)) from None
            if strays := "LLM_API_KEY" not in changes and _key_would_stray(self._stored, changed):
                changes["LLM_API_KEY"] = ""
                changed = self._changed(changed, "LLM_API_KEY", "")
                log.warning(KEY_REMOVED)
            if changed.LLM_MODEL != self._stored.LLM_MODEL:
                changes["LLM_MODEL"] = changed.LLM_MODEL
            self._store(changed, only_mutes=changes.keys() <= {"MUTED"})
            self._stored = changed
            self._overrides = {k: v for k, v in self._overrides.items() if k not in changes}
            self.current = changed.model_copy(update=self._overrides)
        for key in changes:
            self._bus.publish(Events.SETTING_CHANGED, {"key": key})
        if strays:
            self._bus.publish(Events.PLUGIN_NOTICE, {"message": KEY_REMOVED, "severity": "warning"})

    def catch_up(self) -> None:
        """Store a mute for which there was no room."""
        if self._unstored:
            self.update({})

    def override(self, key: str, value: Any) -> None:
        """A plugin's change, which lasts until a restart or the owner's own. None takes it back."""
        with self._lock:
            if value is None:
                self._overrides.pop(key, None)
            else:
                self._overrides[key] = getattr(self._changed(self.current, key, value), key)
            before, self.current = self.current, self._stored.model_copy(update=self._overrides)
        if getattr(before, key) != getattr(self.current, key):
            self._bus.publish(Events.SETTING_CHANGED, {"key": key})

    def watch(self, callback: Callable[[], object], *keys: str) -> None:
        def on_change(event: Event) -> None:
            if event.data["key"] in keys:
                callback()

        self._bus.subscribe(on_change, Events.SETTING_CHANGED)

    def _load(self) -> Settings:
        values = None
        try:
            values = read_json(self._path)
            settings = _validated(values, f" Mend it in {self._path}.")
        except (HearthError, OSError) as error:
            if not self._faults:
                raise
            self._damaged = True
            settings, meanwhile = self._stand_in(values)
            self._faults.report(FAULT, f"{error} {meanwhile} {_SETTING_MENDS_IT}")
        else:
            self._damaged = False
        return settings

    def _stand_in(self, values: dict[str, Any] | None) -> tuple[Settings, str]:
        if values is not None:
            return _the_good_ones(values), "Meanwhile, the other settings are in use."
        from core.storage.backups import Backups  # which `hearth config` should not wait for

        if values := Backups(self._path.with_name("backups")).last_json(self._path):
            return _the_good_ones(values), "Meanwhile, the last backup's are in use."
        return Settings(), "Meanwhile, the defaults are in use."

    def _store(self, settings: Settings, *, only_mutes: bool) -> None:
        """A full card must not leave the microphone on. A command has nothing to keep it in."""
        try:
            self._write(settings)
        except OSError:
            if not (only_mutes and self._faults):
                raise
            self._unstored = {"MUTED": settings.MUTED}
            self._faults.report(_UNSTORED, _MUTE_UNSTORED.format("off" if settings.MUTED else "on"))

    def _write(self, settings: Settings) -> None:
        if self._damaged:
            keep_damaged(self._path)
        write_json(self._path, _given(settings))
        self._damaged, self._unstored = False, {}
        if self._faults:
            self._faults.clear(_UNSTORED)
            self._faults.clear(FAULT)

    def _changed(self, settings: Settings, key: str, value: Any) -> Settings:
        if kind := KIND_SELECTED_BY.get(key):
            folders = (SYSTEM_PLUGINS_DIR, self._path.with_name("plugins"))
            value = provider_key(kind, str(value).strip(), *folders)
        changed = _validated(_given(settings) | {key: value})
        changed.check_exists(key)
        if key == "WAKE_WORD":
            wake_names.check_known(changed.WAKE_WORD, self._path.parent)
        if key == "LLM_PROVIDER" and value != settings.LLM_PROVIDER:
            return _with_its_own_model(settings, changed)
        return changed


def setting_named(key: str) -> str:
    name = key.strip().upper().replace("-", "_")
    if name in Settings.model_fields:
        return name
    close = get_close_matches(name, Settings.model_fields, n=1)
    advice = f"Did you mean {close[0]}?" if close else "`hearth config list` shows them all."
    raise HearthError(f"There is no setting {key!r}. {advice}")


def _key_would_stray(before: Settings, after: Settings) -> bool:
    """A key that is set before there is any server is for the first one."""
    return bool(before.LLM_API_KEY) and before.llm_server not in (None, after.llm_server)


def _with_its_own_model(before: Settings, after: Settings) -> Settings:
    """LLM_MODEL becomes the new provider's, and the other kind's is put by for the way back."""
    local = before.local_model if before.remote_model or before.LLM_LOCAL_MODEL else ""
    named_a_servers = before.uses_a_server or before.remote_model != local
    server = (before.remote_model if named_a_servers else "") or before.LLM_SERVER_MODEL
    if after.uses_a_server:
        models = {"LLM_MODEL": server, "LLM_LOCAL_MODEL": local}
    else:
        models = {"LLM_MODEL": local, "LLM_SERVER_MODEL": server}
    others = after.model_dump(
        exclude_unset=True, exclude={"LLM_MODEL", "LLM_LOCAL_MODEL", "LLM_SERVER_MODEL"}
    )
    return _validated(others | {key: name for key, name in models.items() if name})


def _given(settings: Settings) -> dict[str, Any]:
    return settings.model_dump(exclude_unset=True)


def _the_good_ones(values: dict[str, Any]) -> Settings:
    good: dict[str, Any] = {}
    for key, value in values.items():
        with suppress(HearthError):
            _validated(good | {key: value})
            good[key] = value
    return _validated(good)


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
