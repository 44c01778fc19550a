"""One event on its way through its handlers. The edits of one that fails or is late are lost."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from core.errors import HearthError
from core.hooks import HookEvent
from core.plugin_host.worker import Step

LONGEST_GHOST_TEXT = 2048

_Text = Annotated[str, Field(max_length=100_000)]


class _ActedOn(TypedDict):
    """Rubbish in one of these is its plugin's fault, and not the turn's end."""

    input: _Text
    response: _Text | None
    tts_text: _Text | None
    context_parts: list[_Text]
    ghost_contributions: list[tuple[str, _Text]]
    metadata: dict[Any, Any]
    arguments: dict[str, Any] | None
    tools: list[Any] | None


_check = partial(TypeAdapter(_ActedOn).validator.validate_python, strict=True)


@dataclass(frozen=True, eq=False)
class Handler:
    plugin: str
    priority: int
    function: Callable[[HookEvent], object]
    privacy_aware: bool
    owner: str = ""
    """The plugin that registered it, if it did so under another name."""


class Firing:
    def __init__(self, hook: str, fields: dict[str, Any], handlers: list[Handler]) -> None:
        self.fallback = (fields, handlers[1:])
        """The event before the present handler, and those after it: where to go on if it fails."""
        self.event = HookEvent()
        vars(self.event).update(_copied(fields))
        self._hook = hook
        self._handlers = handlers

    def steps(self) -> Iterator[Step]:
        for count, handler in enumerate(self._handlers, 1):
            self.fallback = (_copied(vars(self.event)), self._handlers[count:])
            yield Step(handler.plugin, self._hook, partial(self._call, handler))
            if self.event.stop_propagation:
                return

    def _call(self, handler: Handler) -> None:
        event = self.event
        event.ghost_text, event.ghost_label = None, handler.plugin
        handler.function(event)
        if event.ghost_text is not None and (ghost := str(event.ghost_text).strip()):
            event.ghost_contributions.append((handler.plugin, ghost[:LONGEST_GHOST_TEXT]))
        event.skip_llm, event.skip_tts = bool(event.skip_llm), bool(event.skip_tts)
        event.stop_propagation = bool(event.stop_propagation)
        try:
            _check(vars(event))
        except ValidationError as error:
            first = error.errors()[0]
            raise HearthError(f"bad event.{first['loc'][0]}: {first['msg']}") from None


def _copied(fields: dict[str, Any]) -> dict[str, Any]:
    """Deep enough for the edits that handlers make; `copy.deepcopy` is fifty times slower."""
    copy = fields.copy()
    for name in ("context_parts", "ghost_contributions", "tools"):
        if fields[name] is not None:
            copy[name] = list(fields[name])
    for name in ("metadata", "arguments"):
        if fields[name] is not None:
            copy[name] = {
                key: value.copy() if type(value) in (dict, list) else value
                for key, value in fields[name].items()
            }
    return copy
