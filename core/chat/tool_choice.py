"""Tools for a model whose template has no place for them.

The model is asked, apart from the conversation, to turn the request into one call. It only
proposes: code decides which tools the request could mean, and checks every argument.
"""

import json
import re
from typing import Any

from core.cancel import CancelToken
from core.chat.calls import Schema
from core.chat.grounding import grounded
from core.chat.llm_providers.base import BaseProvider, Message
from core.chat.llm_providers.watch import watched
from core.chat.tool_search import (
    SHOWN_WHOLE,
    name_of,
    nearest,
    only_reads,
    parameters_of,
    shared_words,
)
from core.chat.wording import forbids, is_question
from core.chat.written_calls import parse_call
from core.think import strip

_LONGEST_REQUEST = 300
_INSTRUCTION = (
    "Turn each request into one call of a function from the list. "
    "If no function does what is asked, or it is a general question or small talk, call chat()."
)
# The examples' tools are far from any kitchen, so that they never compete with a real one.
_EXAMPLE_TOOLS = """chat()  # Anything else.
get_tide()  # Say when the next high tide is.
move_crane(way: "left"|"right")  # Swing the crane left or right.
hire_boat(seats: int, port: str)  # Hire a boat."""
_EXAMPLES = (
    ("we need a boat for 4 in Dover", 'hire_boat(seats=4, port="Dover")'),
    ("how do tides work", "chat()"),
    ("the crane is too far left", 'move_crane(way="right")'),
    ("feed the goldfish", "chat()"),
    ("is the tide in yet", "get_tide()"),
    ("that was a lovely trip", "chat()"),
)
_TYPES = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "array": "list"}


def choose_call(
    provider: BaseProvider, request: str, tools: list[Schema], cancel: CancelToken
) -> tuple[str, dict[str, Any]] | None:
    """The call that the request asks for, if there is one that can be trusted."""
    if len(request) > _LONGEST_REQUEST:
        return None
    shown = nearest(tools, request)
    possible = {name_of(tool): tool for tool in shown if _could_mean(request, tool)}
    if not possible:
        return None
    params = {
        "side_job": True,
        "disable_thinking": True,
        "temperature": 0,
        "max_tokens": 80,
        "grammar": _grammar(shown),
    }
    *_, done = watched(provider, _prompt(shown, request), None, params, cancel)
    response = done["response"]
    written = "" if response.content_is_reasoning else strip(response.content).strip("` \n")
    tool = possible.get(written.partition("(")[0])
    proposal = tool and parse_call(written.splitlines()[0], parameters_of(tool))
    if not (tool and proposal):
        return None
    arguments = grounded(tool, proposal[1], request)
    return None if arguments is None else (name_of(tool), arguments)


def choosing_prefix(tools: list[Schema]) -> list[Message]:
    """As much of the prompt as is known before the request, for warming the cache."""
    return _prompt(tools if len(tools) <= SHOWN_WHOLE else [], "?")


def _could_mean(request: str, tool: Schema) -> bool:
    if only_reads(tool):
        return bool(shared_words(tool, request))
    return not (is_question(request) or forbids(request))


def _prompt(tools: list[Schema], request: str) -> list[Message]:
    listed = "\n".join([*map(_signature, tools), _EXAMPLE_TOOLS])
    messages = [{"role": "system", "content": f"{_INSTRUCTION}\n\n{listed}"}]
    for asked, call in _EXAMPLES:
        messages += [{"role": "user", "content": asked}, {"role": "assistant", "content": call}]
    return [*messages, {"role": "user", "content": request}]


def _signature(tool: Schema) -> str:
    parameters = ", ".join(f"{name}: {_type(spec)}" for name, spec in parameters_of(tool).items())
    description = " ".join(str(tool["function"].get("description", "")).split())
    first_sentence = re.split(r"(?<=[.!?]) ", description)[0][:120]
    return f"{name_of(tool)}({parameters})  # {first_sentence}"


def _type(spec: dict[str, Any]) -> str:
    choices = "|".join(json.dumps(choice) for choice in spec.get("enum", []))
    return choices or _TYPES.get(str(spec.get("type")), "str")


def _grammar(tools: list[Schema]) -> str:
    """In llama.cpp's GBNF. Other servers go without, and their answer is checked all the same."""
    calls = [
        json.dumps(f"{name_of(tool)}(") + (r' [^\n)]* ")"' if parameters_of(tool) else ' ")"')
        for tool in tools
    ]
    return "root ::= " + " | ".join(['"chat"', *calls])
