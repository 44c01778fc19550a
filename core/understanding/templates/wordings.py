"""The ways of asking for one tool, and which tools some misheard words may have been meant for."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import jellyfish
from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    RuleReference,
    Sentence,
    TextChunk,
)
from hassil.intents import SlotList, TextSlotList

from core.language.en.numbers import NUMBER_WORDS
from core.understanding.templates.automaton import AnyOf, Part

_WORD = re.compile(r"[^\W\d_]{4,}")
_NEAREST = 3
# Whisper would write one of a few terms whatever was said, and of very many it heeds none.
_FEWEST_TERMS, _MOST_LETTERS = 9, 300


class Written(NamedTuple):
    """A template, with the rules and lists that it can name."""

    expression: Expression
    rules: dict[str, Sentence]
    lists: dict[str, SlotList]
    part: Part


class Wordings:
    def __init__(self, templates: Sequence[Written]) -> None:
        self._templates = templates
        self.spoken = AnyOf(template.part for template in templates)

    @cached_property
    def sounds(self) -> set[str]:
        chunks = (node.text for node in self._nodes if isinstance(node, TextChunk))
        return _sounds(" ".join((*chunks, *self._terms)))

    def terms_like(self, heard: str) -> list[str]:
        """Values of its lists, if these words hold one. Of too many, those most like the words."""
        if len(self._terms) < _FEWEST_TERMS or not _sounds(" ".join(self._terms)) & _sounds(heard):
            return []
        words = _words(heard)

        def likeness(term: str) -> float:
            pairs = ((ours, theirs) for ours in _words(term) for theirs in words)
            return max((jellyfish.jaro_winkler_similarity(*pair) for pair in pairs), default=0)

        chosen, room = set(), _MOST_LETTERS
        for term in sorted(self._terms, key=likeness, reverse=True):
            if (room := room - len(term)) >= 0:
                chosen.add(term)
        return [term for term in reversed(self._terms) if term in chosen]

    @cached_property
    def _terms(self) -> list[str]:
        """The shortest values that between them hold every word."""
        lists = (node for node in self._nodes if isinstance(node, TextSlotList))
        values = (_first_wording(value.text_in) for one in lists for value in one.values)
        seen: set[str] = set()
        terms = []
        for term in sorted((" ".join(value.split()) for value in values), key=len):
            if new := _words(term) - seen:
                seen |= new
                terms.append(term)
        return terms

    @cached_property
    def _nodes(self) -> list[TextChunk | TextSlotList]:
        seen: set[int] = set()

        def within(node: object, template: Written) -> Iterator[TextChunk | TextSlotList]:
            if id(node) in seen:
                return
            seen.add(id(node))
            match node:
                case TextChunk() | TextSlotList():
                    yield node
                case Group():
                    for item in node.items:
                        yield from within(item, template)
                case RuleReference():
                    yield from within(template.rules[node.rule_name].expression, template)
                case ListReference():
                    yield from within(template.lists.get(node.list_name), template)

        return [node for one in self._templates for node in within(one.expression, one)]


def nearest(tools: Sequence[Wordings], heard: str) -> list[Wordings]:
    """Those with most words in common. A word counts for less, the more tools have it."""
    sounds = _sounds(heard)
    sharers = Counter(sound for tool in tools for sound in tool.sounds & sounds)
    weights = {sound: math.log(1 + len(tools) / count) for sound, count in sharers.items()}

    def in_common(tool: Wordings) -> float:
        return sum(weights[sound] for sound in sorted(tool.sounds & sounds))

    return sorted(filter(in_common, tools), key=in_common, reverse=True)[:_NEAREST]


def _first_wording(node: Expression) -> str:
    match node:
        case TextChunk():
            return node.original_text or node.text
        case Alternative():
            return _first_wording(node.items[0])
        case Group():
            return "".join(map(_first_wording, node.items))
    return ""


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.lower())) - set(NUMBER_WORDS)


def _sounds(text: str) -> set[str]:
    return set(map(jellyfish.metaphone, _words(text)))
