"""Speech to words, by a server such as wyoming-faster-whisper."""

import wave

from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioStart, AudioStop, wav_to_chunks

from core.stt.providers.base import BaseSTTProvider

from .server import Server

_CHUNK_SAMPLES = 4096


class Recogniser(BaseSTTProvider):
    takes_commands = False

    def transcribe_file(self, audio_path: str) -> str:
        with wave.open(audio_path) as file:
            start = AudioStart(file.getframerate(), file.getsampwidth(), file.getnchannels())
            chunks = wav_to_chunks(file, _CHUNK_SAMPLES)
            request = [Transcribe(language="en"), start, *chunks, AudioStop()]
            seconds = file.getnframes() / file.getframerate()
        answer = Server.of("stt").ask(request, "transcript", extra_s=seconds / 2)
        return Transcript.from_event(answer[-1]).text
