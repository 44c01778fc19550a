"""Takes Hearth's own voice out of what the microphone hears."""

from collections import deque
from collections.abc import Callable

import numpy as np
import soxr
from pywebrtc_audio import EchoCanceller

from appliance.audio.double_talk import DoubleTalk
from appliance.audio.echo_tape import EchoTape, Stages
from appliance.audio.gain import MOST_GAIN
from appliance.audio.mixer import MIXER_RATE
from core.base.sound import SPEECH_RATE, Samples

_STEP = SPEECH_RATE // 100  # WebRTC works 10 ms at a time, and pads anything shorter
_LONGEST_ECHO = SPEECH_RATE
_BACKLOG_WINDOW = 120  # blocks, about two seconds
_LARGEST_BACKLOG = 3 * _STEP
_FAR_TOO_LOW = 4


class Echo:
    """Pairs what was played with what was heard, sample for sample. Not thread-safe."""

    def __init__(
        self,
        on_pair: Callable[[Samples, Samples], None] = lambda *pair: None,
        tape: EchoTape | None = None,
    ) -> None:
        """`on_pair` gets what was heard and what was played, as they are paired."""
        self._on_pair = on_pair
        self._tape = tape or EchoTape()
        self._gain = MOST_GAIN
        self._canceller = EchoCanceller(SPEECH_RATE)
        self._double_talk = DoubleTalk(_STEP)
        self._resampler = soxr.ResampleStream(MIXER_RATE, SPEECH_RATE, 1, quality="LQ")
        self._played: Samples = np.zeros(0, np.float32)
        self._heard: Samples = np.zeros(0, np.float32)
        self._backlogs: deque[int] = deque(maxlen=_BACKLOG_WINDOW)
        self._quiet = _LONGEST_ECHO

    def expect(self, played: Samples) -> None:
        resampled = self._resampler.resample_chunk(played)
        self._played = np.concatenate((self._played, resampled))[-SPEECH_RATE:]

    def cancel(self, heard: Samples, gain: float = 1.0) -> Samples:
        """`gain` is what the microphone needs. It is used here, but left out of the result."""
        heard = np.concatenate((self._heard, heard))
        count = len(heard) // _STEP * _STEP
        near, self._heard = heard[:count], heard[count:]
        if not count:
            return near
        far = np.zeros(count, np.float32)
        played, self._played = self._played[:count], self._played[count:]
        far[: len(played)] = played
        if len(played) < count:
            self._double_talk.delay(len(played) - count)
        self._drop_backlog()
        self._quiet = 0 if far.any() else self._quiet + count
        self._on_pair(near, far)
        # With nothing to cancel, it would still be a third of the cost of idle listening.
        if self._quiet >= _LONGEST_ECHO:
            if gain > _FAR_TOO_LOW * self._gain:
                self._gain = gain
            self._tape.add(Stages(far, near, near, near))
            return near
        # It seldom rises: after each change, the echo's path has to be learnt again.
        self._gain = min(self._gain, gain)
        scale = np.float32(self._gain)
        subtracted, clean = (one / scale for one in self._without_echo(near * scale, far))
        self._tape.add(Stages(far, near, subtracted, clean))
        return clean

    def _without_echo(self, near: Samples, far: Samples) -> tuple[Samples, Samples]:
        subtracted, clean = np.empty_like(near), self._canceller.process(near, far)
        for start in range(0, len(near), _STEP):
            step = slice(start, start + _STEP)
            voice = self._double_talk.voice_in(near[step], far[step], clean[step])
            subtracted[step] = self._double_talk.rest
            if voice is not None:
                clean[step] = voice
        return subtracted, clean

    def _drop_backlog(self) -> None:
        """A sound must reach the canceller before its echo, though two cards' clocks drift."""
        self._backlogs.append(len(self._played))
        if len(self._backlogs) == _BACKLOG_WINDOW and min(self._backlogs) > _LARGEST_BACKLOG:
            self._played = self._played[min(self._backlogs) :]
            self._double_talk.delay(min(self._backlogs))
            self._backlogs.clear()
