"""Templates as an automaton, which can tell whether a few words could grow into a command."""

import itertools
import re
from collections.abc import Iterable
from functools import lru_cache, reduce

from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    Permutation,
    RuleReference,
    Sentence,
    TextChunk,
)
from hassil.intents import RangeSlotList, SlotList, TextSlotList
from hassil.parse_expression import parse_sentence

from core.language.data import lexicon
from core.language.en import hearing
from core.understanding.templates.automaton import (
    AnyOf,
    InOrder,
    NotOpeningWith,
    Part,
    Repeated,
    Rests,
    after,
    spelling,
)

FREE = "ǂ"
"""Stands for the words of a free span, such as a list's items. It counts as a letter."""
END = "ǁ"
"""The letter with which every sentence ends: a text that may go on with it is a whole one."""

_NO_LETTER = re.compile(r"[\W_]")
_BETWEEN_WORDS = re.compile(r"[\W_]+|(?<=\d)(?=[^\W_])|(?<=[^\W_])(?=\d)")
_GAP, _SPAN = spelling(" "), spelling(FREE)


def squeezed(text: str) -> str:
    """Letters and digits alone, so that case, spaces and punctuation may be Whisper's own."""
    return _NO_LETTER.sub("", text.lower())


def _words(text: str) -> Part:
    return spelling(_BETWEEN_WORDS.sub(" ", re.sub("['’]", "", text.lower())))


def any_of(phrases: Iterable[str]) -> Part:
    return AnyOf({_words(f" {phrase}") for phrase in phrases})


def spells(part: Part, text: str) -> bool:
    """Whether the text is a whole sentence of `part`."""
    start: Rests = frozenset([(part, spelling(END))])
    return bool(reduce(after, squeezed(text) + END, start))


@lru_cache(maxsize=8)
def one_breath(first: tuple[Part, ...], further: tuple[Part, ...]) -> Part:
    """A sentence of `first`, and any of `further` joined to it, each with its courtesies.

    None opens with a free span: that would let any words through.
    """

    def request(sentences: Iterable[Part]) -> Part:
        spelt = NotOpeningWith(FREE, AnyOf(sentences))
        return InOrder([any_of(hearing.OPENERS), _GAP, spelt, any_of(hearing.CLOSERS)])

    more = Repeated(InOrder([any_of(lexicon["joiners"]), request(further)]))
    return InOrder([request(first), AnyOf([spelling(""), more]), _GAP, spelling(END)])


@lru_cache(maxsize=8)
def addressed(sentences: Part, names: tuple[str, ...]) -> Part:
    """Perhaps after one of Hearth's names: an engine may fire before the wake word is over."""
    return InOrder([any_of(("", *names)), _GAP, sentences])


def trigger(words: str, *, goes_on: bool) -> Part:
    rest = AnyOf([spelling(""), *[_SPAN] * goes_on])
    return InOrder([_words(words), _GAP, rest])


class Grammar:
    """Turns templates into parts that read squeezed text."""

    def __init__(self) -> None:
        self._scopes: dict[tuple[int, ...], _Scope] = {}

    def part(
        self, node: Expression, rules: dict[str, Sentence], lists: dict[str, SlotList]
    ) -> Part:
        names = tuple(map(id, (*rules.values(), *lists.values())))
        return self._scopes.setdefault(names, _Scope(rules, lists, {})).part(node)


class _Scope:
    """The rules and lists that a template can name. Each becomes one part, however often used."""

    def __init__(
        self, rules: dict[str, Sentence], lists: dict[str, SlotList], shared: dict[int, Part]
    ) -> None:
        self._rules, self._lists, self._shared = rules, lists, shared

    def part(self, node: Expression) -> Part:
        match node:
            case TextChunk():
                return _words(node.text)
            case Alternative():
                return AnyOf(map(self.part, node.items))
            case Permutation():
                return AnyOf(map(InOrder, itertools.permutations(map(self.part, node.items))))
            case Group():
                return InOrder(map(self.part, node.items))
            case RuleReference():
                rule = self._rules[node.rule_name]
                return self._once(rule, [rule.expression])
        assert isinstance(node, ListReference)
        match values := self._lists.get(node.list_name):
            case TextSlotList(values=choices):
                return self._once(values, (choice.text_in for choice in choices))
            case RangeSlotList():
                return _BUILT_IN["number"]
            case None:
                return _BUILT_IN.get(node.list_name, _BUILT_IN["number"])
        # Words that a template throws away are not worth listening for.
        return AnyOf([]) if node.slot_name.startswith("_") else _SPAN

    def _once(self, owner: object, choices: Iterable[Expression]) -> Part:
        if id(owner) not in self._shared:
            self._shared[id(owner)] = AnyOf(map(self.part, choices))
        return self._shared[id(owner)]


def _built_in() -> dict[str, Part]:
    rules = {name: parse_sentence(f"({template})") for name, template in hearing.SLOTS.items()}
    parts: dict[int, Part] = {}
    for name, rule in rules.items():
        part = _Scope(rules, {}, parts).part(rule.expression)
        parts[id(rule)] = Repeated(InOrder([part, _GAP])) if name.endswith("s") else part
    return {name: parts[id(rule)] for name, rule in rules.items()}


_BUILT_IN = _built_in()
STOPS = _BUILT_IN["halt"]
