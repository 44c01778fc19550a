"""Speech to words, and what the words say about whether the person has finished."""

import re
import time
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from appliance.audio.microphone import FRAME
from appliance.listening.speech_span import SpeechSpan
from core.cancel import CancelToken
from core.engine import Engine
from core.intents.matcher import Matcher
from core.sound import SPEECH_RATE, Samples, Sound
from core.stt.recogniser import Recogniser
from core.stt.transcript import Transcript

_DEADLINE_S = 6  # and as long again as the speech
_DANGLING = re.compile(
    r"(?:\b(?:a|an|the|my|and|or|but|for|to|of|with|called|named|um|uh|er)\W*|,|\.\.\.|-)$",
    re.IGNORECASE,
)


class Shape(Enum):
    COMMAND = auto()
    SENTENCE = auto()
    UNFINISHED = auto()


@dataclass(frozen=True)
class Words(Transcript):
    shape: Shape


class Transcriber:
    def __init__(self, engine: Engine[Recogniser], matcher: Matcher) -> None:
        self._engine = engine
        self._matcher = matcher

    def transcribe(self, speech: Samples, cancel: CancelToken) -> Words:
        self._engine.get(cancel)  # loading it is no part of the time that is reported
        began = time.monotonic()
        seconds = _DEADLINE_S + len(speech) / SPEECH_RATE
        text = self._engine.use(
            lambda stt: stt.transcribe(speech, cancel, self._matcher), seconds, cancel
        )
        return Words(text, round(1000 * (time.monotonic() - began)), self._shape(text))

    def transcribe_clip(self, clip: Sound, cancel: CancelToken) -> Transcript:
        """A whole recording. Whisper makes up words for noise, so it gets only the speech."""
        samples = clip.at(SPEECH_RATE)
        span = SpeechSpan([])
        for frame in np.pad(samples, (0, -len(samples) % FRAME)).reshape(-1, FRAME):
            span.add(frame)
        return self.transcribe(span.speech(), cancel) if span.found else Transcript("", 0)

    def _shape(self, text: str) -> Shape:
        match = self._matcher.match(text)
        if _DANGLING.search(text) or (match and not match.complete):
            return Shape.UNFINISHED
        return Shape.COMMAND if match else Shape.SENTENCE
