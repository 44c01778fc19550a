"""Turns whatever the microphone delivers into echo-free 16 kHz frames, off the audio thread."""

import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import soxr

from appliance.audio.echo import Echo
from appliance.audio.portaudio import OnBlock
from core.sound import SPEECH_RATE, Samples, from_pcm

FRAME = 512  # what Silero and Porcupine both take
FRAME_S = FRAME / SPEECH_RATE

# Waking threads is most of what idle listening costs, so while idle the blocks go in fours.
_IDLE_BATCH = 4


@dataclass(frozen=True, eq=False)
class Frame:
    samples: Samples
    at: float
    """When it was captured, by `time.monotonic`."""


@dataclass(frozen=True, eq=False)
class Block:
    pcm: bytes
    played: list[Samples]
    """What went to the speaker since the last block."""
    at: float


class Converter:
    """For one open stream."""

    def __init__(self, rate: int, channels: int) -> None:
        self._channels = channels
        self._resampler = None if rate == SPEECH_RATE else soxr.ResampleStream(rate, SPEECH_RATE, 1)
        self._echo = Echo()
        self._partial: Samples = np.zeros(0, np.float32)

    def frames(self, block: Block) -> list[Frame]:
        samples = from_pcm(block.pcm)
        if self._channels > 1:
            samples = samples.reshape(-1, self._channels).mean(axis=1)
        if self._resampler:
            samples = self._resampler.resample_chunk(samples)
        for played in block.played:
            self._echo.expect(played)
        samples = np.concatenate((self._partial, self._echo.cancel(samples)))
        whole = len(samples) // FRAME * FRAME
        self._partial = samples[whole:]
        return [Frame(frame, block.at) for frame in samples[:whole].reshape(-1, FRAME)]


class Microphone:
    def __init__(self, on_frame: Callable[[Frame], None], idle: Callable[[], bool]) -> None:
        self._on_frame = on_frame
        self._idle = idle
        self._played: deque[Samples] = deque(maxlen=32)  # nothing empties it with no microphone
        self._batches: queue.SimpleQueue[tuple[Converter, list[Block]] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="microphone", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._batches.put(None)

    def expect_echo(self, played: Samples) -> None:
        self._played.append(played)

    def connect(self, rate: int, channels: int) -> OnBlock:
        converter = Converter(rate, channels)
        batch: list[Block] = []
        self._played.clear()

        def capture(pcm: bytes, frames: int) -> None:
            # Paired here, so that the two stay in step however far the converting lags.
            played = [self._played.popleft() for _ in range(len(self._played))]
            batch.append(Block(pcm, played, time.monotonic()))
            if len(batch) >= _IDLE_BATCH or not self._idle():
                self._batches.put((converter, batch.copy()))
                batch.clear()

        return capture

    def _run(self) -> None:
        for converter, batch in iter(self._batches.get, None):
            for frame in [frame for block in batch for frame in converter.frames(block)]:
                self._on_frame(frame)
