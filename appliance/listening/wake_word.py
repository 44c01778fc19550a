"""The wake word engines: microWakeWord, or Porcupine for an owner who has an AccessKey."""

import weakref
from abc import ABC, abstractmethod

import numpy as np
from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model

from appliance.audio.microphone import FRAME_S
from core.errors import HearthError
from core.faults import Faults
from core.settings import Settings, porcupine_keyword_file
from core.sound import Samples, to_pcm

_REST_FRAMES = round(1 / FRAME_S)  # one wake word keeps the score high for several frames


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
        self._resting = 0
        self.phrase = self._model.wake_word

    def hears(self, frame: Samples) -> bool:
        windows = self._features.process_streaming(to_pcm(frame))
        verdicts = [self._model.process_streaming(window) for window in windows]
        self._resting = max(self._resting - 1, 0)
        if self._resting or not any(verdicts):
            return False
        self._resting = _REST_FRAMES
        return True


class Porcupine(WakeWord):
    def __init__(self, access_key: str, keyword: str) -> None:
        import pvporcupine

        path = porcupine_keyword_file(keyword)
        try:
            self._engine = pvporcupine.create(access_key=access_key, keyword_paths=[str(path)])
        except pvporcupine.PorcupineError as error:
            # Its own message is left out, because it can quote the key.
            raise HearthError(
                f"Porcupine did not start ({type(error).__name__}). "
                "Check PORCUPINE_ACCESS_KEY, PORCUPINE_KEYWORD and the network."
            ) from None
        weakref.finalize(self, self._engine.delete)
        self._waiting: list[int] = []
        self.phrase = path.stem.split("_")[0].replace("-", " ").title()

    def hears(self, frame: Samples) -> bool:
        self._waiting += np.frombuffer(to_pcm(frame), "<i2").tolist()
        length, heard = self._engine.frame_length, False
        while len(self._waiting) >= length:
            heard |= self._engine.process(self._waiting[:length]) >= 0
            del self._waiting[:length]
        return heard


def open_wake_word(settings: Settings, faults: Faults) -> WakeWord:
    """If Porcupine will not start, the default engine stands in: Hearth is never deaf."""
    faults.clear("porcupine")
    if settings.PORCUPINE_ACCESS_KEY:
        try:
            return Porcupine(settings.PORCUPINE_ACCESS_KEY, settings.PORCUPINE_KEYWORD)
        except HearthError as error:
            faults.report("porcupine", f"{error} Until then the wake word is {settings.WAKE_WORD}.")
    return Micro(settings.WAKE_WORD)
