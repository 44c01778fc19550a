"""Hands the mixer's sound to the speaker in the format that it opened with."""

from collections.abc import Callable

import numpy as np
import soxr

from appliance.audio.mixer import MIXER_RATE, Mixer
from appliance.audio.portaudio import OnBlock
from core.sound import Samples, to_pcm


class Speaker:
    def __init__(self, mixer: Mixer, on_played: Callable[[Samples], None]) -> None:
        self._mixer = mixer
        self._on_played = on_played

    def connect(self, rate: int, channels: int) -> OnBlock:
        source = self._pull if rate == MIXER_RATE else self._resampled(rate)

        def play(_: bytes, frames: int) -> bytes:
            block = source(frames)
            if not np.count_nonzero(block):
                return bytes(2 * channels * frames)
            return to_pcm(np.repeat(block, channels))

        return play

    def _pull(self, frames: int) -> Samples:
        played, echoing = self._mixer.pull(frames)
        self._on_played(echoing)
        return played

    def _resampled(self, rate: int) -> Callable[[int], Samples]:
        resampler = soxr.ResampleStream(MIXER_RATE, rate, 1)
        ready: Samples = np.zeros(0, np.float32)

        def pull(frames: int) -> Samples:
            nonlocal ready
            while len(ready) < frames:
                ready = np.append(ready, resampler.resample_chunk(self._pull(frames)))
            block, ready = ready[:frames], ready[frames:]
            return block

        return pull
