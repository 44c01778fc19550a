"""From a task to a phrase that has passed its test. One large model is in memory at a time."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from appliance.own_phrase.fitting import fitted, is_the_phrase
from appliance.own_phrase.lessons import lessons
from appliance.own_phrase.phrase import About, Phrase
from appliance.own_phrase.task import Step, Task, Taught
from appliance.own_phrase.training import trained
from appliance.own_phrase.trial import tried
from appliance.own_phrase.voices import Amounts, Speech, spoken
from appliance.system.malloc import give_memory_back
from core.base.errors import HearthError
from core.base.paths import models_dir
from core.base.sound import SPEECH_RATE, Samples
from core.models.catalogue import CATALOGUE, Kind, Model, find
from core.models.store import ModelStore
from core.stt.recogniser import Recogniser
from core.stt.whisper import Whisper

_TO_LEARN_FROM, _TO_TEST_WITH = Amounts(180, 50, 80), Amounts(20, 0, 12)
_ROUNDS = 1200
_SHORT_TEST = 0.5
_TO_SPELL_BY = 10


class Teaching:
    def __init__(self, task: Task, tell: Callable[[Step], None]) -> None:
        self._task = task
        self._tell = tell
        self._told = Step("", 0)
        self._notes: list[str] = []
        self._chance = np.random.default_rng(0)

    def taught(self) -> Taught:
        task = self._task
        if task.uploaded:
            task.uploaded.engine()  # a bad one fails at once
        voices, recorded = self._voices(), self._recorded()
        phrase = task.uploaded or self._learnt(voices, recorded)
        start, middle = (0, 50) if task.uploaded else (85, 92)
        amounts = _TO_TEST_WITH.times(_SHORT_TEST if task.uploaded or task.effort < 1 else 1)
        speech = self._spoken(amounts, voices, self._stage("Testing it", start, middle))
        stt = self._whisper()
        sayings = [*recorded, *speech.phrases][:_TO_SPELL_BY]
        check = fitted(stt, task.phrase, sayings, speech.talk)
        phrase = replace(phrase, about=phrase.about.model_copy(update={"check": check}))
        verdict = tried(phrase, speech, stt, self._chance, self._stage("Testing it", middle, 100))
        return Taught(phrase, [verdict, *self._notes])

    def _learnt(self, voices: list[Path], recorded: list[Samples]) -> Phrase:
        effort, saying = self._task.effort, self._stage("Saying it in many voices", 0, 50)
        speech = self._spoken(_TO_LEARN_FROM.times(effort), voices, saying)
        hearing = self._stage("Hearing it in many rooms", 50, 80)
        heard = lessons(speech, recorded, round(_ROUNDS * effort), self._chance, hearing)
        self._stage("Learning it", 80, 85)(0)
        seconds = float(np.median([len(said) for said in speech.phrases])) / SPEECH_RATE
        classifier = trained(heard, seconds, self._chance)
        return Phrase(About(phrase=self._task.phrase), classifier.to_bytes())

    def _spoken(
        self, amounts: Amounts, voices: list[Path], progress: Callable[[float], None]
    ) -> Speech:
        give_memory_back()
        return spoken(self._task.phrase, amounts, voices, self._chance, progress)

    def _recorded(self) -> list[Samples]:
        """Those of the recordings that are the phrase."""
        if not self._task.recordings:
            return []
        self._stage("Listening to your recordings", 0, 0)(0)
        stt, phrase, kept = self._whisper(), self._task.phrase, []
        for name, sayings in self._task.recordings.items():
            kept += (good := [said for said in sayings if is_the_phrase(stt, said, phrase)])
            if not good:
                self._notes.append(f"{name} did not sound like it, and was left out.")
        if not kept:
            raise HearthError(f"No recording sounds like “{phrase}”. Say only that, or give none.")
        return kept

    def _voices(self) -> list[Path]:
        """With no network, those that are here will do."""
        found, troubles = [], []
        for voice in (model for model in CATALOGUE if model.kind is Kind.TTS):
            try:
                found.append(self._fetched(voice))
            except HearthError as error:
                troubles.append(error)
        if not found:
            raise troubles[0]
        if troubles and not self._task.uploaded:
            self._notes.append("A voice could not be downloaded. With it, it would learn better.")
        return found

    def _whisper(self) -> Recogniser:
        return Recogniser(Whisper(self._fetched(find(Kind.STT, self._task.whisper))))

    def _fetched(self, model: Model) -> Path:
        now = self._told.percent
        return ModelStore(models_dir()).fetch(
            model, lambda got: self._stage(f"Fetching {model.name} ({got.percent}%)", now, now)(0)
        )

    def _stage(self, doing: str, start: int, end: int) -> Callable[[float], None]:
        def progress(share: float) -> None:
            if (step := Step(doing, int(start + share * (end - start)))) != self._told:
                self._told = step
                self._tell(step)

        return progress
