"""Which of many tools are near a request, by the words that they share."""

from collections import Counter
from typing import Any

from core.chat.calls import Schema
from core.chat.wording import stems
from core.intents.durations import find_durations

# Up to this many are always shown, so that the prompt stays the same and stays cached.
SHOWN_WHOLE = 12
_NEAREST = 6
_READING_VERBS = frozenset(
    ("get", "list", "read", "show", "check", "search", "find", "lookup", "recall", "convert")
)


def name_of(tool: Schema) -> str:
    return str(tool["function"]["name"])


def parameters_of(tool: Schema) -> dict[str, dict[str, Any]]:
    properties = (tool["function"].get("parameters") or {}).get("properties") or {}
    return {name: spec if isinstance(spec, dict) else {} for name, spec in properties.items()}


def required_of(tool: Schema) -> list[str]:
    return list((tool["function"].get("parameters") or {}).get("required") or [])


def only_reads(tool: Schema) -> bool:
    """By its flag or, since few plugins set one, by the verb in its name."""
    by_name = not _READING_VERBS.isdisjoint(name_of(tool).lower().split("_")[:-1][:2])
    return bool(tool.get("reads_only", by_name))


def words_of(tool: Schema) -> set[str]:
    choices = [choice for spec in parameters_of(tool).values() for choice in spec.get("enum", [])]
    return stems(f"{name_of(tool)} {tool['function'].get('description', '')} {choices}")


def shared_words(tool: Schema, request: str) -> set[str]:
    """A length of time counts as a word, for a tool that takes one."""
    shared = words_of(tool) & stems(request)
    if "seconds" in parameters_of(tool) and find_durations(request):
        shared.add("seconds")
    return shared


def nearest(tools: list[Schema], request: str) -> list[Schema]:
    """All the tools if they are few; else the best matches, in their own order."""
    if len(tools) <= SHOWN_WHOLE:
        return tools
    shared = [shared_words(tool, request[:500]) for tool in tools]
    spread = Counter(word for words in shared for word in words)
    scores = [
        sum((2 if word in stems(name_of(tool)) else 1) / spread[word] for word in words)
        for tool, words in zip(tools, shared, strict=True)
    ]
    best = sorted(range(len(tools)), key=lambda at: -scores[at])[:_NEAREST]
    return [tools[at] for at in sorted(best)]
