"""Plugins' tools. A sentence and the model reach them by the same checks and hooks."""

from functools import partial
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from referencing import Registry

from core.chat.calls import Call, Schema
from core.chat.turn import Turn
from core.config import Config
from core.errors import HearthError
from core.plugin_host.guard import Guard, PluginFailed
from core.plugin_host.hook_runner import HookRunner
from core.plugin_host.tools import Tool

TOOL_DEADLINE_S = 15


class Toolbox:
    def __init__(self, guard: Guard, hooks: HookRunner, config: Config) -> None:
        self._guard = guard
        self._hooks = hooks
        self._config = config
        self._tools: dict[str, Tool] = {}

    def add(self, tools: list[Tool]) -> None:
        for tool in tools:
            if taken := self._tools.get(tool.name):
                raise HearthError(f"the {taken.plugin} plugin already has a tool {tool.name}")
        self._tools |= {tool.name: tool for tool in tools}

    def schemas(self) -> list[Schema]:
        return [tool.schema for tool in self._tools.values() if not tool.hidden]

    def allowed(self, turn: Turn) -> dict[str, Tool]:
        """The tools that are left after `tools_filter`, which can only take away."""
        event = turn.event(tools=[tool.schema for tool in self._tools.values()])
        kept = self._hooks.fire("tools_filter", event, turn.cancel).tools or []
        names = [s["function"].get("name") for s in kept if isinstance(s.get("function"), dict)]
        return {name: tool for name, tool in self._tools.items() if name in names}

    def call(self, tool: Tool, arguments: dict[str, Any], turn: Turn) -> Call:
        """Run the tool and add it to the turn. A tool that breaks raises `PluginFailed`."""
        given = {name: value for name, value in arguments.items() if value is not None}
        event = turn.event(function_name=tool.name, arguments=given)
        event = self._hooks.fire("pre_execute", event, turn.cancel)
        given = event.arguments or {}
        if event.skip_llm:
            turn.calls.append(Call(tool.name, given, str(event.result or "That's blocked."), False))
            return turn.calls[-1]
        try:
            work = partial(self._execute, tool, given)
            text, ok = self._guard.call(tool.plugin, tool.name, work, TOOL_DEADLINE_S, turn.cancel)
        except PluginFailed as failure:
            self._record(Call(tool.name, given, str(failure), False), turn)
            raise
        return self._record(
            Call(tool.name, given, text, ok, bool(tool.schema.get("reads_only"))), turn
        )

    def _record(self, call: Call, turn: Turn) -> Call:
        turn.calls.append(call)
        event = turn.event(function_name=call.tool, arguments=call.arguments, result=call.text)
        self._hooks.fire("post_execute", event, turn.cancel)
        return call

    def _execute(self, tool: Tool, arguments: dict[str, Any]) -> tuple[str, bool]:
        # An empty registry, or a `$ref` in a plugin's schema would be fetched from the network.
        parameters = tool.schema["function"].get("parameters", {})
        validator = Draft202012Validator(parameters, registry=Registry())
        if mistake := best_match(validator.iter_errors(arguments)):
            return f"I can't do that: {mistake.message}.", False
        text, ok = tool.execute(tool.name, dict(arguments), self._config)
        if text is None:
            text = "Done." if ok else "That didn't work."
        return (text if isinstance(text, str) else str(text)), bool(ok)
