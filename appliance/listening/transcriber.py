"""Speech to words, and what the words say about whether the person has finished."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

import numpy as np

from appliance.audio.microphone import FRAME
from appliance.listening.speech_span import SpeechSpan
from core.cancel import CancelToken
from core.engine import Engine
from core.intents.matcher import Matcher
from core.plugin_host.guard import PluginFailed
from core.plugin_host.providers import Providers
from core.sound import SPEECH_RATE, Samples, Sound
from core.stt.providers.plugin import transcribe_by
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
    """Whisper listens whenever a plugin's recogniser may not or cannot."""

    def __init__(
        self,
        engine: Engine[Recogniser],
        providers: Providers,
        matcher: Matcher,
        private: Callable[[], bool],
    ) -> None:
        self._providers = providers
        self._private = private
        self._engine = engine
        self._matcher = matcher

    def transcribe(self, speech: Samples, cancel: CancelToken) -> Words:
        seconds = _DEADLINE_S + len(speech) / SPEECH_RATE
        plugin = self._providers.active("stt")
        if plugin and (plugin.offer.entry.is_local or not self._private()):
            with suppress(PluginFailed):
                return self._timed(lambda: transcribe_by(plugin, speech, seconds, cancel))
        self._engine.get(cancel)  # loading it is no part of the time that is reported
        listen = partial(Recogniser.transcribe, speech=speech, cancel=cancel, guide=self._matcher)
        return self._timed(lambda: self._engine.use(listen, seconds, cancel))

    def transcribe_clip(self, clip: Sound, cancel: CancelToken) -> Transcript:
        """A whole recording. Whisper makes up words for noise, so it gets only the speech."""
        samples = clip.at(SPEECH_RATE)
        span = SpeechSpan([])
        for frame in np.pad(samples, (0, -len(samples) % FRAME)).reshape(-1, FRAME):
            span.add(frame)
        return self.transcribe(span.speech(), cancel) if span.found else Transcript("", 0)

    def _timed(self, transcribe: Callable[[], str]) -> Words:
        began = time.monotonic()
        text = transcribe()
        return Words(text, round(1000 * (time.monotonic() - began)), self._shape(text))

    def _shape(self, text: str) -> Shape:
        match = self._matcher.match(text)
        if _DANGLING.search(text) or (match and not match.complete):
            return Shape.UNFINISHED
        return Shape.COMMAND if match else Shape.SENTENCE
