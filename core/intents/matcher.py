"""Finds the tool call that a sentence means, from plugins' hassil templates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from hassil.intents import Intents, SlotList, TextSlotList
from hassil.recognize import RecognizeResult, recognize_ranked

from core.intents.durations import duration_spans
from core.intents.tidy import plain_spelling, tidy

# Wildcards take seconds on long awkward lines, and nobody speaks a command this long.
LONGEST_COMMAND = 300

_STOP = re.compile(
    r"(?:stop|stop it|stop that|cancel|quiet|be quiet|shut up|enough|that's enough|"
    r"never ?mind|forget it|stop (?:ringing|talking))",
    re.IGNORECASE,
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
        self._check_references()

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

    def _check_references(self) -> None:
        """hassil meets a missing list or rule only while matching, which would spoil a turn."""
        for intent in self._intents.intents.values():
            for data in intent.data:
                rules = self._intents.expansion_rules | data.expansion_rules
                lists = {"duration", *self._intents.slot_lists, *data.slot_lists}
                text = " ".join([*data.sentence_texts, *(r.text or "" for r in rules.values())])
                missing = {*re.findall(r"<(\w+)>", text)} - rules.keys()
                missing |= {*re.findall(r"\{([a-zA-Z_]\w*)", text)} - lists
                if missing or not data.sentences:
                    raise ValueError(f"{intent.name} lacks {', '.join(missing) or 'sentences'}")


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

    def match(self, text: str) -> Match | None:
        if len(text) > LONGEST_COMMAND:
            return None
        request = tidy(text)
        if _STOP.fullmatch(request):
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
