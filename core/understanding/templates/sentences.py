"""One plugin's file of templates, and the ways in which they can read a request."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import yaml
from hassil.intents import IntentData, Intents

from core.base.errors import HearthError
from core.understanding.templates.grammar import Grammar
from core.understanding.templates.names import Names, Said
from core.understanding.templates.request import Needs, Request
from core.understanding.templates.template import Compiler, Path, Step, Wildcard, best_path
from core.understanding.templates.wordings import Wordings, Written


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
    runs_to_end: bool = False
    """Its free text takes in what would otherwise be a further command."""
    ask: str = ""
    """The question to put first, if Hearth is unsure."""
    say: str = ""
    """For one of the host's own: the reply."""
    hint: str = field(default="", compare=False)
    """For what was not understood: something more helpful to say than that."""
    takes_tasks: bool = field(default=False, compare=False)
    """As a reader's `Command` says."""
    may_be_worldly: bool = field(default=False, compare=False)
    gives_way: bool = field(default=False, compare=False)
    """The same."""
    has_free_text: bool = field(default=False, compare=False)
    text: str = field(default="", compare=False)
    """The part of the request that it was read from."""


@dataclass(frozen=True)
class Reading:
    match: Match
    spelt_out: int
    """How many of the request's characters no wildcard took."""
    wildcards: int
    gives_way: bool = False

    @property
    def rank(self) -> tuple[int, ...]:
        return self.spelt_out, -self.wildcards, -self.gives_way


@dataclass(frozen=True)
class _Template:
    tool: str
    block: IntentData
    step: Step
    needs: Needs


@dataclass(frozen=True)
class _Parsed:
    skip_words: tuple[str, ...]
    templates: dict[tuple[str, bool], list[_Template]]
    """By topic, and by whether they are a last resort."""
    spoken: dict[str, list[Wordings]]
    """By topic, each tool's sentences, which speech recognition listens for."""
    expected_words: frozenset[str]


class Sentences:
    """Each intent is named after the tool that it calls."""

    def __init__(
        self, plugin: str, source: bytes, supplied: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        """`supplied` has the names for the lists that ask to be."""
        parsed = _parse(source, tuple((k, tuple(names)) for k, names in (supplied or {}).items()))
        self.source = source
        self.plugin, self.skip_words = plugin, parsed.skip_words
        self.spoken, self.expected_words = parsed.spoken, parsed.expected_words
        self._templates = parsed.templates

    @property
    def tools(self) -> set[str]:
        return {template.tool for some in self._templates.values() for template in some}

    def readings(self, request: Request, topic: str, last_resort: bool) -> Iterator[Reading]:
        for template in self._templates.get((topic, last_resort), ()):
            if request.meets(template.needs) and (path := best_path(template.step, request)):
                metadata = template.block.metadata or {}
                arguments = _arguments(template.block, path, request)
                complete = not metadata.get("incomplete")
                runs_on = bool(metadata.get("runs_to_end"))
                match = Match(
                    self.plugin,
                    template.tool,
                    arguments,
                    complete,
                    topic,
                    last_resort,
                    runs_on,
                    has_free_text=bool(path.wildcards),
                )
                spelt_out = len(request.text.strip()) - path.free
                yield Reading(match, spelt_out, path.wildcards, bool(metadata.get("gives_way")))


def _arguments(block: IntentData, path: Path, request: Request) -> dict[str, Any]:
    if name := (block.metadata or {}).get("whole_request"):
        said = [value for _, value in path.slots if isinstance(value, Said)]
        return block.slots | {name: request.respelt(said)}
    slots = block.slots | dict(path.slots)
    return {name: _argument(value) for name, value in slots.items() if not name.startswith("_")}


@lru_cache(maxsize=32)  # most reloads of a plugin leave its sentences as they were
def _parse(source: bytes, supplied: tuple[tuple[str, tuple[str, ...]], ...]) -> _Parsed:
    fields = {"language": "en"} | yaml.load(source, yaml.CSafeLoader)
    wildcards = {
        name: Wildcard(
            re.compile(values["pattern"], re.IGNORECASE) if "pattern" in values else None,
            bool(values.get("to_the_end")),
        )
        for name, values in fields.get("lists", {}).items()
    }
    names = {
        name: Names(name, dict(supplied).get(name, ()))
        for name, values in fields.get("lists", {}).items()
        if values.get("supplied")
    }
    written = {name: v for name, v in fields.get("lists", {}).items() if name not in names}
    whole = Intents.from_dict(fields | {"lists": written})
    whole.slot_lists |= names
    templates, spoken, grammar = defaultdict(list), defaultdict(list), Grammar()
    shared = Compiler(whole.expansion_rules, whole.slot_lists, wildcards)
    for tool, block in ((i.name, block) for i in whole.intents.values() for block in i.data):
        if block.requires_context or block.excludes_context:
            raise HearthError(f"{tool} asks for a context. Use a topic instead")
        rules = whole.expansion_rules | block.expansion_rules
        lists = whole.slot_lists | block.slot_lists
        has_own = block.expansion_rules or block.slot_lists
        compiler = Compiler(rules, lists, wildcards) if has_own else shared
        for sentence in block.sentences:
            step = compiler.step(sentence.expression)
            template = _Template(tool, block, step, compiler.needs(sentence.expression))
            for topic, last_resort in _groups_of(block):
                templates[topic, last_resort].append(template)
                if not last_resort:
                    part = grammar.part(sentence.expression, rules, lists)
                    spoken[topic, tool].append(Written(sentence.expression, rules, lists, part))
    by_topic: dict[str, list[Wordings]] = {}
    for (topic, _), written_ones in spoken.items():
        by_topic.setdefault(topic, []).append(Wordings(written_ones))
    expected = frozenset(fields.get("expected_words", "").split())
    return _Parsed(tuple(whole.skip_words), templates, by_topic, expected)


def _groups_of(block: IntentData) -> list[tuple[str, bool]]:
    metadata = block.metadata or {}
    topics = metadata.get("topic", "")
    last_resort = bool(metadata.get("last_resort"))
    return [(topic, last_resort) for topic in (topics if isinstance(topics, list) else [topics])]


def _argument(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value
