"""Listens to every frame for the wake word."""

from collections import deque
from dataclasses import dataclass

from appliance.listening.wake_word import WakeWord
from core.engine import Engine
from core.sound import Samples
from core.stt.recogniser import Recogniser

# Engines fire up to 0.25 s after the wake word, when the command has begun. More than this,
# and Whisper starts to write down the end of the wake word.
_LEAD_IN_FRAMES = 6


@dataclass(frozen=True)
class Wake:
    lead_in: list[Samples]
    """The frames up to the one at which the engine fired."""
    since: list[Samples]


@dataclass(frozen=True)
class Stop:
    pass


class Watch:
    def __init__(self, wake_word: Engine[WakeWord], stt: Engine[Recogniser]) -> None:
        self._wake_word = wake_word
        self._stt = stt
        self._lead_in: deque[Samples] = deque(maxlen=_LEAD_IN_FRAMES)

    def hear(self, frame: Samples, *, sounding: bool, wakeable: bool) -> Wake | Stop | None:
        self._lead_in.append(frame)
        engine = self._wake_word.loaded
        return (
            Wake(list(self._lead_in), []) if wakeable and engine and engine.hears(frame) else None
        )
