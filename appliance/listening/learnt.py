"""The engine for a phrase that was learnt on this device."""

import math

import numpy as np

from appliance.listening.classifier import Classifier
from appliance.listening.embedding import SPAN_STEPS, WIDTH, Embedding
from appliance.listening.wake_word import Hit, Peaks, WakeWord
from core.base.sound import Samples
from core.settings.schema import Sensitivity

_ENOUGH = 0.95


class Learnt(WakeWord):
    """It has heard few voices and little else, so no score of its own is sure."""

    def __init__(self, phrase: str, classifier: Classifier, sensitivity: Sensitivity) -> None:
        self.phrase = phrase
        self._classifier = classifier
        self._embedding = Embedding()
        self._peaks = Peaks(sensitivity, math.inf, _ENOUGH)
        self._latest = np.zeros((classifier.steps, WIDTH), np.float32)
        self._steps_to_fill = SPAN_STEPS

    def hears(self, frame: Samples) -> Hit | None:
        for row in self._embedding.of(frame):
            if self._steps_to_fill:  # so far, the embedding has heard its own blank start
                self._steps_to_fill -= 1
                self._latest[:] = row
            else:
                self._latest = np.vstack([self._latest[1:], row])
                self.score = self._classifier.score(self._latest)
        return self._peaks.hit_at(self.score)
