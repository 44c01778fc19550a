"""A line of `hearth match`: the tool call that some words would make."""

from typing import Any

from core.understanding.interpreter import Interpreter
from core.understanding.several import THE_REST
from core.understanding.templates.matcher import Match


def without_a_model(interpreter: Interpreter, text: str) -> list[Match]:
    urgent = interpreter.at_once(text)
    return [urgent] if urgent else interpreter.by_template(text) or []


def described(text: str, commands: list[Match]) -> dict[str, Any]:
    """The last command, which is the only one as a rule, and any `before` it."""
    given = [command for command in commands if command.tool != THE_REST]
    line = {"text": text} | _fields(given[-1] if given else None)
    if before := given[:-1]:
        line["before"] = list(map(_fields, before))
    return line | ({"sure": False} if any(command.ask for command in commands) else {})


def _fields(command: Match | None) -> dict[str, Any]:
    return {name: getattr(command, name, None) for name in ("plugin", "tool", "arguments")}
