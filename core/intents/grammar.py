"""Templates as one pattern, which can tell whether a few words could grow into a command."""

import itertools
import re
from collections.abc import Callable
from functools import cached_property

import regex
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
from hassil.intents import SlotList, TextSlotList, WildcardSlotList

from core.intents.slots import BUILT_IN

_NOTHING = "(?!)"
_NO_LETTER = re.compile(r"[\W_]")


def squeezed(text: str) -> str:
    """Letters and digits alone, so that case, spaces and punctuation may be Whisper's own."""
    return _NO_LETTER.sub("", text.lower())


class Grammar:
    """For squeezed text. Wildcards are left out: they would let any words through."""

    def __init__(self) -> None:
        self._templates: list[str] = []
        self._groups: dict[int, str] = {}
        self._definitions: list[str] = []

    def add(self, node: Expression, rules: dict[str, Sentence], lists: dict[str, SlotList]) -> None:
        self._templates.append(self._pattern(node, rules, lists))

    def may_begin(self, squeezed_text: str) -> bool:
        return self._compiled.fullmatch(squeezed_text, partial=True) is not None

    @cached_property
    def _compiled(self) -> regex.Pattern[str]:
        definitions = "".join(self._definitions)
        return regex.compile(f"(?(DEFINE){definitions})(?:{'|'.join(self._templates)})")

    def _once(self, owner: object, pattern: Callable[[], str]) -> str:
        """A call to a named group. Written out at each use, rules take seconds to compile."""
        if id(owner) not in self._groups:
            body = pattern()
            self._groups[id(owner)] = name = f"g{len(self._groups)}"
            self._definitions.append(f"(?P<{name}>{body})")
        return f"(?&{self._groups[id(owner)]})"

    def _pattern(
        self, node: Expression, rules: dict[str, Sentence], lists: dict[str, SlotList]
    ) -> str:
        def each(nodes: list[Expression]) -> list[str]:
            return [self._pattern(item, rules, lists) for item in nodes]

        match node:
            case TextChunk():
                return squeezed(node.text)
            case Alternative():
                return f"(?:{'|'.join(each(node.items))})"
            case Permutation():
                return f"(?:{'|'.join(map(''.join, itertools.permutations(each(node.items))))})"
            case Group():
                return "".join(each(node.items))
            case RuleReference():
                rule = rules[node.rule_name]
                return self._once(rule, lambda: each([rule.expression])[0])
        assert isinstance(node, ListReference)
        match values := lists.get(node.list_name):
            case WildcardSlotList():
                return _NOTHING
            case TextSlotList(values=choices):
                return self._once(values, lambda: "|".join(each([c.text_in for c in choices])))
        slot = BUILT_IN.get("number" if values else node.list_name, BUILT_IN["number"])
        return self._once(slot, lambda: slot.squeezed)
