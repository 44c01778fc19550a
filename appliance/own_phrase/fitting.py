"""Fits Whisper's check to the phrase, by what it makes of the phrase and of other talk."""

from contextlib import suppress

import numpy as np

from appliance.own_phrase.scenes import samples_in
from appliance.own_phrase.wording import likeness, tidied
from core.base.cancel import CancelToken
from core.base.errors import HearthError
from core.base.sound import Samples
from core.stt.phrases import FittedCheck
from core.stt.recogniser import Recogniser

# Tuned against bench/wake_phrase.py. Other talk loses about 11 against "computer", and over 15
# against "smart mirror".
_STRICTEST, _LOOSEST, _BELOW_OTHER_TALK = 3.0, 7.0, 6.5
_MEANT_AS_IT, _SAME_SOUNDS = 0.6, 0.75
_WELL_ENOUGH = 0.85
_SCRAP = samples_in(0.8)


def is_the_phrase(stt: Recogniser, said: Samples, phrase: str) -> bool:
    """Leniently: the household may say it in a way of its own."""
    if likeness(_written(stt, said), phrase) >= _MEANT_AS_IT:
        return True
    return _loss(stt, said, phrase) <= _LOOSEST


def fitted(
    stt: Recogniser, phrase: str, sayings: list[Samples], talk: list[Samples]
) -> FittedCheck:
    spelling = _spelling(stt, sayings, phrase)
    scraps = [scrap for said in talk for scrap in (said[:_SCRAP], said[-_SCRAP:])]
    losses = sorted(_loss(stt, scrap, spelling) for scrap in scraps)
    largest = losses[len(losses) // 4] - _BELOW_OTHER_TALK
    return FittedCheck(spelling, min(max(largest, _STRICTEST), _LOOSEST))


def _spelling(stt: Recogniser, sayings: list[Samples], phrase: str) -> str:
    """As typed, unless Whisper often refuses that and takes another more readily."""

    def taken(spelling: str) -> int:
        return sum(_loss(stt, said, spelling) <= _LOOSEST for said in sayings)

    counts = {phrase: taken(phrase)}
    if counts[phrase] >= _WELL_ENOUGH * len(sayings):
        return phrase
    for said in sayings:
        with suppress(HearthError):  # it wrote nothing, or far too much
            written = tidied(_written(stt, said))
            if written not in counts and likeness(written, phrase) >= _SAME_SOUNDS:
                counts[written] = taken(written)
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] > counts[phrase] + 1 else phrase


def _loss(stt: Recogniser, said: Samples, spelling: str) -> float:
    return stt.quick.losses(_framed(said), CancelToken(), [spelling])[0]


def _written(stt: Recogniser, said: Samples) -> str:
    return stt.quick.transcribe(_framed(said), CancelToken())


def _framed(said: Samples) -> Samples:
    return np.pad(said * np.float32(0.1), samples_in(0.2))
