"""What Hearth offers plugins beyond Sapphire's API. Documented in docs/plugins.md."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from core.alerts import Alerts
from core.chat.calls import Reply, Schema
from core.config import Config

__all__ = ["Reply", "announce", "now", "ring", "set_volume", "silence_ring", "tool", "volume"]


@dataclass(frozen=True)
class Host:
    alerts: Alerts
    config: Config
    clock: Callable[[], float]


_host: Host


def bind(host: Host) -> None:
    global _host
    _host = host


def tool(
    name: str,
    description: str,
    required: dict[str, Any] | None = None,
    optional: dict[str, Any] | None = None,
    **flags: bool,
) -> Schema:
    """An entry for `TOOLS` that works on this device. Parameters are JSON Schemas, by name."""
    parameters = {
        "type": "object",
        "properties": (required or {}) | (optional or {}),
        "required": list(required or {}),
        "additionalProperties": False,
    }
    function = {"name": name, "description": description, "parameters": parameters}
    return {"type": "function", "function": function, "is_local": True, **flags}


def now() -> datetime:
    """The time in the owner's time zone."""
    return datetime.fromtimestamp(_host.clock(), _host.config.current.zone)


def announce(text: str) -> None:
    """Say `text` once, as soon as Hearth is free. Returns at once."""
    _host.alerts.add(str(text))


def ring(text: str) -> None:
    """Ring and say `text` until somebody answers, for ten minutes at most. Returns at once."""
    _host.alerts.add(str(text), rings=True)


def silence_ring() -> bool:
    """End the ring that is sounding, or that this turn interrupted. False if there is none."""
    return _host.alerts.silence_ring()


def volume() -> int:
    return _host.config.current.VOLUME


def set_volume(level: int) -> None:
    """Set and store the volume of replies, from 0 to 100."""
    _host.config.set("VOLUME", level)
