"""Many scenes as the embedding hears them, and the moments at which the phrase has just ended."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from appliance.listening.embedding import STEP_S, Embedding, Floats
from appliance.own_phrase.scenes import Scenes, samples_in
from appliance.own_phrase.voices import Speech
from core.base.sound import SPEECH_RATE, Samples

_RECORDED_SHARE = 0.3
_JUST_ENDED_S, _LONG_OVER_S = (0.04, 0.24), 0.6
_HALF_SAID = 0.6
_AFTER_S = 0.7


@dataclass(frozen=True)
class Lessons:
    rows: Floats
    yes: NDArray[np.intp]
    no: NDArray[np.intp]
    """Rows that are in neither are too near to call."""


def lessons(
    speech: Speech,
    recorded: list[Samples],
    rounds: int,
    chance: Generator,
    progress: Callable[[float], None],
) -> Lessons:
    """Each round has a scene with the phrase, and one without."""
    scenes, embedding = Scenes(speech.talk, chance), Embedding()
    rows, labels = [], []

    def add(said: Samples, *, is_phrase: bool = False) -> None:
        sound, start_s = _in_context(said, scenes, chance)
        rows.append(embedding.of(scenes.heard(sound)))
        since_start = (1 + np.arange(len(rows[-1]))) * STEP_S - start_s
        seconds = len(said) / SPEECH_RATE
        labels.append(_labels(since_start, seconds) if is_phrase else np.zeros(len(rows[-1])))

    def one_of(sounds: list[Samples]) -> Samples:
        return scenes.another_throat(sounds[chance.integers(len(sounds))])

    for done in range(rounds):
        is_recorded = recorded and chance.random() < _RECORDED_SHARE
        add(one_of(recorded if is_recorded else speech.phrases), is_phrase=True)
        match done % 6:
            case 0:
                add(one_of(speech.parts))
            case 1 | 2:
                add(one_of(speech.talk))
            case 3 | 4:
                add(scenes.babble(samples_in(3)))
            case 5:
                add(scenes.noise(samples_in(1)))
        progress((done + 1) / rounds)
    label = np.concatenate(labels)
    return Lessons(np.concatenate(rows), np.flatnonzero(label == 1), np.flatnonzero(label == 0))


def _in_context(said: Samples, scenes: Scenes, chance: Generator) -> tuple[Samples, float]:
    """Perhaps with talk before it or a command after it, in whole steps; and when it starts."""
    before, after = samples_in(chance.uniform(0.4, 1.0)), samples_in(_AFTER_S)
    after += -(before + len(said) + after) % samples_in(STEP_S)
    sound = np.pad(said, (before, after))
    if chance.random() < 0.2:
        length = before - samples_in(chance.uniform(0.05, 0.3))
        sound[:length] = scenes.babble(length)
    if chance.random() < 0.4:
        length = after - samples_in(chance.uniform(0, 0.3))
        sound[-length:] = scenes.babble(length)
    return sound, before / SPEECH_RATE


def _labels(since_start: NDArray[np.float64], seconds: float) -> NDArray[np.int64]:
    since_end = since_start - seconds
    yes = (since_end >= _JUST_ENDED_S[0]) & (since_end <= _JUST_ENDED_S[1])
    no = (since_start < _HALF_SAID * seconds) | (since_end > _LONG_OVER_S)
    return np.select([yes, no], [1, 0], -1)
