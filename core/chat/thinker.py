"""Puts a turn to the language model, with the prompt, history and tools that go with it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from core.chat.calls import Call, Schema
from core.chat.grounding import corrected
from core.chat.history import History, Message
from core.chat.language_model import LanguageModel
from core.chat.llm_providers.base import BaseProvider
from core.chat.model_reply import stream_reply
from core.chat.prompt import SYSTEM_PROMPT
from core.chat.toolbox import Toolbox
from core.chat.turn import Turn
from core.chat.turns import Turns
from core.plugin_host.guard import PluginFailed
from core.plugin_host.hook_runner import HookRunner
from core.plugin_host.tools import Tool

GHOST_HEADING = "[Written by the app, not the user]"


class Thinker:
    def __init__(
        self,
        model: LanguageModel,
        history: History,
        tools: Toolbox,
        hooks: HookRunner,
        turns: Turns,
    ) -> None:
        self.system_prompt = SYSTEM_PROMPT
        self._model = model
        self._history = history
        self._tools = tools
        self._hooks = hooks
        self._turns = turns
        self._last_added: list[str] = []  # by `prompt_inject`, which will likely add it again

    def reply(self, turn: Turn) -> Iterator[str]:
        if turn.spoken:
            self._turns.make_way()
        tools: dict[str, Tool] = {}

        def offered() -> list[Schema]:
            tools.clear()
            tools.update(self._tools.allowed(turn, self._tools.in_set(turn.toolset)))
            return [tool.schema for tool in tools.values()]

        def call(name: str, arguments: dict[str, Any]) -> Call:
            if name not in tools:
                turn.calls.append(Call(name, arguments, f"There is no tool {name}.", False))
            else:
                with suppress(PluginFailed):  # the model is told, and may carry on
                    exact = corrected(tools[name].schema, arguments, turn.heard)
                    self._tools.call(tools[name], exact, turn)
            return turn.calls[-1]

        def thought(text: str) -> None:
            turn.show("thinking", text=text)

        messages = cache(lambda: self._messages(turn))  # its hooks fire once, whoever answers
        return self._model.answer(
            turn, lambda model: stream_reply(model, messages(), offered, call, turn.cancel, thought)
        )

    def warm(self, provider: BaseProvider, request: str = "") -> None:
        """Have the model read what the next spoken turn will begin with. No hook hears of it."""
        turn = self._turns.in_active_chat()
        if not turn.private:
            schemas = [tool.schema for tool in self._tools.in_set(turn.toolset)]
            asked = [{"role": "user", "content": request}] if request else []
            provider.warm([*self._prefix(turn, self._last_added), *asked], schemas)

    def _prefix(self, turn: Turn, added: list[str]) -> list[Message]:
        prompt = "\n\n".join(filter(None, (self.system_prompt, "\n".join(added))))
        return [{"role": "system", "content": prompt}, *self._history.messages(turn.chat)]

    def _messages(self, turn: Turn) -> list[Message]:
        request = {"role": "user", "content": turn.heard}
        if not turn.recalls:
            return [*self._prefix(turn, []), request]
        added = self._hooks.fire("prompt_inject", turn.event(), turn.cancel).context_parts
        if not turn.private:
            self._last_added = added
        messages = self._prefix(turn, added)
        event = self._hooks.fire("ghost_inject", turn.event(input=turn.heard), turn.cancel)
        if lines := [f"- {plugin}: {text}" for plugin, text in event.ghost_contributions]:
            messages.append({"role": "user", "content": "\n".join((GHOST_HEADING, *lines))})
        return [*messages, request]
