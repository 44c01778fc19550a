"""What was said, with what Whisper writes but nobody said taken out."""

import re
from dataclasses import dataclass

_SOUND_NOTE = re.compile(r"\[[^\]]*\]?|\([^)]*\)?|\*[^*]*\*?|[♪♫]|^\s*(?:>>|-(?=\s))")


@dataclass(frozen=True)
class Transcript:
    text: str
    took_ms: int


def words_in(transcript: str) -> str:
    """Without notes such as "[Music]" and a short context's echoes; empty if no word is left."""
    words = _SOUND_NOTE.sub(" ", transcript).split()
    keys = [re.sub(r"\W", "", word.lower()) for word in words]
    if not any(keys):
        return ""
    return " ".join(words[: _period(keys)])


def _period(keys: list[str]) -> int:
    """The length of the phrase that `keys` says again and again, perhaps cut off at the end."""
    for length in range(1, len(keys)):
        repeated = len(keys) - length
        if repeated >= min(length, 3) and keys[length:] == keys[:repeated]:
            return length
    return len(keys)
