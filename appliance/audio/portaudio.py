"""PortAudio's devices and streams, through PyAudio."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pyaudio

from appliance.audio.devices import Device, Role
from appliance.audio.mixer import MIXER_RATE
from core.sound import SPEECH_RATE

_BLOCK_S = 0.032
# A stream that falls this far behind is dead, or the process was stalled and its audio is stale.
SILENT_FOR_S = 1.0

OnBlock = Callable[[bytes, int], bytes | None]
"""Takes the recorded bytes (none for a speaker) and the frame count; gives the bytes to play."""
Connect = Callable[[int, int], OnBlock]
"""Takes a stream's rate and channel count."""


class Stream:
    def __init__(
        self,
        audio: pyaudio.PyAudio,
        device: Device,
        role: Role,
        rate: int,
        channels: int,
        connect: Connect,
    ) -> None:
        self.device = device
        self._on_block = connect(rate, channels)
        listens = role is Role.MICROPHONE
        self._beat = time.monotonic()
        self._stream = audio.open(
            rate,
            channels,
            pyaudio.paInt16,
            input=listens,
            output=not listens,
            input_device_index=device.index if listens else None,
            output_device_index=None if listens else device.index,
            frames_per_buffer=round(_BLOCK_S * rate),
            stream_callback=self._callback,
            start=False,
        )
        self._beat = time.monotonic()
        self._stream.start_stream()

    @property
    def alive(self) -> bool:
        """An unplugged device raises nothing: its callbacks just stop."""
        return time.monotonic() - self._beat < SILENT_FOR_S

    def close(self) -> None:
        with suppress(OSError):
            self._stream.close()

    def _callback(
        self, data: bytes | None, frames: int, timing: object, status: int
    ) -> tuple[bytes | None, int]:
        if not self.alive:
            return None, pyaudio.paAbort
        self._beat = time.monotonic()
        return self._on_block(data or b"", frames), pyaudio.paContinue


class PortAudio:
    """The devices as they were when this was made: PortAudio looks for them only once."""

    def __init__(self) -> None:
        with _without_stderr():
            self._audio = pyaudio.PyAudio()
        found = map(self._audio.get_device_info_by_index, range(self._audio.get_device_count()))
        self.devices = [
            Device(
                index=int(info["index"]),
                label=str(info["name"]),
                inputs=int(info["maxInputChannels"]),
                outputs=int(info["maxOutputChannels"]),
                rate=int(info["defaultSampleRate"]),
            )
            for info in found
        ]

    def open(self, devices: list[Device], role: Role, connect: Connect) -> Stream | None:
        """The first of `devices` that opens, in the format that needs least converting."""
        best_rate = SPEECH_RATE if role is Role.MICROPHONE else MIXER_RATE
        for device in devices:
            for rate in dict.fromkeys((best_rate, MIXER_RATE, device.rate)):
                for channels in dict.fromkeys((1, 2, device.channels(role))):
                    with suppress(OSError), _without_stderr():
                        return Stream(self._audio, device, role, rate, channels, connect)
        return None

    def close(self) -> None:
        with suppress(OSError), _without_stderr():
            self._audio.terminate()


@contextmanager
def _without_stderr() -> Iterator[None]:
    """ALSA and JACK print a screenful about every device that is not there."""
    saved = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
