"""The templates as one pattern, which can tell whether a few words could grow into a command."""

import itertools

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

from core.intents.slots import BUILT_IN, SQUEEZED_NUMBER

_NOTHING = "(?!)"


def squeezed(text: str) -> str:
    """Letters and digits alone, so that case, spaces and punctuation may be Whisper's own."""
    return regex.sub(r"[\W_]", "", text.lower())


def pattern_of(node: Expression, rules: dict[str, Sentence], lists: dict[str, SlotList]) -> str:
    """For squeezed text. Wildcards are left out: they would let any words through."""

    def each(nodes: list[Expression]) -> list[str]:
        return [pattern_of(item, rules, lists) for item in nodes]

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
            return pattern_of(rules[node.rule_name].expression, rules, lists)
        case ListReference() if node.list_name in BUILT_IN.keys() - lists.keys():
            return BUILT_IN[node.list_name].squeezed
        case ListReference():
            values = None if node.is_inline_range else lists[node.list_name]
            if isinstance(values, TextSlotList):
                return f"(?:{'|'.join(each([value.text_in for value in values.values]))})"
            return _NOTHING if isinstance(values, WildcardSlotList) else SQUEEZED_NUMBER
    return _NOTHING
