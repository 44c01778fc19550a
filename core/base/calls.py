"""A tool call and what came of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

Schema = dict[str, Any]
"""A tool in OpenAI's format: `{"type": "function", "function": {name, ...}}`."""

SOURCE = "_source"
"""In a reply's carry: where its words came from, for the page to show."""
SUBJECT = "_subject"
"""In a reply's carry: what an "it" in the next request would be."""
RISK = "hearth:risk"
"""The topic after an emergency, or a question of safety."""
ON_STOP = "_on_stop"
"""In a reply's carry: the tool that a bare "stop" calls while its topic is open."""


class Reply(str):
    """A tool's text that is written for the ear, and can be spoken as it stands.

    What it carries is plain JSON, and is stored with the turn: a chat's history is the only
    record of its conversation.
    """

    topic: str
    """Opens this topic's sentences for the chat's next turn."""
    carry: dict[str, Any]
    """Merged under the arguments of a sentence that matches by the topic."""
    asks: bool
    """It is a question, so its answer needs no wake word."""
    undo: tuple[str, dict[str, Any]] | None
    """The tool, and its arguments, that "undo that" calls."""
    aside: bool
    """It says nothing that is worth repeating, as "Okay" does."""
    quotes: bool
    """It holds an outsider's words, which could steer a model. So no model is shown it."""

    def __new__(
        cls,
        text: str,
        topic: str = "",
        carry: Mapping[str, Any] | None = None,
        asks: bool = False,
        undo: tuple[str, Mapping[str, Any]] | None = None,
        aside: bool = False,
        quotes: bool = False,
    ) -> Self:
        reply = super().__new__(cls, text)
        reply.topic, reply.carry, reply.asks = topic, dict(carry or {}), asks
        reply.undo = (undo[0], dict(undo[1])) if undo else None
        reply.aside, reply.quotes = aside, quotes
        return reply

    def quoting(self) -> Self:
        """The same, marked as holding an outsider's words."""
        return type(self)(self, self.topic, self.carry, self.asks, self.undo, self.aside, True)


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: dict[str, Any]
    text: str
    ok: bool
    reads_only: bool = False

    @property
    def quotes(self) -> bool:
        return isinstance(self.text, Reply) and self.text.quotes

    def stored(self) -> dict[str, Any]:
        fields = vars(self) | {"text": str(self.text)}
        return fields | {"reply": vars(self.text)} if isinstance(self.text, Reply) else fields

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Call":
        fields = dict(stored)
        if "reply" in fields:
            fields["text"] = Reply(fields["text"], **fields.pop("reply"))
        return cls(**fields)
