"""What speech recognition is told to listen for."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from copy import copy
from functools import cache, lru_cache

import jellyfish

from core.language.en import hearing
from core.language.en.numbers import in_digits
from core.understanding.templates.automaton import InOrder, Part, Repeated, Rests, after, openings
from core.understanding.templates.grammar import END, FREE, STOPS, any_of, one_breath, squeezed
from core.understanding.templates.sentences import Match
from core.understanding.templates.wordings import Wordings, nearest

_WORD = re.compile(r"\d+(?:[./:]\d+)*|[^\W\d_]+")


class Guide:
    """For one utterance. A place in the known sentences is all the ways to go on from there."""

    def __init__(
        self,
        sentences: Part,
        expected_words: frozenset[str] = frozenset(),
        read: Callable[[str], list[Match] | None] = lambda text: None,
        tools: Sequence[Wordings] = (),
        further: tuple[Part, ...] = (),
    ) -> None:
        """`read` gives None for words that are no known sentence.

        `tools` are those that a first sentence may be for, and `further` what may be joined to it.
        """
        self._tools, self._further = tools, further
        self.beginning: Rests = frozenset([(sentences,)])
        self.read = cache(read)
        self._expected = _expected(expected_words)

    @classmethod
    def through(cls, phrases: Iterable[str]) -> "Guide":
        """Just these, however they are split into words."""
        return cls(_just(tuple(phrases)))

    def near(self, heard: str) -> tuple["Guide", list[str]]:
        """Through just the few tools that these words are nearest to; and their terms."""
        tools = nearest(self._tools, heard)
        first = (STOPS, *(tool.spoken for tool in tools))
        narrower = copy(self)
        narrower.beginning = frozenset([(one_breath(first, self._further),)])
        return narrower, next(filter(None, (tool.terms_like(heard) for tool in tools)), [])

    def into_expected(self, place: Rests) -> Rests:
        """The place at the start of a wildcard that holds nothing but expected words."""
        return _preceded(self._expected, onward(place, FREE))

    def meaning(self, text: str) -> Hashable | None:
        """Equal for sentences that would have the same effect, however their words are spelt."""
        if (commands := self.read(text)) is None:
            return None
        calls = [(c.tool, {(k, sounds(str(v))) for k, v in c.arguments.items()}) for c in commands]
        return tuple((tool, frozenset(arguments)) for tool, arguments in calls) or sounds(text)


def onward(place: Rests, letters: str) -> Rests:
    """Empty if no known sentence goes on like that."""
    for letter in letters:
        if letter not in next_letters(place):
            return frozenset()
        place = _after(place, letter)
    return place


def sounds(text: str) -> str:
    """Roughly how it is said: "Anne" is "Ann" and "two" is "2", but "buns" are not "beans"."""
    return "".join(map(_sound, _WORD.findall(re.sub("['’]", "", in_digits(text)))))


def _sound(word: str) -> str:
    vowels = re.sub(r"[^aeiou]|(?<=\w\w)e$", "", word.replace("y", "i"))
    return jellyfish.metaphone(word) + vowels if word.isalpha() else word


# A place can be large. With more of them kept, Python's collector stalls the sound.
@lru_cache(maxsize=1024)
def _after(place: Rests, letter: str) -> Rests:
    if letter == " ":
        return frozenset(rest for rest in place if " " in openings([rest]))
    return after(place, letter)


next_letters = lru_cache(maxsize=1024)(openings)


@lru_cache(maxsize=8)
def _just(phrases: tuple[str, ...]) -> Part:
    return any_of(" ".join(squeezed(phrase) + END) for phrase in phrases)


@lru_cache(maxsize=4)
def _expected(words: frozenset[str]) -> Part:
    word = any_of(filter(squeezed, words))
    return Repeated(InOrder([any_of(hearing.BEFORE_EXPECTED), word]))


@lru_cache(maxsize=32)
def _preceded(part: Part, place: Rests) -> Rests:
    return frozenset((part, *rest) for rest in place)
