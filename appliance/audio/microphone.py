"""Turns whatever the microphone delivers into echo-free 16 kHz frames, off the audio thread."""

import queue
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import soxr

from appliance.audio.echo import Echo
from appliance.audio.portaudio import OnBlock
from core.sound import SPEECH_RATE, Samples, from_pcm

FRAME = 512  # what Silero and Porcupine both take
FRAME_S = FRAME / SPEECH_RATE


@dataclass(frozen=True, eq=False)
class Frame:
    samples: Samples
    at: float
    """When it was captured, by `time.monotonic`."""


class Microphone:
    def __init__(self, on_frame: Callable[[Frame], None]) -> None:
        self._on_frame = on_frame
        # One queue for both directions, so their order is kept however far this thread lags.
        self._work: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="microphone", daemon=True)
        self._restart()

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._work.put(None)
        self._thread.join()

    def connect(self, rate: int, channels: int) -> OnBlock:
        self._work.put(self._restart)
        resampler = soxr.ResampleStream(rate, SPEECH_RATE, 1)

        def convert(pcm: bytes, at: float) -> None:
            mono = from_pcm(pcm).reshape(-1, channels).mean(axis=1)
            self._hear(mono if rate == SPEECH_RATE else resampler.resample_chunk(mono), at)

        return lambda pcm, _: self._work.put(partial(convert, pcm, time.monotonic()))

    def expect_echo(self, played: Samples) -> None:
        self._work.put(lambda: self._echo.expect(played))

    def _run(self) -> None:
        for work in iter(self._work.get, None):
            work()

    def _restart(self) -> None:
        self._echo = Echo()
        self._partial: Samples = np.zeros(0, np.float32)

    def _hear(self, samples: Samples, at: float) -> None:
        samples = np.concatenate((self._partial, self._echo.cancel(samples)))
        while len(samples) >= FRAME:
            self._on_frame(Frame(samples[:FRAME], at))
            samples = samples[FRAME:]
        self._partial = samples
