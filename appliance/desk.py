"""Turns that do not come through the microphone: the command line's, and the HTTP API's."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from appliance.listening.transcriber import Transcriber
from core.chat.assistant import Assistant, Say
from core.chat.turn import KITCHEN, Turn, checked_chat_name, checked_message
from core.sound import SPEECH_RATE, Sound
from core.tts.voice import Voice


@dataclass(frozen=True)
class Answer:
    turn: dict[str, Any]
    wav: bytes | None = None


class Desk:
    def __init__(self, assistant: Assistant, transcriber: Transcriber, voice: Voice) -> None:
        self._assistant = assistant
        self._transcriber = transcriber
        self._voice = voice

    def ask(self, request: str | Sound, chat: str = KITCHEN, *, speak: bool = False) -> Answer:
        """Answer typed or recorded words. With `speak`, the reply comes as a WAV file too."""
        turn = Turn(chat=checked_chat_name(chat))
        if isinstance(request, str):
            turn.heard = checked_message(request)
        if not speak:
            self._answer(request, turn, lambda piece: None)
            return Answer(turn.public())
        self._voice.check()  # before the turn has done anything that a retry would repeat
        sounds: list[Sound] = []
        with self._voice.speech(turn, sounds.append) as say:
            self._answer(request, turn, say)
        rate = sounds[0].rate if sounds else SPEECH_RATE
        sounds.append(Sound.silence(0.1, rate))
        return Answer(
            turn.public(), Sound(np.concatenate([s.at(rate) for s in sounds]), rate).wav()
        )

    def _answer(self, request: str | Sound, turn: Turn, say: Say) -> None:
        if isinstance(request, str):
            self._assistant.answer(turn, say)
        else:
            self._assistant.answer_spoken(
                turn, lambda: self._transcriber.transcribe_clip(request, turn.cancel), say
            )
