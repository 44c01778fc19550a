"""The plugin's words and replies, and words as the book compares them."""

import re
from functools import cache, lru_cache

from core import hearth

WORDS, say = hearth.words(__file__), hearth.replies(__file__)
any_of = WORDS.any_of
WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")


def paired(name: str) -> dict[str, str]:
    """A list whose entries read "this = that"."""
    return dict(entry.split(" = ") for entry in WORDS[name])


def terms(text: str) -> list[str]:
    """Its telling words, in one spelling: "the Lasagna" and "lasagne" give the same."""
    same, others = _synonyms()
    text = others.sub(lambda found: same[found[0]], text.lower().replace("-", " "))
    return [term for word in WORD.findall(text) if (term := _term(word))]


@cache
def _synonyms() -> tuple[dict[str, str], re.Pattern[str]]:
    same = paired("synonyms")
    return same, re.compile(rf"\b(?:{'|'.join(sorted(same, key=len, reverse=True))})(?=(?:e?s)?\b)")


@lru_cache(maxsize=4096)
def _term(word: str) -> str:
    return "" if word in WORDS["no_part_of_a_name"] else next(iter(hearth.stems(word)), "")
