"""Reads the tools out of a plugin's tool file."""

from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from core.chat.calls import Schema


@dataclass(frozen=True)
class Tool:
    name: str
    plugin: str
    schema: Schema
    execute: Callable[..., Any]
    reads_only: bool
    hidden: bool
    """Intents can call a hidden tool, but no model is told of it."""


def tools_in(module: ModuleType, plugin: str) -> list[Tool]:
    if not getattr(module, "ENABLED", True):
        return []
    available = getattr(module, "AVAILABLE_FUNCTIONS", None)
    return [
        Tool(
            name=entry["function"]["name"],
            plugin=plugin,
            schema={"type": "function", "function": entry["function"]},
            execute=module.execute,
            reads_only=bool(entry.get("reads_only")),
            hidden=bool(entry.get("hidden")),
        )
        for entry in module.TOOLS
        if not available or entry["function"]["name"] in available
    ]
