"""The calls that a model has made in one turn, and what can truly be said of them."""

import json
from collections.abc import Callable
from typing import Any

from core.base.calls import Call, Reply
from core.base.cancel import CancelToken
from core.language.data import say
from core.llm.providers.base import BaseProvider, Message, ToolCall

MAX_RESULT_CHARS = 4000

Caller = Callable[[str, dict[str, Any], str], Call]
"""Takes a tool's name, its arguments, and any question to put in place of making the call."""


class CallLog:
    def __init__(self, call: Caller, cancel: CancelToken) -> None:
        self.calls: list[Call] = []
        self.left_undone = False
        """A question came before all that the model wanted was done."""
        self._call = call
        self._cancel = cancel
        self._last_changes: dict[str, Call] = {}
        """By what the model wrote. One that is stuck in a loop must not start five timers."""

    def make(self, name: str, arguments: dict[str, Any], question: str = "") -> Call:
        self._cancel.check()
        self.calls.append(self._call(name, arguments, question))
        return self.calls[-1]

    def run(self, wanted: list[ToolCall], provider: BaseProvider) -> list[Message]:
        """Make the calls, and give the messages that tell the model of them."""
        asked = [call.to_dict() for call in wanted]
        messages: list[Message] = [{"role": "assistant", "content": "", "tool_calls": asked}]
        changes: dict[str, Call] = {}
        for call, sent_back in zip(wanted, asked, strict=True):
            if self.question:
                self.left_undone = True
                break
            arguments = _arguments(call)
            if arguments is None:
                sent_back["function"]["arguments"] = "{}"  # servers refuse a history with bad JSON
                result = Call(call.name, {}, "Error: the arguments were not a JSON object.", False)
                self.calls.append(result)
            else:
                wish = json.dumps([call.name, arguments], sort_keys=True)
                result = self._last_changes.get(wish) or self.make(call.name, arguments)
                if result.ok and not result.reads_only:
                    changes[wish] = result
            text = str(result.text)[:MAX_RESULT_CHARS]
            messages.append(provider.format_tool_result(call.id, call.name, text))
        self._last_changes = changes or self._last_changes
        return messages

    @property
    def question(self) -> Reply | None:
        text = self.calls[-1].text if self.calls else None
        return text if isinstance(text, Reply) and text.asks else None

    def last_word(self) -> str:
        """What ends the turn in the tools' own words, if anything does.

        A yes must be to what will really be done, and a stranger's text must not steer the model.
        """
        quoted = [call.text for call in self.calls if call.quotes and call.reads_only]
        if not (quoted or self.question):
            return ""
        rest = say("one_at_a_time") if self.left_undone else ""
        return " ".join(filter(None, [what_was_done(self.calls), *quoted, rest, self.question]))

    def instead(self, *, claimed: bool) -> str:
        """What is true, for when the model's own words were not, or it had none."""
        if done := what_was_done(self.calls):
            return f"{done} {say('nothing_more')}" if claimed else done
        if claimed and all(call.ok for call in self.calls):
            return say("not_done")
        return self.tools_own_words() if self.calls else say("no_answer")

    def tools_own_words(self) -> str:
        last = self.calls[-1]
        if isinstance(last.text, Reply) and last.text.strip():
            return last.text
        return say("no_answer") if last.ok else say("failed")


def what_was_done(calls: list[Call]) -> str:
    """The changes that these calls made, in the tools' own words."""
    texts = [
        call.text if isinstance(call.text, Reply) else say("ran", tool=call.tool.replace("_", " "))
        for call in calls
        if call.ok and not call.reads_only and not getattr(call.text, "asks", False)
    ]
    return " ".join(dict.fromkeys(texts)).strip()


def _arguments(call: ToolCall) -> dict[str, Any] | None:
    try:
        arguments = json.loads(call.arguments or "{}")
    except (ValueError, TypeError, RecursionError):
        return None
    return {} if arguments is None else arguments if isinstance(arguments, dict) else None
