"""How loud each frame is against the person's own voice.

Silero tells speech from other sound, but lets go a third of a second late in an echoing room, and
cannot tell the person from the radio. Loudness does both. Tuned against bench/hearing.py.
"""

import heapq
import math
from statistics import fmean

from core.sound import Samples

_LOUDEST = 10  # frames; the last of these is the voice's level, so a clatter does not set it
_SYLLABLE_DB, _FAINTEST_DB, _RISE_DB = -10, -22, 7
_NEAR_FRAMES = 7


class Loudness:
    def __init__(self) -> None:
        self._powers: list[float] = []
        self._loudest: list[float] = []
        self._count = 0

    def add(self, frame: Samples) -> None:
        self._powers.append(float(frame.var()) + 1e-12)

    def count_as_voice(self, frames: int = 1) -> None:
        self._count += frames
        self._loudest = heapq.nlargest(_LOUDEST, self._loudest + self._powers[-frames:])

    def forget_voice(self) -> None:
        self._loudest, self._count = [], 0

    @property
    def in_syllable(self) -> bool:
        """The last frame is loud, or is the sudden start of a soft word. An echo only fades."""
        *before, last = self._powers[-5:]
        rising = bool(before) and 10 * math.log10(last / min(before)) > _RISE_DB
        return self._against_voice(last) > (_FAINTEST_DB if rising else _SYLLABLE_DB)

    @property
    def lately_db(self) -> float:
        return self._against_voice(fmean(self._powers[-_NEAR_FRAMES:]))

    def _against_voice(self, power: float) -> float:
        loudest = self._loudest[: self._count // 3 + 1]  # one word has few loud frames
        return 10 * math.log10(power / loudest[-1]) if loudest else math.inf
