"""Picovoice's wake word engine, for an owner who has an AccessKey, and what stands in for it."""

import weakref
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager

import numpy as np

from appliance.listening.wake_word import Hit, WakeWord
from appliance.own_phrase.store import PhraseStore
from core.base.deadline import in_background
from core.base.errors import HearthError
from core.base.faults import Faults
from core.base.sound import SPEECH_RATE, Samples, to_pcm
from core.settings.porcupine import keyword_file, library
from core.settings.schema import Settings

_PART = "porcupine"
_SENSITIVITY = {"low": 0.3, "normal": 0.5, "high": 0.7}  # 0.5 is its own default
_FIRST_WAIT_S = 2
_FIRST_REST_S, _LONGEST_REST_S = 15, 900  # after a power cut, a Pi is up before the router
_ADVICE = {
    "PorcupineActivationRefusedError": "Check its AccessKey: free ones ended in June 2026.",
    "PorcupineActivationLimitError": "Its AccessKey has reached Picovoice's limit.",
}


class Porcupine(WakeWord):
    def __init__(self, settings: Settings) -> None:
        create, path = library().create, keyword_file(settings.PORCUPINE_KEYWORD)
        with _explained():
            self._engine = create(
                access_key=settings.PORCUPINE_ACCESS_KEY,
                keyword_paths=[str(path)],
                sensitivities=[_SENSITIVITY[settings.WAKE_SENSITIVITY]],
            )
        weakref.finalize(self, self._engine.delete)
        self._waiting: list[int] = []
        self.phrase = path.stem.split("_")[0].replace("-", " ").title()

    def hears(self, frame: Samples) -> Hit | None:
        self._waiting += np.frombuffer(to_pcm(frame), "<i2").tolist()
        length, heard = self._engine.frame_length, False
        while len(self._waiting) >= length:
            with _explained():
                heard |= self._engine.process(self._waiting[:length]) >= 0
            del self._waiting[:length]
        self.score = float(heard)  # it tells no more than that
        return Hit() if heard else None


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (library().PorcupineError, OSError, ValueError) as error:
        # Its own message is left out, because it can quote the key.
        kind = type(error).__name__
        advice = _ADVICE.get(kind, "Check its AccessKey and keyword in Settings, and the network.")
        raise HearthError(f"Porcupine failed ({kind}). {advice}") from None


class PorcupineOrStandIn(WakeWord):
    """Porcupine goes online to start, and may fail then or later. There is always a wake word."""

    def __init__(self, settings: Settings, stand_in: WakeWord, faults: Faults) -> None:
        self._settings = settings
        self._stand_in = stand_in
        self._faults = faults
        self._rest_s: float = _FIRST_REST_S
        self._next_try_in_s = 0.0
        self._use(stand_in)
        starting = self._start()
        self._starting: Future[Porcupine] | None = starting
        if wait([starting], _FIRST_WAIT_S).done:
            self._take_over(starting)
        else:
            self._report("Porcupine is waiting for Picovoice to check its AccessKey.")

    def hears(self, frame: Samples) -> Hit | None:
        if self._engine is self._stand_in:
            self._keep_trying(len(frame) / SPEECH_RATE)
        try:
            hit = self._engine.hears(frame)
        except HearthError as error:
            self._failed(error)
            return None
        self.score = self._engine.score
        return hit

    def _start(self) -> Future[Porcupine]:
        return in_background(lambda: Porcupine(self._settings), "porcupine")

    def _keep_trying(self, seconds: float) -> None:
        """Time is counted in sound, so no timer outlives this engine."""
        self._next_try_in_s -= seconds
        if self._starting is None and self._next_try_in_s <= 0:
            self._starting = self._start()
        if self._starting and self._starting.done():
            self._take_over(self._starting)

    def _take_over(self, started: Future[Porcupine]) -> None:
        self._starting = None
        try:
            self._use(started.result())
        except HearthError as error:
            self._failed(error)
        else:
            self._faults.clear(_PART)

    def _failed(self, error: HearthError) -> None:
        self._use(self._stand_in)
        self._next_try_in_s, self._rest_s = self._rest_s, min(2 * self._rest_s, _LONGEST_REST_S)
        self._report(str(error))

    def _use(self, engine: WakeWord) -> None:
        self._engine, self.phrase, self.check = engine, engine.phrase, engine.check

    def _report(self, trouble: str) -> None:
        self._faults.report(_PART, f"{trouble} Meanwhile, say {self.phrase}.")


def open_wake_word(settings: Settings, phrases: PhraseStore, faults: Faults) -> WakeWord:
    faults.clear(_PART)
    chosen = phrases.engine_or_default(settings, faults)
    return PorcupineOrStandIn(settings, chosen, faults) if settings.PORCUPINE_ACCESS_KEY else chosen
