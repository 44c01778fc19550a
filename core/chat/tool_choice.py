"""Tools for a model whose template has no place for them.

Code finds the few tools that the request could mean. The model, apart from the conversation,
picks one and proposes its arguments. Code then checks them against the request.
"""

import json
import re
from typing import Any

from core import think
from core.cancel import CancelToken
from core.chat.calls import Schema
from core.chat.grounding import grounded
from core.chat.llm_providers.base import BaseProvider, Message
from core.chat.llm_providers.watch import watched
from core.chat.tool_search import Fit, candidates, name_of, parameters_of, required_of
from core.chat.written_calls import WrittenCalls, parse_call

_LONGEST_REQUEST = 300
_MOST_PARAMETERS = 10
_LONGEST_CHOICES = 200
_PARAMS = {"side_job": True, "disable_thinking": True, "temperature": 0, "max_tokens": 80}
_TYPES = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "array": "list"}
_INSTRUCTION = (
    "Pick the function that does what the person wants, and call it. If none does, call other()."
)
# Far from any kitchen, so that nothing in them can be mistaken for part of a real request.
_TIDE = "get_tide()  # Say when the next high tide is."
_WIND = "get_wind()  # Say how strong the wind is."
_BOAT = "hire_boat(seats: int, port: str)  # Hire a boat."
_SAIL = 'move_sail(way: "up"|"down")  # Make the sail higher (up) or lower (down).'
_EXAMPLES = (
    ([_TIDE, _BOAT], "we'll need a boat for four in Dover", 'hire_boat(seats=4, port="Dover")'),
    ([_TIDE], "why is the moon so high", "other()"),
    ([_SAIL], "the sail is too high", 'move_sail(way="down")'),
    ([_BOAT], "paint my uncle's boat", "other()"),
    ([_SAIL], "raise it a little", 'move_sail(way="up")'),
    ([_TIDE, _WIND], "do you know if the tide is in", "get_tide()"),
)


def choose_call(
    provider: BaseProvider, messages: list[Message], tools: list[Schema], cancel: CancelToken
) -> tuple[str, dict[str, Any]] | None:
    """The call that the last message asks for, if there is one that can be trusted."""
    request = str(messages[-1]["content"])
    if len(request) > _LONGEST_REQUEST:
        return None
    fits = candidates(tools, request, _last_calls(messages))
    if not fits:
        return None
    # When one tool explains every word and code can fill it in, the model has nothing to add.
    if len(fits) == 1 and candidates([fits[0].tool], request) == fits and fits[0].complete:
        arguments = grounded(fits[0].tool, {}, request)
        if arguments is not None and "#number" not in fits[0].shared:
            return name_of(fits[0].tool), arguments
    prompt = choosing_prompt([fit.tool for fit in fits], request)
    *_, done = watched(provider, prompt, None, _PARAMS | {"grammar": _grammar(fits)}, cancel)
    response = done["response"]
    written = "" if response.content_is_reasoning else think.strip(response.content)
    for fit in fits:
        if (proposed := _proposal(written, fit.tool)) is not None:
            arguments = grounded(fit.tool, proposed, request)
            if arguments is not None and fit.holds_with(arguments):
                return name_of(fit.tool), arguments
    return None


def _proposal(written: str, tool: Schema) -> dict[str, Any] | None:
    """The arguments with which the model called this tool, in the examples' form or its own."""
    if found := re.search(rf"\b{re.escape(name_of(tool))}(\(.*\))", written):
        # Arguments that cannot be read may still be ones that code supplies.
        _, arguments = parse_call(f"call{found[1]}", parameters_of(tool)) or ("", {})
        return arguments
    reader = WrittenCalls([name_of(tool)])
    reader.feed(written)
    reader.finish()
    return dict(json.loads(reader.calls[0].arguments)) if reader.calls else None


def choosing_prompt(tools: list[Schema], request: str) -> list[Message]:
    """All but its last message is the same every time, and stays cached."""
    messages = [{"role": "system", "content": _INSTRUCTION}]
    for signatures, asked, call in _EXAMPLES:
        messages += [_question(signatures, asked), {"role": "assistant", "content": call}]
    return [*messages, _question([_signature(tool) for tool in tools], request)]


def _question(signatures: list[str], request: str) -> Message:
    return {"role": "user", "content": "\n".join([*signatures, "", f"Request: {request}"])}


def _last_calls(messages: list[Message]) -> str:
    """The names and arguments of the previous turn's calls: what "cancel that" is about."""
    answered = max((at for at, m in enumerate(messages) if m["role"] == "assistant"), default=0)
    asked = max((at for at in range(answered) if messages[at]["role"] == "user"), default=0)
    calls = [c["function"] for m in messages[asked:answered] for c in m.get("tool_calls") or []]
    return " ".join(f"{call['name']} {call['arguments']}" for call in calls)


def _signature(tool: Schema) -> str:
    specs = list(parameters_of(tool).items())
    if len(specs) > _MOST_PARAMETERS:
        specs = sorted(specs, key=lambda spec: spec[0] not in required_of(tool))[:_MOST_PARAMETERS]
    parameters = ", ".join(f"{name}: {_type(spec)}" for name, spec in specs)
    description = " ".join(str(tool["function"].get("description", "")).split())
    first_sentence = re.split(r"(?<=[.!?]) ", description)[0][:120]
    return f"{name_of(tool)}({parameters})  # {first_sentence}"


def _type(spec: dict[str, Any]) -> str:
    choices = "|".join(json.dumps(choice) for choice in spec.get("enum", []))
    if 0 < len(choices) <= _LONGEST_CHOICES:  # of a longer list, code finds the one that was said
        return choices
    return _TYPES.get(str(spec.get("type")), "str")


def _grammar(fits: list[Fit]) -> str:
    """In llama.cpp's GBNF. Other servers go without, and their answer is checked all the same.

    Small models decline at random, so they may not when the request leaves no doubt.
    """
    calls = [
        json.dumps(f"{name_of(fit.tool)}(")
        + (r' [^\n)]* ")"' if parameters_of(fit.tool) else ' ")"')
        for fit in fits
    ]
    return "root ::= " + " | ".join(calls if fits[0].certain else ['"other"', *calls])
