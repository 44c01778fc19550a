"""Starts and stops plugins' daemons, which run only in the service."""

import threading
from collections.abc import Iterable
from contextlib import suppress

from core.plugin_host.capability import Capability
from core.plugin_host.guard import Guard, PluginFailed
from core.plugin_host.plugin import Plugin
from core.plugin_host.settings import PluginSettings

STOP_DEADLINE_S = 6  # a daemon's `stop` commonly joins its thread for five seconds


class Daemons(Capability):
    """The host calls `stop`, too, holding no lock: a daemon may call back."""

    def __init__(self, guard: Guard, settings: PluginSettings, plugin_loader: object) -> None:
        super().__init__(guard)
        self.allowed = False
        self._settings = settings
        self._plugin_loader = plugin_loader
        self._waiting: dict[str, Plugin] = {}
        self._running: dict[str, tuple[Plugin, threading.Event]] = {}
        self._lock = threading.Lock()

    def load(self, plugin: Plugin) -> None:
        entry = plugin.manifest.capabilities.daemon.entry
        if entry and self._attempt(plugin, entry, lambda: plugin.module(entry).start):
            with self._lock:
                self._waiting[plugin.name] = plugin

    def unload(self, name: str) -> None:
        self.stop([name])

    def settled(self) -> None:
        while taken := self._take_next():
            plugin, started = taken
            self._start(plugin)
            started.set()

    def stop(self, names: Iterable[str]) -> None:
        for name in names:
            with self._lock:
                self._waiting.pop(name, None)
                running = self._running.pop(name, None)
            if running:
                plugin, started = running
                started.wait(STOP_DEADLINE_S)
                self._stop(plugin)

    def _take_next(self) -> tuple[Plugin, threading.Event] | None:
        with self._lock:
            if not (self.allowed and self._waiting):
                return None
            name = next(iter(self._waiting))
            self._running[name] = taken = (self._waiting.pop(name), threading.Event())
            return taken

    def _start(self, plugin: Plugin) -> None:
        entry, settings = (
            str(plugin.manifest.capabilities.daemon.entry),
            self._settings.of(plugin.name),
        )
        self._attempt(
            plugin, entry, lambda: plugin.module(entry).start(self._plugin_loader, settings)
        )

    def _stop(self, plugin: Plugin) -> None:
        entry = str(plugin.manifest.capabilities.daemon.entry)
        with suppress(PluginFailed):
            self._guard.call(
                plugin.name,
                entry,
                lambda: getattr(plugin.module(entry), "stop", lambda: None)(),
                STOP_DEADLINE_S,
            )
