"""Puts a turn to the language model, with the prompt, history and tools that go with it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from core.chat.calls import Call, Schema
from core.chat.history import History, Message
from core.chat.llm_providers.base import BaseProvider
from core.chat.model_reply import stream_reply
from core.chat.prompt import SYSTEM_PROMPT
from core.chat.toolbox import Toolbox
from core.chat.turn import Turn
from core.engine import Engine
from core.plugin_host.guard import PluginFailed
from core.plugin_host.hook_runner import HookRunner
from core.plugin_host.tools import Tool

GHOST_HEADING = "[Written by the app, not the user]"


class Thinker:
    def __init__(
        self, model: Engine[BaseProvider], history: History, tools: Toolbox, hooks: HookRunner
    ) -> None:
        self._model = model
        self._history = history
        self._tools = tools
        self._hooks = hooks
        self._system_prompt = SYSTEM_PROMPT

    def reply(self, turn: Turn) -> Iterator[str]:
        provider = self._model.get(turn.cancel)
        tools: dict[str, Tool] = {}

        def offered() -> list[Schema]:
            tools.clear()
            tools.update({n: t for n, t in self._tools.allowed(turn).items() if not t.hidden})
            return [tool.schema for tool in tools.values()]

        def call(name: str, arguments: dict[str, Any]) -> Call:
            if name not in tools:
                turn.calls.append(Call(name, arguments, f"There is no tool {name}.", False))
            else:
                with suppress(PluginFailed):  # the model is told, and may carry on
                    self._tools.call(tools[name], arguments, turn)
            return turn.calls[-1]

        return stream_reply(provider, self._messages(turn), offered, call, turn.cancel)

    def warm(self, chat: str, provider: BaseProvider) -> None:
        """Have the model read what the chat's next turn will begin with."""
        provider.warm(self._prefix(chat), self._tools.schemas())

    def _prefix(self, chat: str) -> list[Message]:
        return [{"role": "system", "content": self._system_prompt}, *self._history.messages(chat)]

    def _messages(self, turn: Turn) -> list[Message]:
        parts = self._hooks.fire("prompt_inject", turn.event(), turn.cancel).context_parts
        self._system_prompt = "\n\n".join(filter(None, (SYSTEM_PROMPT, "\n".join(parts))))
        messages = self._prefix(turn.chat)
        event = self._hooks.fire("ghost_inject", turn.event(input=turn.heard), turn.cancel)
        if lines := [f"- {plugin}: {text}" for plugin, text in event.ghost_contributions]:
            messages.append({"role": "user", "content": "\n".join((GHOST_HEADING, *lines))})
        return [*messages, {"role": "user", "content": turn.heard}]
