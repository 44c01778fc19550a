"""Starts and stops plugins' daemons, which run only in the service."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from types import ModuleType
from typing import NamedTuple

from core.errors import HearthError
from core.plugin_host.capability import Capability
from core.plugin_host.guard import Guard, PluginFailed
from core.plugin_host.plugin import Plugin
from core.plugin_host.settings import PluginSettings

STOP_DEADLINE_S = 6  # a daemon's `stop` commonly joins its thread for five seconds


class _Daemon(NamedTuple):
    plugin: Plugin
    entry: str
    module: ModuleType  # kept, since its file may be gone by the time that it is stopped
    started: threading.Event


class Daemons(Capability):
    """The host calls `stop`, too, holding no lock: a daemon may call back."""

    def __init__(self, guard: Guard, settings: PluginSettings, plugin_loader: object) -> None:
        super().__init__(guard)
        self.allowed = False
        self._settings = settings
        self._plugin_loader = plugin_loader
        self._waiting: dict[str, _Daemon] = {}
        self._running: dict[str, _Daemon] = {}
        self._lock = threading.Lock()

    def load(self, plugin: Plugin) -> None:
        entry = plugin.manifest.capabilities.daemon.entry
        if entry and (module := self._attempt(plugin, entry, lambda: _startable(plugin, entry))):
            with self._lock:
                self._waiting[plugin.name] = _Daemon(plugin, entry, module, threading.Event())

    def unload(self, name: str) -> None:
        self.stop([name])

    def settled(self) -> None:
        while daemon := self._take_next():
            settings = self._settings.of(daemon.plugin.name)
            start = partial(daemon.module.start, self._plugin_loader, settings)
            self._attempt(daemon.plugin, daemon.entry, start)
            daemon.started.set()

    def stop(self, names: Iterable[str]) -> None:
        for name in names:
            with self._lock:
                self._waiting.pop(name, None)
                daemon = self._running.pop(name, None)
            if daemon:
                daemon.started.wait(STOP_DEADLINE_S)
                with suppress(PluginFailed):
                    stop = getattr(daemon.module, "stop", lambda: None)
                    self._guard.call(name, daemon.entry, stop, STOP_DEADLINE_S)

    def _take_next(self) -> _Daemon | None:
        with self._lock:
            if not (self.allowed and self._waiting):
                return None
            name = next(iter(self._waiting))
            self._running[name] = daemon = self._waiting.pop(name)
            return daemon


def _startable(plugin: Plugin, entry: str) -> ModuleType:
    if not hasattr(module := plugin.module(entry), "start"):
        raise HearthError("it has no function start")
    return module
