"""Piper's few voices as many people, saying the phrase and other things."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from piper import SynthesisConfig

from appliance.own_phrase.scenes import trimmed
from appliance.own_phrase.wording import WORDS, likeness
from appliance.system.malloc import give_memory_back
from core.base.errors import HearthError
from core.base.sound import SPEECH_RATE, Samples
from core.tts.providers.piper import Piper

_WORDS_A_SENTENCE = 6
_THE_SAME = 0.8
_RAMBLING = 1.6  # times the usual length. Now and then Piper mumbles on after a short text


class Amounts(NamedTuple):
    phrases: int
    parts: int
    sentences: int

    def times(self, share: float) -> "Amounts":
        return Amounts(*(round(share * amount) for amount in self))


@dataclass
class Speech:
    phrases: list[Samples] = field(default_factory=list)
    parts: list[Samples] = field(default_factory=list)
    """Half of the phrase with another word in place of the rest; or words that sound like it."""
    talk: list[Samples] = field(default_factory=list)


def spoken(
    phrase: str,
    amounts: Amounts,
    voices: Sequence[Path],
    chance: Generator,
    progress: Callable[[float], None],
) -> Speech:
    """Only one voice is in memory at a time."""
    speech = Speech()
    script = [
        *((speech.phrases, phrase + mark) for mark in chance.choice([*"..!?,"], amounts.phrases)),
        *((speech.parts, text) for text in _parts(phrase, amounts.parts, chance)),
        *((speech.talk, text) for text in _sentences(phrase, amounts.sentences, chance)),
    ]
    done = 0
    for turn, voice in enumerate(voices):
        piper = Piper(voice)
        for sounds, text in script[turn :: len(voices)]:
            if (sound := _imitated(piper, text, chance)).any():
                sounds.append(trimmed(sound))
            progress((done := done + 1) / len(script))
        del piper
        give_memory_back()
    if not speech.phrases:
        raise HearthError(f"Hearth cannot say “{phrase}”. Spell it as it sounds in English.")
    longest = _RAMBLING * np.median([len(sound) for sound in speech.phrases])
    speech.phrases = [sound for sound in speech.phrases if len(sound) <= longest]
    return speech


def _imitated(piper: Piper, text: str, chance: Generator) -> Samples:
    manner = SynthesisConfig(
        length_scale=chance.uniform(0.8, 1.5),
        noise_scale=chance.uniform(0.4, 0.9),
        noise_w_scale=chance.uniform(0.5, 1.2),
    )
    return piper.imitate(text, str(chance.choice(WORDS["accents"])), manner).at(SPEECH_RATE)


def _other_words(phrase: str) -> list[str]:
    words = dict.fromkeys((*WORDS["common"], *WORDS["things"], *WORDS["others"]))
    return [word for word in words if word.lower() not in phrase.lower().split()]


def _sentences(phrase: str, count: int, chance: Generator) -> Iterator[str]:
    words = chance.permutation(_other_words(phrase))[: count * _WORDS_A_SENTENCE]
    return (" ".join(some) + "." for some in np.array_split(words, count))


def _parts(phrase: str, count: int, chance: Generator) -> Iterator[str]:
    words = phrase.split()
    if len(words) == 1:
        alike = sorted(_other_words(phrase), key=lambda word: -likeness(word, phrase))
        yield from [f"{word}." for word in alike if likeness(word, phrase) < _THE_SAME][:count]
        return
    for other in chance.choice(_other_words(phrase), count):
        kept = words[: len(words) // 2] if chance.random() < 0.5 else words[len(words) // 2 :]
        yield " ".join([*kept, other] if kept[0] == words[0] else [other, *kept]) + "."
