"""Whether a sound is a wake word, or "stop". Tuned against bench/wake.py."""

from dataclasses import dataclass

import numpy as np

from core.base.cancel import CancelToken
from core.base.sound import SPEECH_RATE, Samples
from core.stt.recogniser import Recogniser
from core.understanding.templates.guide import Guide

# Whisper knows few of these names, and spells them by ear.
_SPELLINGS = {
    "Okay Nabu": [f"{ok} {name}" for ok in ("okay", "ok") for name in ("nabu", "naboo", "nabo")],
    "Hey Mycroft": ["hey mycroft", "hey microft", "hey mikecroft"],
}
_STOPS = ["stop", "stop it", "stop stop", "stop that", "okay stop", "please stop", "stop please"]
# Whisper is seldom sure of one short word, so it is enough that "stop" beats those like it.
# "Start" is not among them: Whisper writes it for a "stop" with a soft end.
_LIKE_STOP = ["up", "off", "on", "top", "shop", "step", "stuff", "stove", "spot", "drop", "chop"]
_LIKE_STOP += ["done", "is done", "it's done"]  # a ring's own words, before its echo is learnt
_POSSIBLE_STOP = 3.5
# The higher the engine's score, the less Whisper must agree. Other words that the engines
# mistake lose 8 or more against "Alexa", and more against the longer phrases.
_LARGEST_LOSS, _MORE_PER_LETTER, _MORE_AT_FULL_SCORE, _NEAR_MISS = 3.3, 0.4, 3.0, 10.0
_FITTED_MORE, _FITTED_NEAR = 2.0, 3.0  # tuned against bench/wake_phrase.py
_OVERRUN = SPEECH_RATE // 4


def seconds_to_say(phrase: str) -> float:
    """With no time to spare, in which Whisper would write down the radio's words first."""
    return 0.7 + 0.05 * len(phrase)


@dataclass(frozen=True)
class UsualCheck:
    spelling: str

    def confirms(self, stt: Recogniser, sound: Samples, score: float, cancel: CancelToken) -> bool:
        allowed = _LARGEST_LOSS + _MORE_PER_LETTER * len(self.spelling)
        allowed += _MORE_AT_FULL_SCORE * score
        spellings = _SPELLINGS.get(self.spelling, [self.spelling])
        return _says(stt, sound, spellings, (allowed, _NEAR_MISS), cancel)


@dataclass(frozen=True)
class FittedCheck:
    """For a phrase that was learnt on the device."""

    spelling: str
    """Whisper spells a name that it does not know by ear."""
    largest_loss: float
    """Less for a word that it knows well, which it would half hear in anything."""

    def confirms(self, stt: Recogniser, sound: Samples, score: float, cancel: CancelToken) -> bool:
        allowed = self.largest_loss + _FITTED_MORE * score
        return _says(stt, sound, [self.spelling], (allowed, allowed + _FITTED_NEAR), cancel)


def _says(
    stt: Recogniser,
    sound: Samples,
    spellings: list[str],
    near_miss: tuple[float, float],
    cancel: CancelToken,
) -> bool:
    allowed, hopeless = near_miss
    [loss] = stt.quick.losses(sound, cancel, spellings)
    if allowed < loss < hopeless:  # it may end with the start of the command
        [loss] = stt.quick.losses(sound[:-_OVERRUN], cancel, spellings)
    return loss <= allowed


def says_stop(stt: Recogniser, word: Samples, cancel: CancelToken) -> bool:
    loss, of_others = stt.quick.losses(_framed(word), cancel, _STOPS, _LIKE_STOP)
    return loss < min(of_others, _POSSIBLE_STOP)


def holds_stop(stt: Recogniser, speech: Samples, cancel: CancelToken) -> bool:
    """Whether the word is anywhere among others."""
    return _STOPS[0] in stt.quick.hear(_framed(speech), cancel, Guide.through(_STOPS)).text.lower()


def _framed(sound: Samples) -> Samples:
    """Whisper hears this better."""
    return np.pad(sound / (2 * np.abs(sound).max()), SPEECH_RATE * 3 // 10)
