"""Whisper's tokens, to be looked up by the letters that they spell."""

from collections import defaultdict
from collections.abc import Sequence

from core.intents.grammar import squeezed

_MARKS = (".", ",", "!", "?", "-", "'")


class Vocabulary:
    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = texts
        self.end = len(texts)
        """The token that ends the text."""
        self._spelling: dict[str, list[int]] = defaultdict(list)
        for token, text in enumerate(texts):
            if (letters := squeezed(text)) or text in _MARKS:
                self._spelling[letters].append(token)

    def starting(self, letters: str) -> list[int]:
        """The tokens that spell a start of `letters`, and punctuation."""
        return [t for n in range(len(letters) + 1) for t in self._spelling.get(letters[:n], ())]
