"""What somebody wants played, with and without the words around its name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from core.language.data import FOLDER, Words

_KINDS = ("artist", "album", "song", "genre", "playlist")
_WORDS = Words(FOLDER / "wishes.yaml")
_BEFORE = re.compile(rf"({_WORDS.pattern('before', *_KINDS)})(?:[ ,]+|$)", re.IGNORECASE)
_AFTER = re.compile(rf"(?<![ ,])[ ,]+({_WORDS.pattern('after', *_KINDS[1:])})$", re.IGNORECASE)
_PRAISE = re.compile(rf"(?:{_WORDS.pattern('praise')} ?)+", re.IGNORECASE)
_ONLY_AFTER = re.compile(_WORDS.pattern("after"), re.IGNORECASE)
_LONGEST = 200
_MOST_WORDINGS = 16


@dataclass(frozen=True)
class Wish:
    words: str
    """Only the name: "jazz", for "some jazz music". Empty for anything at all."""
    kind: str = ""
    """If it was said: artist, album, song, genre or playlist."""
    wordings: tuple[str, ...] = ()
    """From all that was said down to `words`, since a name may be "Some Nights"."""

    @classmethod
    def of(cls, said: str) -> Self:
        said = " ".join(said[:_LONGEST].split()).strip(' .,!?"“”')
        wordings, kind = [said], ""
        for rest, word in [(said, ""), *_peeled(said, front=True)]:
            kind = _kind_of(word) or kind
            for name, last in [(rest, ""), *_peeled(rest, front=False)]:
                wordings.append(name)
                kind = _kind_of(last) or kind
        words = "" if _ONLY_AFTER.fullmatch(wordings[-1]) else wordings[-1]
        some = [*dict.fromkeys(filter(None, wordings))]
        if kind and not words and not (_kind_of(some[-1].lower()) or _ONLY_AFTER.match(some[-1])):
            words = some[-1]  # "the song Something"
        if _PRAISE.fullmatch(words) and kind != "playlist":
            words = ""
        return cls(words, kind, tuple(some[-_MOST_WORDINGS:]))


def _peeled(text: str, *, front: bool) -> Iterator[tuple[str, str]]:
    """What is left as each word comes off, and that word."""
    while found := _BEFORE.match(text) if front else _AFTER.search(text):
        text = text[found.end() :] if front else text[: found.start()]
        yield text, found[1].lower()


def _kind_of(word: str) -> str:
    return next((kind for kind in _KINDS if word in _WORDS[kind]), "")
