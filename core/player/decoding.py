"""From a file's bytes to 48 kHz stereo, a tenth of a second at a time."""

import io
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.base.errors import HearthError
from core.language.data import say
from core.player.tracks import Readable

if TYPE_CHECKING:
    import av

RATE = 48_000
_PIECE = RATE // 10
_MOST_BAD_PACKETS = 200  # in a row: some five seconds
_RUN_UP_S = 0.2  # before a seek's target, since a frame may lean on those before it
_OPTIONS = {
    # Whatever the bytes say, FFmpeg opens nothing by itself, and reads no kind of playlist.
    "protocol_whitelist": "none",
    "format_whitelist": "aac,aiff,asf,flac,loas,matroska,mov,mp3,mpegts,ogg,wav",
    "analyzeduration": "500000",  # microseconds of a stream that pass before it plays
}
# Left to itself, FFmpeg would take 8 seconds or more of a broadcast to be sure what it is.
_LIVE_OPTIONS = {"formatprobesize": "16384"}


class NotAudio(HearthError):
    def __init__(self) -> None:
        super().__init__(say("not_audio"))


class Decoded(NamedTuple):
    samples: NDArray[np.int16]
    """A row for each instant."""
    at: float
    length: float | None


def decoded(file: Readable, start: float, *, live: bool) -> Iterator[Decoded]:
    """Raises what the file raised, or `NotAudio`."""
    import av  # slow to import

    source = _Source(file, live)
    try:
        with _opened(source, live) as container:
            yield from _pieces(container, start, source)
    except (av.FFmpegError, IndexError, ValueError) as error:
        raise source.error or NotAudio() from error
    if source.error:
        raise source.error


def _opened(source: "_Source", live: bool) -> "av.container.InputContainer":
    """A broadcast is joined in the middle of a frame, and MP3 has no mark to be known by there."""
    import av

    options = _OPTIONS | (_LIVE_OPTIONS if live else {})
    try:
        return av.open(source, "r", options=options, metadata_errors="ignore")
    except av.FFmpegError:
        if not live or source.error:
            raise
    return av.open(source, "r", "mp3", options=options, metadata_errors="ignore")


class _Source:
    """Has no name for FFmpeg to guess by, and keeps the file's errors out of its C code."""

    def __init__(self, file: Any, live: bool) -> None:
        self.error: Exception | None = None
        self.can_seek = not live and hasattr(file, "seekable") and file.seekable()
        self._file = file

    def seekable(self) -> bool:
        return bool(self.can_seek)

    def read(self, size: int) -> bytes:
        try:
            return b"" if self.error else bytes(self._file.read(size) or b"")
        except Exception as error:  # noqa: BLE001 (raised again once FFmpeg has returned)
            self.error = error
            return b""

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        with suppress(Exception):  # a broken file's index can point anywhere
            self._file.seek(offset, whence)
            return self.tell()
        return -1

    def tell(self) -> int:
        return int(self._file.tell())


def _pieces(
    container: "av.container.InputContainer", start: float, source: _Source
) -> Iterator[Decoded]:
    import av

    stream = container.streams.audio[0]
    length = container.duration / av.time_base if container.duration else None
    origin = (container.start_time or 0) / av.time_base
    sought = source.can_seek and start > _RUN_UP_S
    if sought:
        if length and start >= length:
            return
        container.seek(round((origin + start - _RUN_UP_S) * av.time_base))
    done = None if sought else 0
    for frame in _converted(_frames(container, stream)):
        if done is None:
            done = round((start if frame.time is None else frame.time - origin) * RATE)
        early = max(round(start * RATE) - done, 0)
        samples = frame.to_ndarray().reshape(-1, 2)[early:].astype(np.int16)
        if len(samples):
            yield Decoded(samples, (done + early) / RATE, length)
        done += frame.samples
    if not done and not start:
        raise source.error or NotAudio()


def _frames(
    container: "av.container.InputContainer", stream: "av.AudioStream"
) -> Iterator["av.AudioFrame"]:
    """A scratch costs its own packets, and not the rest of the track."""
    import av

    bad = 0
    for packet in container.demux(stream):
        try:
            yield from packet.decode()
            bad = 0
        except av.FFmpegError:
            if (bad := bad + 1) > _MOST_BAD_PACKETS:
                raise


def _converted(frames: Iterator["av.AudioFrame"]) -> Iterator["av.AudioFrame"]:
    """A stream may change its rate or its channels between songs."""
    import av

    resampler, form = av.AudioResampler(), None
    for frame in frames:
        if form != (form := (frame.format.name, frame.layout.name, frame.sample_rate)):
            yield from resampler.resample(None)
            resampler = av.AudioResampler("s16", "stereo", RATE, _PIECE)
        yield from resampler.resample(frame)
    yield from resampler.resample(None)
