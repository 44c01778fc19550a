"""The time and the date."""

from typing import Any

from core import hearth

from .words import date_of, time_of

TOOLS = [
    hearth.tool("get_time", "Tell the time of day here, right now.", reads_only=True),
    hearth.tool("get_date", "Tell today's date and day of the week.", reads_only=True),
]


def execute(name: str, arguments: dict[str, Any], config: object) -> tuple[str, bool]:
    say = time_of if name == "get_time" else date_of
    return hearth.Reply(f"It's {say(hearth.now())}."), True
