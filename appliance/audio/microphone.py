"""Turns whatever the microphone delivers into echo-free 16 kHz frames."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import soxr

from appliance.audio.devices import BLOCK_S, IDLE_BLOCKS
from appliance.audio.echo import Echo
from appliance.audio.echo_tape import EchoTape
from appliance.audio.gain import Gain
from appliance.audio.levels import turn_down
from appliance.audio.link import Link
from appliance.audio.silence import Silence
from core.base.deadline import in_background
from core.base.faults import Faults
from core.base.sound import SPEECH_RATE, Samples

FRAME = 512  # what Silero and Porcupine both take
FRAME_S = FRAME / SPEECH_RATE
_MOST_STEPS_DOWN = 4  # a blender would clip it at any level


@dataclass(frozen=True, eq=False)
class Frames:
    samples: Samples
    """A row for each frame."""
    at: float
    """When they arrived, by `time.monotonic`."""


class Converter:
    """For one open stream."""

    def __init__(self, rate: int, channels: int, gain: Gain, echo: Echo) -> None:
        self._channels = channels
        self._resampler = None if rate == SPEECH_RATE else soxr.ResampleStream(rate, SPEECH_RATE, 1)
        self._gain = gain
        self._echo = echo
        self._bytes = b""
        self._samples: Samples = np.zeros(0, np.float32)

    def frames(self, pcm: bytes, played: list[Samples]) -> Samples:
        """`pcm` has 32 bits. `played` is what has gone to the speaker since the last call."""
        pcm = self._bytes + pcm
        whole = len(pcm) - len(pcm) % (4 * self._channels)
        samples = np.frombuffer(pcm[:whole], "<i4").astype(np.float32) / np.float32(2**31)
        self._bytes = pcm[whole:]
        if self._channels > 1:
            samples = samples.reshape(-1, self._channels).mean(axis=1)
        if self._resampler:
            samples = self._resampler.resample_chunk(samples)
        for block in played:
            self._echo.expect(block)
        samples = self._echo.cancel(self._gain.centred(samples), self._gain.factor)
        samples = np.concatenate((self._samples, self._gain.applied(samples)))
        whole = len(samples) - len(samples) % FRAME
        self._samples = samples[whole:]
        return samples[:whole].reshape(-1, FRAME)


class Microphone:
    def __init__(
        self,
        on_frames: Callable[[Frames], None],
        idle: Callable[[], bool],
        faults: Faults,
        echo_tape: EchoTape | None,
    ) -> None:
        self.silence: Silence | None = None
        self._echo_tape = echo_tape
        self._on_frames = on_frames
        self._idle = idle
        self._faults = faults
        self._played: deque[Samples] = deque(maxlen=64)  # nothing empties it with no microphone
        self._tape: list[tuple[Samples, Samples]] | None = None

    @property
    def is_taped(self) -> bool:
        return self._tape is not None

    @contextmanager
    def taped(self) -> Iterator[list[tuple[Samples, Samples]]]:
        """Pieces of what is heard, with its echo and no gain, and of what is played meanwhile."""
        self._tape = []
        try:
            yield self._tape
        finally:
            self._tape = None

    def expect_echo(self, played: Samples) -> None:
        self._played.append(played)

    def connect(self, link: Link) -> Callable[[], None]:
        device = link.device
        assert device
        gain = Gain(known_quiet=bool(device.hat and device.hat.quiet))
        converter = Converter(
            link.rate, link.channels, gain, Echo(self._note_pair, self._echo_tape)
        )
        silence = Silence(self._faults, link.rate, link.channels, is_hat=bool(device.hat))
        self.silence = silence
        self._played.clear()

        def step() -> None:
            if self._idle():
                time.sleep(IDLE_BLOCKS * BLOCK_S)
            pcm, at, overloads = link.receive(), time.monotonic(), gain.overloads
            played = [self._played.popleft() for _ in range(len(self._played))]
            self._on_frames(Frames(converter.frames(pcm, played), at))
            silence.note(pcm)
            if overloads < gain.overloads <= _MOST_STEPS_DOWN:
                in_background(lambda: turn_down(device), "levels")

        return step

    def _note_pair(self, heard: Samples, played: Samples) -> None:
        if (tape := self._tape) is not None:
            tape.append((heard, played))
