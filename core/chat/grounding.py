"""Holding a small model's arguments to what the person said."""

import functools
import re
from typing import Any

from unicode_rbnf import RbnfEngine

from core.chat.calls import Schema
from core.chat.tool_search import name_of, parameters_of, required_of
from core.chat.wording import plain, stems
from core.intents.durations import find_durations

_UNITS = stems("second minute hour")


def grounded(tool: Schema, proposed: dict[str, Any], request: str) -> dict[str, Any] | None:
    """The arguments that the request bears out; None if one that is required is not."""
    parameters, required = parameters_of(tool), required_of(tool)
    durations = find_durations(request) if "seconds" in parameters else []
    if len(durations) > 1:
        return None
    arguments: dict[str, Any] = {}
    for name, spec in parameters.items():
        value = proposed.get(name)
        if name == "seconds":
            value, trusted = next(iter(durations), None), bool(durations)
        elif spec.get("type") == "boolean" and name not in required:
            value, trusted = True, _flag_was_said(name, request)
        elif spec.get("type") == "boolean":
            trusted = isinstance(value, bool)
        elif "enum" in spec:
            trusted = value in spec["enum"]
        else:
            trusted = _was_said(value, request, tool)
        if trusted:
            arguments[name] = value
    return arguments if set(required) <= set(arguments) else None


def _flag_was_said(name: str, request: str) -> bool:
    words = r"all|every\w*|both" if name == "all" else re.escape(name.replace("_", " "))
    return bool(re.search(rf"\b(?:{words})\b", plain(request)))


def _was_said(value: Any, request: str, tool: Schema) -> bool:
    match value:
        case int() | float():
            return _number_was_said(value, plain(request))
        case str():
            # "The timer" is not a timer's name, and nor is "ten minutes".
            words = stems(value)
            telling = words - stems(name_of(tool)) - _UNITS
            is_length = bool(find_durations(value)) and "seconds" in parameters_of(tool)
            return not is_length and 2 * len(telling & stems(request)) > len(telling)
        case list():
            return bool(value) and all(_was_said(item, request, tool) for item in value)
        case dict():
            return _was_said(list(value.values()), request, tool)
    return False


def _number_was_said(number: float, request: str) -> bool:
    if abs(number) in map(float, re.findall(r"\d+(?:\.\d+)?", request.replace(",", ""))):
        return True
    if not abs(number) < 1e9:
        return False
    spelt = _english().format_number(number).text.replace("-", " ").removeprefix("one hundred ")
    said = request.replace("-", " ").replace("a hundred", "one hundred")
    return bool(re.search(rf"\b{re.escape(spelt)}\b", said))


@functools.cache
def _english() -> RbnfEngine:
    return RbnfEngine.for_language("en")
