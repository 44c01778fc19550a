"""Words to sound, by a server such as wyoming-piper."""

import io
import wave
from typing import Any

from wyoming.audio import AudioChunk
from wyoming.tts import Synthesize, SynthesizeVoice

from core import hearth
from core.tts.providers.base import BaseTTSProvider

from .server import Server, settings


class Voice(BaseTTSProvider):
    audio_content_type = "audio/wav"
    SPEED_MIN = SPEED_MAX = 1.0  # the protocol has no speed

    def __init__(self) -> None:
        self.on_settings_saved()

    def on_settings_saved(self, *_: object) -> None:
        self.takes_commands = settings().get("one_voice") is True

    def generate(self, text: str, voice: str, speed: float, **kwargs: Any) -> bytes:
        server = Server.of("tts")
        request = Synthesize(hearth.pronounce(text), SynthesizeVoice(voice) if voice else None)
        answer = server.ask([request], "audio-stop")
        chunks = [AudioChunk.from_event(e) for e in answer if AudioChunk.is_type(e.type)]
        if not chunks:
            raise hearth.HearthError(f"{server} sent no sound.")
        with wave.open(buffer := io.BytesIO(), "wb") as file:
            file.setparams((chunks[0].channels, chunks[0].width, chunks[0].rate, 0, "NONE", ""))
            file.writeframes(b"".join(chunk.audio for chunk in chunks))
        return buffer.getvalue()

    def list_voices(self) -> list[dict[str, Any]]:
        """Those that speak English, as Hearth does."""
        return [
            {"voice_id": voice.name, "name": voice.description or voice.name}
            for program in Server.of("tts").describe().tts
            for voice in program.voices
            if any(language.lower().startswith("en") for language in voice.languages)
        ]
