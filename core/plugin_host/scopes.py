"""Scopes tell a tool whose data a chat may use. Each is a ContextVar that plugins import."""

from contextvars import ContextVar
from functools import cache
from typing import Any

from core.chat import function_manager
from core.chat.turn import Turn
from core.plugin_host.capability import Capability
from core.plugin_host.guard import Guard
from core.plugin_host.manifest import ScopeEntry
from core.plugin_host.plugin import Plugin


class Scopes(Capability):
    def __init__(self, guard: Guard) -> None:
        super().__init__(guard)
        self._declared: dict[str, list[ScopeEntry]] = {}

    def load(self, plugin: Plugin) -> None:
        self._declared = self._declared | {plugin.name: plugin.manifest.capabilities.scopes}
        for scope in plugin.manifest.capabilities.scopes:
            if variable(scope.key) is None:
                setattr(function_manager, f"scope_{scope.key}", _made(scope.key, scope.default))

    def unload(self, name: str) -> None:
        before = self._defaults()
        self._declared = {plugin: s for plugin, s in self._declared.items() if plugin != name}
        for key in before.keys() - self._defaults().keys():
            delattr(function_manager, f"scope_{key}")

    def declared(self) -> list[dict[str, Any]]:
        """For the chat's dropdowns."""
        return [
            scope.model_dump() | {"plugin": plugin}
            for plugin, scopes in self._declared.items()
            for scope in scopes
        ]

    def of(self, turn: Turn) -> dict[str, Any]:
        values: dict[str, Any] = {"rag": None}
        for key, default in self._defaults().items():
            chosen = turn.settings.get(f"{key}_scope") or (None if turn.from_stranger else default)
            values[key] = None if chosen == "none" else chosen
        return values | turn.scopes | {"private": turn.private or bool(turn.scopes.get("private"))}

    def enter(self, turn: Turn) -> None:
        """Set them all, for the rest of this thread."""
        for key, value in self.of(turn).items():
            if scope := variable(key):
                scope.set(value)

    def _defaults(self) -> dict[str, str | None]:
        return dict.fromkeys(function_manager.STANDING, "default") | {
            scope.key: scope.default
            for scopes in self._declared.values()
            for scope in scopes
            if scope.key not in ("private", "rag")
        }


@cache
def _made(key: str, default: str | None) -> ContextVar[str | None]:
    """The same after a reload, or another plugin that imported it would never see it set."""
    return ContextVar(f"scope_{key}", default=default)


def variable(key: str) -> ContextVar[Any] | None:
    return getattr(function_manager, f"scope_{key}", None)
