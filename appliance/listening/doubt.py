"""A doubtful hit of the wake word, while Whisper checks it."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from appliance.audio.microphone import FRAME_S
from appliance.listening.second_opinion import SecondOpinion, Start
from appliance.listening.wake_word import Hit
from core.base.sound import Samples
from core.stt.phrases import FittedCheck, UsualCheck, seconds_to_say
from core.stt.recogniser import Recogniser

# Engines fire up to half a second before a drawn-out wake word ends, so a fair hit that Whisper
# refuses is checked once more, with the frames that followed.
_FAIR_SCORE, _REST_OF_WORD = 0.5, 14


class Doubt:
    def __init__(
        self,
        hit: Hit,
        check: UsualCheck | FittedCheck,
        frames: Sequence[Samples],
        stt: Recogniser,
        start: Start,
    ) -> None:
        self.since: list[Samples] = []
        """The frames that have come in the meantime."""
        self._hit = hit
        self._check = check
        self._frames = list(frames)[-round(seconds_to_say(check.spelling) / FRAME_S) :]
        self._stt = stt
        self._start = start
        self._gets_second_try = hit.score >= _FAIR_SCORE
        self._opinion = self._ask()

    def verdict_at(self, frame: Samples) -> bool | None:
        self.since.append(frame)
        verdict = self._opinion.verdict()
        if verdict is not False or not self._gets_second_try:
            return verdict
        if len(self.since) >= _REST_OF_WORD:
            self._gets_second_try = False
            self._frames += self.since[:_REST_OF_WORD]
            self._opinion = self._ask()
        return None

    def drop(self) -> None:
        self._opinion.drop()

    def _ask(self) -> SecondOpinion:
        sound = np.concatenate(self._frames)
        judge = partial(self._check.confirms, self._stt, sound, self._hit.score)
        return SecondOpinion(judge, self._start, otherwise=self._hit.enough)
