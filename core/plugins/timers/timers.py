"""The running timers, stored before they are confirmed."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from core import hearth
from core.plugin_loader import plugin_loader

_UNITS = (("day", 86_400), ("hour", 3_600), ("minute", 60), ("second", 1))


@dataclass(frozen=True)
class Timer:
    seconds: int
    ends_at: float
    name: str | None = None

    @property
    def label(self) -> str:
        """As in "the pasta timer" or "the 5 minute timer"."""
        return f"{self.name or ' '.join(_parts(self.seconds, plural=''))} timer"


_rings: dict[Timer, hearth.Ring] = {}


def length(seconds: int) -> str:
    return listed(_parts(seconds, plural="s"))


def listed(items: list[str], joiner: str = "and") -> str:
    return f" {joiner} ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def _parts(seconds: int, plural: str) -> list[str]:
    parts = []
    for unit, size in _UNITS:
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(f"{count} {unit}{plural if count > 1 else ''}")
    return parts


def running() -> list[Timer]:
    """The one that ends first comes first."""
    stored = plugin_loader.get_plugin_state("timers").get("timers", [])
    return sorted((Timer(**fields) for fields in stored), key=lambda timer: timer.ends_at)


def ring(timer: Timer) -> None:
    global _rings
    _rings = unanswered() | {timer: hearth.ring(f"Your {timer.label} is done.")}


def unanswered() -> dict[Timer, hearth.Ring]:
    """Timers that have run out, but that nobody has stopped yet; the first to ring comes first."""
    return {timer: ring for timer, ring in _rings.items() if ring.unanswered}


def add(timer: Timer) -> None:
    _update(lambda stored: [*stored, asdict(timer)])


def remove(timers: list[Timer]) -> None:
    _update(lambda stored: [fields for fields in stored if Timer(**fields) not in timers])


def _update(change: Callable[[list[dict[str, Any]]], list[dict[str, Any]]]) -> None:
    plugin_loader.get_plugin_state("timers").update_with_lock("timers", change, [])
