"""Other throats, rooms, microphones and noises, all made by code."""

import numpy as np
import soxr
from numpy.random import Generator
from numpy.typing import NDArray

from core.base.sound import SPEECH_RATE, Samples

SLICE = SPEECH_RATE // 50
_BANK_S = 8


def samples_in(seconds: float) -> int:
    return round(seconds * SPEECH_RATE)


def levels_of(sound: Samples) -> Samples:
    """One for each slice."""
    return np.asarray(np.pad(sound, (0, -len(sound) % SLICE)).reshape(-1, SLICE).std(axis=1))


def trimmed(speech: Samples) -> Samples:
    """To where it is within 26 dB of its loudest, and at a level of 1 there."""
    levels = levels_of(speech)
    loud = np.flatnonzero(levels >= 0.05 * levels.max())
    level = np.sqrt(np.mean(levels[loud] ** 2)) + 1e-9
    return np.asarray(speech[loud[0] * SLICE : (loud[-1] + 1) * SLICE] / level, np.float32)


class Scenes:
    def __init__(self, talk: list[Samples], chance: Generator) -> None:
        self._chance = chance
        self._talk = np.concatenate(talk)
        makers = (self._hum, self._clatter, self._clatter, self._tunes)
        self._noises = [make(samples_in(_BANK_S)) for make in makers * 8]

    def another_throat(self, speech: Samples) -> Samples:
        """A larger one is lower and slower."""
        size = np.exp(self._chance.uniform(-0.17, 0.17))
        return np.asarray(soxr.resample(speech, SPEECH_RATE, SPEECH_RATE * size, "QQ"))

    def babble(self, length: int) -> Samples:
        """Scraps of talk, which join into syllables that it never had."""
        scraps, total = [np.zeros(0, np.float32)], 0
        while total < length:
            scrap = self.another_throat(self._stretch(self._talk, self._between(0.15, 0.9)))
            fade = np.minimum(np.arange(len(scrap), dtype=np.float32) / 160, 1)
            scraps.append(scrap * fade * fade[::-1])
            total += len(scrap)
        return np.concatenate(scraps)[:length]

    def heard(self, speech: Samples) -> Samples:
        """Speech at a level of 1, as a microphone somewhere would have it."""
        chance, length = self._chance, len(speech)
        size = 1 << (length + SPEECH_RATE // 2).bit_length()
        spectrum = np.fft.rfft(speech, size) * self._colour(size, 5)
        if chance.random() < 0.6:
            spectrum *= np.fft.rfft(self._room(), size)
        sound = np.fft.irfft(spectrum)[:length]
        sound *= speech.std() / (sound.std() + 1e-9)
        sound += self.noise(length) * _gain(-chance.uniform(0, 30))
        if chance.random() < 0.15:
            sound += self.babble(length) * _gain(-chance.uniform(8, 25))
        return np.asarray(np.clip(sound * _gain(chance.uniform(-46, -14)), -1, 1), np.float32)

    def heard_clearly(self, speech: Samples) -> Samples:
        """Nearby, with the noise 20 dB below."""
        return (speech + self.noise(len(speech)) * _gain(-20)) * np.float32(_gain(-26))

    def noise(self, length: int) -> Samples:
        first, second = (self._noises[n] for n in self._chance.integers(len(self._noises), size=2))
        share = self._chance.random()
        return self._stretch(first, length) * share + self._stretch(second, length) * (1 - share)

    def _between(self, shortest_s: float, longest_s: float) -> int:
        return samples_in(self._chance.uniform(shortest_s, longest_s))

    def _stretch(self, sound: Samples, length: int) -> Samples:
        start = int(self._chance.integers(len(sound)))
        return sound.take(np.arange(start, start + length), mode="wrap")

    def _colour(self, size: int, spread_db: float) -> Samples:
        """A smooth, random gain for each frequency."""
        places = np.linspace(0, 1, size // 2 + 1)
        gains = 10 ** (self._chance.normal(0, spread_db, 8) / 20)
        return np.interp(places, np.linspace(0, 1, 8) ** 2.5, gains).astype(np.float32)

    def _room(self) -> Samples:
        length = self._between(0.15, 0.9)  # to fall by 60 dB
        tail = self._chance.normal(size=length) * np.exp(-6.9 * np.arange(length) / length)
        tail *= _gain(self._chance.uniform(-12, 6)) / np.linalg.norm(tail)
        return np.concatenate([[1], np.zeros(40), tail], dtype=np.float32)

    def _hum(self, length: int) -> Samples:
        """A fan, a tap or a kettle."""
        slope = np.arange(20, length // 2 + 21) ** -self._chance.uniform(0, 0.8)
        spectrum = np.fft.rfft(self._chance.normal(size=length)) * self._colour(length, 8) * slope
        swell = np.interp(np.arange(length), np.linspace(0, length, 30), self._chance.random(30))
        return _levelled(np.fft.irfft(spectrum, length) * (swell + self._chance.uniform(0.2, 2)))

    def _clatter(self, length: int) -> Samples:
        """Things that are struck, and ring."""
        chance, sound = self._chance, self._hum(length) * _gain(self._chance.uniform(-35, -10))
        for start in chance.integers(length, size=chance.integers(10, 60)):
            time = np.arange(min(self._between(0.03, 0.4), length - start)) / SPEECH_RATE
            ring = np.sin(2 * np.pi * np.outer(chance.uniform(300, 7500, 5), time)).mean(axis=0)
            knock = chance.normal(0, chance.random(), len(time)) * np.exp(-time * 60)
            fade = np.exp(-np.linspace(0, 6, len(time)))
            sound[start : start + len(time)] += (ring + knock) * fade * chance.random() * 2
        return _levelled(sound)

    def _tunes(self, length: int) -> Samples:
        chance, sound = self._chance, np.zeros(length, np.float32)
        for start in chance.integers(length, size=40):
            time = np.arange(min(self._between(0.15, 0.8), length - start)) / SPEECH_RATE
            pitches = 110 * 2 ** (chance.integers(36) / 12) * np.arange(1, 7)
            note = chance.random((6, 1)) ** 3 * np.sin(2 * np.pi * np.outer(pitches, time))
            sound[start : start + len(time)] += note.sum(axis=0) * np.linspace(1, 0, len(time))
        return _levelled(sound)


def _gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def _levelled(sound: NDArray[np.floating]) -> Samples:
    return np.asarray(sound / sound.std(), np.float32)
