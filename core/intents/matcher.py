"""Finds the tool call that a sentence means, from plugins' hassil templates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import regex
import yaml
from hassil.intents import Intents, SlotList, TextSlotList
from hassil.recognize import RecognizeResult, recognize_ranked

from core.intents.durations import duration_spans
from core.intents.grammar import pattern_of, squeezed
from core.intents.tidy import plain_spelling, tidy

# Wildcards take seconds on long awkward lines, and nobody speaks a command this long.
LONGEST_COMMAND = 300

_STOP = (  # of squeezed text
    "(?:stop)+(?:it|that|ringing|talking)?|(?:stop|turnoff)the(?:alarm|ringing)|cancel"
    "|(?:be)?quiet|shutup|(?:thats)?enough|nevermind|forgetit"
)


@dataclass(frozen=True)
class Match:
    plugin: str
    tool: str
    arguments: dict[str, Any]
    complete: bool = True
    """False if the template says that more words are likely to follow."""


STOP = Match("hearth", "stop", {})
"""Stopping belongs to the host, so that no plugin can get in its way."""


class Sentences:
    """One file of templates. Each intent is named after the tool that it calls."""

    def __init__(self, plugin: str, path: Path) -> None:
        source = {"language": "en"} | yaml.safe_load(path.read_bytes())
        self._plugin = plugin
        self._intents = Intents.from_dict(source)
        self._patterns = {
            name: re.compile(values["pattern"], re.IGNORECASE)
            for name, values in source.get("lists", {}).items()
            if "pattern" in values
        }
        # This also finds a missing list or rule, which hassil would meet only mid-turn.
        self.pattern = pattern_of(self._intents)

    def results(self, text: str, lists: dict[str, SlotList]) -> Iterator[tuple[int, Match]]:
        """Each way to read `text`, with the number of characters that a template spelt out."""
        for result in recognize_ranked(text, self._intents, slot_lists=lists):
            if self._fits_patterns(result):
                arguments = {
                    name: _argument(entity.value)
                    for name, entity in result.entities.items()
                    if not name.startswith("_")
                }
                free = sum(len(e.text) for e in result.entities_list if e.is_wildcard)
                complete = not (result.intent_metadata or {}).get("incomplete")
                yield len(text) - free, Match(self._plugin, result.intent.name, arguments, complete)

    def _fits_patterns(self, result: RecognizeResult) -> bool:
        return all(
            self._patterns[entity.name].fullmatch(entity.text.strip())
            for entity in result.entities_list
            if entity.name in self._patterns
        )


def _argument(value: Any) -> Any:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value.strip() if isinstance(value, str) else value


class Matcher:
    """Matching has no side effects, so it may run while the person is still speaking."""

    def __init__(self) -> None:
        self._files: list[Sentences] = []

    def add(self, sentences: Sentences) -> None:
        self._files.append(sentences)
        self.__dict__.pop("_commands", None)

    @cached_property
    def _commands(self) -> regex.Pattern[str]:
        return regex.compile("|".join((_STOP, *(file.pattern for file in self._files))))

    def may_begin(self, text: str) -> bool:
        return self._commands.fullmatch(squeezed(text), partial=True) is not None

    def knows(self, text: str) -> bool:
        return self.match(text) is not None

    def match(self, text: str) -> Match | None:
        if len(text) > LONGEST_COMMAND:
            return None
        request = tidy(text)
        if re.fullmatch(_STOP, squeezed(request)):
            return STOP
        durations = TextSlotList.from_tuples(duration_spans(text), allow_template=False)
        # A template may spell out what looks like padding: "what's on now".
        for wording in dict.fromkeys((request, plain_spelling(text))):
            found = [
                result
                for file in self._files
                for result in file.results(wording, {"duration": durations})
            ]
            if found:
                return max(found, key=lambda result: result[0])[1]
        return None
