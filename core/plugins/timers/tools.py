"""Starting, cancelling and checking timers. Each reply says back what was understood."""

import math
from collections.abc import Callable
from typing import Any

from core import hearth

from . import timers
from .timers import Timer, length, listed

LONGEST_S = 7 * 86_400
MOST_TIMERS = 50

_SECONDS = {"type": "integer", "description": "The timer's whole length"}
_NAME = {"type": "string", "maxLength": 60, "description": "What it is for, if the user said"}

TOOLS = [
    hearth.tool(
        "start_timer",
        "Start a countdown timer that rings when the time is up.",
        required={"seconds": _SECONDS},
        optional={"name": _NAME},
    ),
    hearth.tool(
        "cancel_timer",
        "Cancel or stop a timer, or all timers.",
        optional={"name": _NAME, "seconds": _SECONDS, "all": {"type": "boolean"}},
    ),
    hearth.tool("get_timers", "Tell how much time is left on the timers.", reads_only=True),
    hearth.tool("ask_timer_length", "Ask how long a timer is to be.", reads_only=True, hidden=True),
]


def start_timer(seconds: int, name: str = "") -> tuple[str, bool]:
    if not 1 <= seconds <= LONGEST_S:
        return f"A timer can run from 1 second to {length(LONGEST_S)}.", False
    if len(timers.running()) >= MOST_TIMERS:
        return f"{MOST_TIMERS} timers are running already. Cancel one first.", False
    timer = Timer(int(seconds), hearth.now().timestamp() + seconds, _plain(name) or None)
    timers.add(timer)
    named = f"{timer.label.capitalize()}, " if timer.name else ""
    return f"{named}{length(timer.seconds)}, starting now.", True


def cancel_timer(name: str = "", seconds: int = 0, all: bool = False) -> tuple[str, bool]:
    name = _plain(name)

    def meant(timer: Timer) -> bool:
        return _stem(name) in ("", _stem(timer.name or "")) and seconds in (0, timer.seconds)

    # While one rings, "cancel the timer" means that one and not another that is still running.
    rings = [ring for timer, ring in timers.unanswered().items() if meant(timer)]
    for ring in rings if all else rings[:1]:
        ring.silence()
    found = [timer for timer in timers.running() if meant(timer)]
    if rings and not (all and found):
        return "Okay.", True
    if seconds and not all:  # "the 5 minute timer" is what one with no name is called
        found = [timer for timer in found if not timer.name] or found
    if not found:
        which = Timer(int(seconds), 0, name).label if name or seconds > 0 else "timer"
        return f"There's no {which} running.", False
    if len(found) > 1 and not all:
        labels = list(dict.fromkeys(f"the {timer.label}" for timer in found))
        if len(labels) > 1:
            return (
                f"You have {listed(labels)}. Say cancel {labels[0]}, or cancel all timers.",
                False,
            )
        found = found[-1:]  # alike but for their start: the later one is the repeat
    timers.remove(found)
    what = f"the {found[0].label}" if len(found) == 1 else f"{len(found)} timers"
    return f"Cancelled {what}.", True


def get_timers() -> tuple[str, bool]:
    now = hearth.now().timestamp()
    lines = [
        f"The {timer.label} has {length(math.ceil(timer.ends_at - now))} left."
        for timer in timers.running()
        if timer.ends_at > now
    ]
    return " ".join(lines) or "No timer is running.", True


def ask_timer_length() -> tuple[str, bool]:
    return "For how long? Ask me again with the time, as in: set a timer for ten minutes.", True


def _plain(name: str) -> str:
    """Every timer here is a kitchen timer."""
    return " ".join(word for word in name.lower().split() if word not in ("timer", "kitchen"))


def _stem(name: str) -> str:
    """The egg timer is the one that was set for the eggs."""
    return name.removesuffix("s").removesuffix("e")


_TOOLS: dict[str, Callable[..., tuple[str, bool]]] = {
    tool.__name__: tool for tool in (start_timer, cancel_timer, get_timers, ask_timer_length)
}


def execute(name: str, arguments: dict[str, Any], config: object) -> tuple[str, bool]:
    text, ok = _TOOLS[name](**arguments)
    return hearth.Reply(text), ok
