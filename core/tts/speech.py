"""Speaks a reply chunk by chunk while it is still being written."""

import io
import logging
import queue
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from core.chat.turn import Turn
from core.deadline import in_background
from core.engine import Engine
from core.errors import HearthError
from core.hooks import HookEvent
from core.plugin_host.hook_runner import HookRunner
from core.sound import Sound
from core.tts.chunks import Chunk, Chunker
from core.tts.piper import Piper

log = logging.getLogger(__name__)

CHUNK_DEADLINE_S = 8
LONGEST_CHUNK_S = 300

Play = Callable[[Sound], None]


class Speech:
    """One reply. Synthesis has its own thread, so it never holds up the writer."""

    def __init__(self, engine: Engine[Piper], hooks: HookRunner, turn: Turn, play: Play) -> None:
        self._engine = engine
        self._hooks = hooks
        self._turn = turn
        self._play = play
        self._id = uuid.uuid4().hex
        self._pieces: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._begun = False
        self._voiced: list[str] = []

    @contextmanager
    def streaming(self, played: Callable[[], None]) -> Iterator[Callable[[str], None]]:
        """Yields the function to write to. Leaving waits for synthesis, and then for `played`."""
        synthesis = in_background(self._speak, "speech")
        interrupted = True

        def write(piece: str) -> None:
            if synthesis.done():
                synthesis.result()  # if the voice has failed, do not wait for the rest of the reply
            self._pieces.put(piece)

        try:
            try:
                yield write
            finally:
                self._pieces.put(None)
                synthesis.exception()  # no chunk's hook may fire after the stream's end
            synthesis.result()
            played()
            interrupted = False
        finally:
            if self._begun:
                totals = {
                    "chunk_count": len(self._voiced),
                    "total_chars": len("".join(self._voiced)),
                }
                event = self._event(totals | {"interrupted": interrupted})
                self._hooks.fire("tts_stream_end", event)

    def _chunks(self) -> Iterator[Chunk]:
        chunker = Chunker()
        for piece in iter(self._pieces.get, None):
            yield from chunker.feed(piece)
        yield from chunker.finish()

    def _speak(self) -> None:
        for index, chunk in enumerate(self._chunks()):
            self._turn.cancel.check()
            if index == 0 and not self._begin():
                return
            self._speak_chunk(index, chunk)

    def _begin(self) -> bool:
        voice = self._engine.get(self._turn.cancel).voice
        self._begun = True
        return not self._fire("tts_stream_start", {"voice": voice, "speed": 1.0}).skip_tts

    def _speak_chunk(self, index: int, chunk: Chunk) -> None:
        about = {
            "chunk_index": index,
            "boundary": chunk.boundary,
            "pause_after_ms": chunk.pause_after_ms,
        }
        event = self._fire("tts_chunk_text", about, tts_text=chunk.text)
        text = (event.tts_text or "").strip()
        if event.skip_tts or not text:
            return
        cancel = self._turn.cancel
        sound = self._engine.use(lambda piper: piper.synthesise(text), CHUNK_DEADLINE_S, cancel)
        if edited := self._edited(sound, about | {"chunk_text": text}):
            self._voiced.append(text)
            self._play(edited)
            if chunk.boundary != "end":
                self._play(Sound.silence(chunk.pause_after_ms / 1000, edited.rate))

    def _edited(self, sound: Sound, about: dict[str, Any]) -> Sound | None:
        """The sound as `tts_chunk_audio` leaves it; None if it is withheld."""
        wav = sound.wav()
        audio = {"audio_bytes": wav, "content_type": "audio/wav"}
        event = self._fire("tts_chunk_audio", about | {"audio": audio})
        try:
            content = event.metadata["audio"]["audio_bytes"]
            if event.skip_tts or not content:
                return None
            if content != wav:
                return Sound.decode(io.BytesIO(content), "It", LONGEST_CHUNK_S)
        except (HearthError, KeyError, TypeError) as error:
            log.warning("A plugin's tts_chunk_audio was not used: %s", error)
        return sound

    def _event(self, metadata: dict[str, Any], **fields: Any) -> HookEvent:
        return self._turn.event(metadata={"stream_id": self._id} | metadata, **fields)

    def _fire(self, hook: str, metadata: dict[str, Any], **fields: Any) -> HookEvent:
        return self._hooks.fire(hook, self._event(metadata, **fields), self._turn.cancel)
