"""Whisper's check of a phrase of the owner's, which is fitted to that phrase."""

from dataclasses import dataclass

from core.base.cancel import CancelToken
from core.base.sound import SPEECH_RATE, Samples
from core.stt.recogniser import Recogniser

_MORE_AT_FULL_SCORE, _NEAR_MISS = 2.0, 3.0  # tuned against bench/wake_phrase.py
_OVERRUN = SPEECH_RATE // 4


@dataclass(frozen=True)
class OwnCheck:
    spelling: str
    """Whisper spells a name that it does not know by ear."""
    largest_loss: float
    """Less for a word that it knows well, which it would half hear in anything."""

    def confirms(self, stt: Recogniser, sound: Samples, score: float, cancel: CancelToken) -> bool:
        allowed = self.largest_loss + _MORE_AT_FULL_SCORE * score
        [loss] = stt.quick.losses(sound, cancel, [self.spelling])
        if allowed < loss < allowed + _NEAR_MISS:  # it may end with the start of the command
            [loss] = stt.quick.losses(sound[:-_OVERRUN], cancel, [self.spelling])
        return loss <= allowed
