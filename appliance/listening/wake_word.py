"""What a wake word engine is, and the default one: microWakeWord."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model

from core.base.sound import Samples, to_pcm
from core.settings.schema import Sensitivity
from core.stt.phrases import FittedCheck

# No other sound in bench/wake.py scores as high. Lower scores are for Whisper to settle.
_SURE_ABOVE = {"alexa": 0.98, "hey_jarvis": 0.985, "hey_mycroft": 0.99, "okay_nabu": 0.97}
# For each sensitivity, a factor on how far below 1 a sure score may be, and the least to check.
_THRESHOLDS = {"low": (0.5, 0.6), "normal": (1, 0.01), "high": (5, 0.005)}
_PAST_PEAK = 3  # frames; every sure hit begins as a doubtful one


@dataclass(frozen=True)
class Hit:
    sure: bool = True
    score: float = 1.0
    enough: bool = True
    """Whether it counts when no second opinion can be had."""
    frames_ago: int = 0


class WakeWord(ABC):
    phrase: str
    check: FittedCheck | None = None
    """For a phrase of the owner's."""
    score = 0.0
    """How like the wake word the latest sound is, from 0 to 1."""

    @abstractmethod
    def hears(self, frame: Samples) -> Hit | None:
        """A hit at the end of each wake word. A doubtful one may be followed by a sure one."""

    def close(self) -> None:  # noqa: B027
        """Nothing: the voice loop may be using it still, so it is freed with its last reference."""


class Peaks:
    """Turns each frame's score into hits."""

    def __init__(self, sensitivity: Sensitivity, sure_above: float, enough_above: float) -> None:
        leeway, self._possible_above = _THRESHOLDS[sensitivity]
        self._sure_above = 1 - leeway * (1 - sure_above)
        self._enough_above = enough_above
        self._peak, self._since_peak = 0.0, 0

    def hit_at(self, score: float) -> Hit | None:
        if score > self._sure_above:
            self._peak = 0.0
            return Hit()
        self._since_peak += 1
        if score > max(self._peak, self._possible_above):
            self._peak, self._since_peak = score, 0
        elif self._peak and self._since_peak == _PAST_PEAK:
            enough = self._peak > self._enough_above
            return Hit(sure=False, score=self._peak, enough=enough, frames_ago=_PAST_PEAK)
        elif self._since_peak > _PAST_PEAK and score <= self._possible_above:
            self._peak = 0.0
        return None


class Micro(WakeWord):
    def __init__(self, model: str | MicroWakeWord, sensitivity: Sensitivity = "normal") -> None:
        """`model` is the name of a built-in one, or one that was trained elsewhere."""
        if isinstance(model, str):
            sure_above = _SURE_ABOVE[model]
            model = MicroWakeWord.from_builtin(Model(model))
        else:
            least, most = min(_SURE_ABOVE.values()), max(_SURE_ABOVE.values())
            sure_above = min(max(model.probability_cutoff, least), most)
        self._model = model
        self._features = MicroWakeWordFeatures()
        self._peaks = Peaks(sensitivity, sure_above, model.probability_cutoff)
        self.phrase = model.wake_word

    def hears(self, frame: Samples) -> Hit | None:
        windows = self._features.process_streaming(to_pcm(frame))
        scores = (self._model.process_streaming_prob(w) or 0.0 for w in windows)
        self.score = max(scores, default=0.0)
        hit = self._peaks.hit_at(self.score)
        if hit and hit.sure:
            self._model.reset()  # or the score stays high for a second, and wakes it again
        return hit
