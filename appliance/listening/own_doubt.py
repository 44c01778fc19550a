"""A hit of a phrase of the owner's, while Whisper checks it."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from appliance.listening.doubt import Doubt
from appliance.listening.own_check import OwnCheck
from appliance.listening.second_opinion import SecondOpinion, Start
from appliance.listening.wake_word import Hit
from core.base.sound import Samples
from core.stt.recogniser import Recogniser


class OwnDoubt(Doubt):
    def __init__(
        self, hit: Hit, check: OwnCheck, frames: Sequence[Samples], stt: Recogniser, start: Start
    ) -> None:
        self._check = check
        super().__init__(hit, check.spelling, frames, stt, start)

    def _ask(self) -> SecondOpinion:
        sound = np.concatenate(self._frames)
        judge = partial(self._check.confirms, self._stt, sound, self._hit.score)
        return SecondOpinion(judge, self._start, otherwise=self._hit.enough)
