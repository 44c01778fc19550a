"""The test that a phrase must pass before it is used: all of waking, on sounds new to it."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from appliance.listening.offline import OfflineWatch
from appliance.own_phrase.phrase import Phrase
from appliance.own_phrase.scenes import Scenes, samples_in
from appliance.own_phrase.voices import Speech
from core.base.errors import HearthError
from core.base.sound import Samples
from core.stt.recogniser import Recogniser

# Piper garbles some. A model from elsewhere may be for another language's way of saying it.
_LEAST_IF_LEARNT, _LEAST_IF_UPLOADED = 0.7, 0.25


def tried(
    phrase: Phrase,
    speech: Speech,
    stt: Recogniser,
    chance: Generator,
    progress: Callable[[float], None],
) -> str:
    """How it did. Raises if that is not well enough."""
    scenes, words, tries = Scenes(speech.talk, chance), phrase.about.phrase, len(speech.phrases)
    is_uploaded = phrase.about.micro is not None

    def wakes(said: Samples) -> bool:
        sound = scenes.heard_clearly(np.pad(said, (samples_in(2), samples_in(1))))
        # Or Whisper would make up for a model of some other phrase.
        engine = phrase.engine("low" if is_uploaded else "normal")
        return bool(OfflineWatch(engine, stt).events(sound))

    outcomes: list[bool] = []
    for said in (sounds := [*speech.phrases, *speech.talk]):
        outcomes.append(wakes(said))
        progress(len(outcomes) / len(sounds))
    woken, mistaken = sum(outcomes[:tries]), sum(outcomes[tries:])
    if mistaken:
        raise HearthError(
            f"“{words}” failed its test: other words woke it too. Try a less ordinary phrase."
        )
    if woken < tries * (_LEAST_IF_UPLOADED if is_uploaded else _LEAST_IF_LEARNT):
        advice = "Is that the model’s phrase?" if is_uploaded else "Spell it as it sounds."
        raise HearthError(f"“{words}” failed its test: it woke {woken} times in {tries}. {advice}")
    return f"In its test it woke {woken} times in {tries}, and never for other words."
