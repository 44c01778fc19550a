"""Listens to every frame for the wake word and, while Hearth sounds, for a bare "stop"."""

from collections import deque
from dataclasses import dataclass
from functools import partial

from appliance.audio.echo_tape import EchoTape
from appliance.listening.bare_stop import BEFORE_A_WORD, is_stop
from appliance.listening.doubt import Doubt
from appliance.listening.lone_word import LoneWord
from appliance.listening.meter import Meter
from appliance.listening.second_opinion import SecondOpinion, Start
from appliance.listening.wake_word import Hit, WakeWord
from core.base.deadline import in_background
from core.base.sound import Samples
from core.models.engine import Engine
from core.stt.phrases import UsualCheck
from core.stt.recogniser import Recogniser

# Engines fire up to 0.25 s after the wake word, when the command has begun. More than this,
# and Whisper starts to write down the end of the wake word.
_LEAD_IN_FRAMES = 6
_REMEMBERED_FRAMES = 72  # the longest phrase
# After a wake, for so long a hit is the same word again, and then Whisper is left to the command.
_SAME_WORD_FRAMES, _COMMAND_FRAMES = 20, 125


@dataclass(frozen=True)
class Wake:
    lead_in: list[Samples]
    """The frames up to the one at which the engine fired."""
    since: list[Samples]


@dataclass(frozen=True)
class Stop:
    pass


class Watch:
    """It never waits for Whisper: what that confirms is reported on a later frame."""

    def __init__(
        self,
        wake_word: Engine[WakeWord],
        stt: Engine[Recogniser],
        start: Start = in_background,
        tape: EchoTape | None = None,
    ) -> None:
        self.meter = Meter()
        self._wake_word = wake_word
        self._stt = stt
        self._start = start
        self._tape = tape or EchoTape()
        self._frames: deque[Samples] = deque(maxlen=_REMEMBERED_FRAMES)
        self._since_wake = _COMMAND_FRAMES
        self._doubted: tuple[Wake, Doubt] | None = None
        self._lone_word = LoneWord()
        self._stop: SecondOpinion | None = None

    def hear(self, frame: Samples, *, sounding: bool, wakeable: bool) -> Wake | Stop | None:
        self._frames.append(frame)
        self._since_wake += 1
        if sounding and self._since_wake > _SAME_WORD_FRAMES:  # the command is over
            self._since_wake = _COMMAND_FRAMES
        engine = self._wake_word.loaded if wakeable else None
        wake = self._wake_at(frame, engine) if engine else None
        self.meter.note(frame, engine.score if engine else 0.0)
        if wake or not engine:
            self._forget_doubt()
        if wake:
            self._since_wake = 0
        stt = self._stt.loaded if sounding and not wake else None
        stopped = stt and self._hears_stop(frame, stt)
        if stopped or not stt:
            self._forget_stop()
        return wake or (Stop() if stopped else None)

    def _wake_at(self, frame: Samples, engine: WakeWord) -> Wake | None:
        hit = engine.hears(frame)
        if self._since_wake < _SAME_WORD_FRAMES:
            return None
        if hit and hit.sure:
            return self._wake_for(hit)
        if self._doubted:
            wake, doubt = self._doubted
            if verdict := doubt.verdict_at(frame):
                return Wake(wake.lead_in, wake.since + doubt.since)
            if verdict is not None:
                self._doubted = None
        return self._doubt(hit, engine) if hit else None

    def _doubt(self, hit: Hit, engine: WakeWord) -> Wake | None:
        stt = self._stt.loaded
        if not stt:
            return self._wake_for(hit) if hit.enough else None
        if self._since_wake < _COMMAND_FRAMES and not hit.enough:
            return None
        self._forget_doubt()
        check = engine.check or UsualCheck(engine.phrase)
        self._doubted = self._wake_for(hit), Doubt(hit, check, self._frames, stt, self._start)
        return None

    def _wake_for(self, hit: Hit) -> Wake:
        frames = list(self._frames)
        fired = len(frames) - hit.frames_ago
        return Wake(frames[:fired][-_LEAD_IN_FRAMES:], frames[fired:])

    def _forget_doubt(self) -> None:
        if self._doubted:
            self._doubted[1].drop()
        self._doubted = None

    def _hears_stop(self, frame: Samples, stt: Recogniser) -> bool:
        word = self._lone_word.ended_by(frame)
        verdict = self._stop.verdict() if self._stop else False
        if word is not None and verdict is False:
            judge = partial(is_stop, stt, word, self._tape.last(len(word) + BEFORE_A_WORD))
            self._stop = SecondOpinion(judge, self._start, otherwise=False)
        return bool(verdict)

    def _forget_stop(self) -> None:
        self._lone_word.forget()
        if self._stop:
            self._stop.drop()
        self._stop = None
