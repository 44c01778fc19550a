"""Calls the handlers of a hook in order, none of which can spoil or stall the turn."""

import copy
from bisect import insort
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from core.cancel import CancelToken
from core.config import Config
from core.hooks import HookEvent
from core.plugin_host.guard import Guard, PluginFailed

HOOK_DEADLINE_S = 2
LONGEST_GHOST_TEXT = 2048

# The host acts on these, so rubbish in one is its plugin's fault and not the turn's end.
_CHECKED: dict[str, TypeAdapter[Any]] = {
    name: TypeAdapter(get_type_hints(HookEvent)[name])
    for name in ("input", "response", "context_parts", "metadata", "arguments", "tools", "tts_text")
}


@dataclass(frozen=True)
class Handler:
    plugin: str
    priority: int
    function: Callable[[HookEvent], object]


class HookRunner:
    def __init__(self, guard: Guard, config: Config) -> None:
        self._guard = guard
        self._config = config
        self._handlers: defaultdict[str, list[Handler]] = defaultdict(list)

    def register(self, hook: str, handler: Handler) -> None:
        insort(self._handlers[hook], handler, key=lambda entry: entry.priority)

    def has_handlers(self, hook: str) -> bool:
        return bool(self._handlers[hook])

    def fire(self, hook: str, event: HookEvent, cancel: CancelToken | None = None) -> HookEvent:
        """The event as the handlers left it. The edits of one that fails or is late are lost."""
        event.config = self._config
        for handler in self._handlers[hook]:
            with suppress(PluginFailed):
                work = partial(self._run_on_copy, handler, event)
                event = self._guard.call(handler.plugin, hook, work, HOOK_DEADLINE_S, cancel)
            if event.stop_propagation:
                break
        return event

    def _run_on_copy(self, handler: Handler, original: HookEvent) -> HookEvent:
        event = copy.deepcopy(original, {id(self._config): self._config})
        event.ghost_text, event.ghost_label = None, handler.plugin
        handler.function(event)
        for name, adapter in _CHECKED.items():
            adapter.validate_python(getattr(event, name), strict=True)
        if ghost := str(event.ghost_text or "").strip()[:LONGEST_GHOST_TEXT]:
            event.ghost_contributions.append((handler.plugin, ghost))
        return event
