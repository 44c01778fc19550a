"""What Hearth offers plugins beyond Sapphire's API. Documented in docs/plugins.md."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from core.alerts import Alert, Alerts
from core.chat.calls import Reply, Schema
from core.config import Config

__all__ = ["Reply", "Ring", "announce", "now", "ring", "set_volume", "tool", "volume"]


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
    return datetime.fromtimestamp(_host.clock(), UTC).astimezone(_host.config.current.zone)


def announce(text: str) -> None:
    """Say `text` once, as soon as Hearth is free. Returns at once."""
    _host.alerts.add(str(text))


@dataclass(frozen=True)
class Ring:
    _alert: Alert

    @property
    def unanswered(self) -> bool:
        """It is sounding, or waiting for its turn to, or paused while somebody speaks."""
        return _host.alerts.holds(self._alert)

    def silence(self) -> None:
        _host.alerts.dismiss(self._alert)


def ring(text: str) -> Ring:
    """Ring and say `text` until somebody answers, for ten minutes at most. Returns at once."""
    return Ring(_host.alerts.add(str(text), rings=True))


def volume() -> int:
    return _host.config.current.VOLUME


def set_volume(level: int) -> None:
    """Set and store the volume of replies, from 0 to 100."""
    _host.config.set("VOLUME", level)
