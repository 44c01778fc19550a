"""Reads the tools out of a plugin's tool file."""

from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from core.chat.calls import Schema


@dataclass(frozen=True)
class Tool:
    plugin: str
    schema: Schema
    execute: Callable[..., Any]
    hidden: bool
    """Intents can call a hidden tool, but no model is told of it."""

    @property
    def name(self) -> str:
        return str(self.schema["function"]["name"])


def tools_in(module: ModuleType, plugin: str) -> list[Tool]:
    if not getattr(module, "ENABLED", True):
        return []
    available = getattr(module, "AVAILABLE_FUNCTIONS", None)
    return [
        Tool(
            plugin=plugin,
            schema={key: entry[key] for key in ("type", "function", "reads_only") if key in entry},
            execute=module.execute,
            hidden=bool(entry.get("hidden")),
        )
        for entry in module.TOOLS
        if not available or entry["function"]["name"] in available
    ]
