"""One plugin's file of templates, and the ways in which they can read a request."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import yaml
from hassil.intents import Intent, IntentData, Intents, SlotList
from hassil.recognize import RecognizeResult, recognize_ranked

from core.intents.grammar import pattern_of, squeezed


@dataclass(frozen=True)
class Match:
    plugin: str
    tool: str
    arguments: dict[str, Any]
    complete: bool = True
    """False if the template says that more words are likely to follow."""
    topic: str = ""
    """The open topic, if the template belongs to it."""
    last_resort: bool = False


@dataclass(frozen=True)
class Reading:
    match: Match
    spelt_out: int
    """How many of the request's letters and digits no wildcard took."""


class Sentences:
    """Each intent is named after the tool that it calls."""

    def __init__(self, plugin: str, source: bytes) -> None:
        fields = {"language": "en"} | yaml.safe_load(source)
        self.plugin = plugin
        self._patterns = {
            name: re.compile(values["pattern"], re.IGNORECASE)
            for name, values in fields.get("lists", {}).items()
            if "pattern" in values
        }
        whole = Intents.from_dict(fields)
        self._groups: dict[tuple[str, bool], Intents] = {}
        for intent in whole.intents.values():
            for block in intent.data:
                for key in _groups_of(block):
                    group = self._groups.setdefault(key, replace(whole, intents={}))
                    group.intents.setdefault(intent.name, Intent(intent.name)).data.append(block)
        # This also finds a missing list or rule, which hassil would meet only mid-turn.
        self._guides = {key: pattern_of(group) for key, group in self._groups.items()}

    def guide(self, topic: str) -> str | None:
        return self._guides.get((topic, False))

    def readings(
        self, text: str, lists: dict[str, SlotList], topic: str, last_resort: bool
    ) -> Iterator[Reading]:
        group = self._groups.get((topic, last_resort))
        for result in recognize_ranked(text, group, slot_lists=lists) if group else ():
            if self._fits_patterns(result):
                arguments = {
                    name: _argument(entity.value)
                    for name, entity in result.entities.items()
                    if not name.startswith("_")
                }
                free = "".join(e.text for e in result.entities_list if e.is_wildcard)
                complete = not (result.intent_metadata or {}).get("incomplete")
                yield Reading(
                    Match(self.plugin, result.intent.name, arguments, complete, topic, last_resort),
                    len(squeezed(text)) - len(squeezed(free)),
                )

    def _fits_patterns(self, result: RecognizeResult) -> bool:
        return all(
            self._patterns[entity.name].fullmatch(entity.text.strip())
            for entity in result.entities_list
            if entity.name in self._patterns
        )


def _groups_of(block: IntentData) -> list[tuple[str, bool]]:
    metadata = block.metadata or {}
    topics = metadata.get("topic", "")
    last_resort = bool(metadata.get("last_resort"))
    return [(topic, last_resort) for topic in (topics if isinstance(topics, list) else [topics])]


def _argument(value: Any) -> Any:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value.strip() if isinstance(value, str) else value
