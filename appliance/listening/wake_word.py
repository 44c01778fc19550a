"""The wake word engines: microWakeWord, or Porcupine for an owner who has an AccessKey."""

import weakref
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import pvporcupine
from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model

from core.errors import HearthError
from core.faults import Faults
from core.settings import Settings, porcupine_keyword_file
from core.sound import Samples, to_pcm


class WakeWord(ABC):
    phrase: str

    @abstractmethod
    def hears(self, frame: Samples) -> bool:
        """True once, at the end of each wake word."""

    def close(self) -> None:  # noqa: B027
        """Nothing: the voice loop may be using it still, so it is freed with its last reference."""


class Micro(WakeWord):
    def __init__(self, name: str) -> None:
        self._model = MicroWakeWord.from_builtin(Model(name))
        self._features = MicroWakeWordFeatures()
        self.phrase = self._model.wake_word

    def hears(self, frame: Samples) -> bool:
        windows = self._features.process_streaming(to_pcm(frame))
        verdicts = [self._model.process_streaming(window) for window in windows]
        if heard := any(verdicts):
            self._model.reset()  # or the score stays high for a second, and wakes it again
        return heard


class Porcupine(WakeWord):
    def __init__(self, access_key: str, keyword: str) -> None:
        path = porcupine_keyword_file(keyword)
        with _explained():
            self._engine = pvporcupine.create(access_key=access_key, keyword_paths=[str(path)])
        weakref.finalize(self, self._engine.delete)
        self._waiting: list[int] = []
        self.phrase = path.stem.split("_")[0].replace("-", " ").title()

    def hears(self, frame: Samples) -> bool:
        self._waiting += np.frombuffer(to_pcm(frame), "<i2").tolist()
        length, heard = self._engine.frame_length, False
        while len(self._waiting) >= length:
            with _explained():
                heard |= self._engine.process(self._waiting[:length]) >= 0
            del self._waiting[:length]
        return heard


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except pvporcupine.PorcupineError as error:
        # Its own message is left out, because it can quote the key.
        advice = "Check PORCUPINE_ACCESS_KEY, PORCUPINE_KEYWORD and the network."
        raise HearthError(f"Porcupine failed ({type(error).__name__}). {advice}") from None


class PorcupineOrMicro(WakeWord):
    """If Porcupine fails, at its start or later, the default engine stands in."""

    def __init__(self, settings: Settings, faults: Faults) -> None:
        self._settings = settings
        self._faults = faults
        try:
            self._use(Porcupine(settings.PORCUPINE_ACCESS_KEY, settings.PORCUPINE_KEYWORD))
        except HearthError as error:
            self._stand_in(error)

    def hears(self, frame: Samples) -> bool:
        try:
            return self._engine.hears(frame)
        except HearthError as error:
            self._stand_in(error)
            return False

    def _use(self, engine: WakeWord) -> None:
        self._engine, self.phrase = engine, engine.phrase

    def _stand_in(self, error: HearthError) -> None:
        self._use(Micro(self._settings.WAKE_WORD))
        self._faults.report("porcupine", f"{error} Until then, say {self.phrase}.")


def open_wake_word(settings: Settings, faults: Faults) -> WakeWord:
    faults.clear("porcupine")
    if settings.PORCUPINE_ACCESS_KEY:
        return PorcupineOrMicro(settings, faults)
    return Micro(settings.WAKE_WORD)
