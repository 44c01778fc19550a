"""Learns how the speaker's sound reaches the microphone, so that its echo can be subtracted.

A Kalman filter on blocks of the spectrum (Enzner and Vary's, in partitions). It learns slowly while
somebody talks, with no need to be told that they do.
"""

import numpy as np
from numpy.fft import irfft, rfft

from core.base.sound import Samples

_KEPT = 0.998  # of what it knows, per block: the rest allows for a room that changes
_FIRST_DOUBT, _LEAST_DOUBT = 0.1, 1e-4


class EchoPath:
    def __init__(self, block: int, blocks: int) -> None:
        """It knows of echoes up to `blocks` late."""
        shape = (blocks, block + 1)
        self._block = block
        self._last: Samples = np.zeros(block, np.float32)
        self._played = np.zeros(shape, np.complex64)
        self._power = np.zeros(shape, np.float32)
        self._path = np.zeros(shape, np.complex64)
        self._doubt = np.full(shape, _FIRST_DOUBT, np.float32)
        self._noise = np.zeros(block + 1, np.float32)

    def echo_in(self, heard: Samples, played: Samples) -> Samples:
        block = self._block
        self._played[1:], self._power[1:] = self._played[:-1], self._power[:-1]
        self._played[0] = rfft(np.concatenate((self._last, played)))
        self._power[0] = np.abs(self._played[0]) ** 2
        self._last = played
        echo = irfft((self._path * self._played).sum(axis=0))[block:].astype(np.float32)
        error = rfft(np.concatenate((np.zeros_like(heard), heard - echo)))
        self._noise += 0.2 * (np.abs(error) ** 2 - self._noise)
        gain = self._doubt / ((self._doubt * self._power).sum(axis=0) + 2 * self._noise + 1e-7)
        # Trimming partitions in turn is cheaper, but leaves enough of a ring to pass for "stop".
        step = irfft(gain * self._played.conj() * error)
        self._path += rfft(step[:, :block], 2 * block)
        self._doubt *= _KEPT * (1 - 0.5 * gain * self._power)
        self._doubt += (1 - _KEPT) * (np.abs(self._path) ** 2 + _LEAST_DOUBT)
        return echo

    def doubt(self) -> None:
        """The path has changed: learn as quickly as at first."""
        self._doubt.fill(_FIRST_DOUBT)

    def delay(self, samples: int) -> None:
        """From now on the echo comes this much later, or sooner if it is negative."""
        taps = irfft(self._path)[:, : self._block].ravel()
        taps = np.roll(np.pad(taps, (0, abs(samples))), samples)[: len(taps)]
        self._path[:] = rfft(taps.reshape(-1, self._block), 2 * self._block)
