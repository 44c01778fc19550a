"""Hearth's own Watch for a recorded sound: time stands still while Whisper checks."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future

from appliance.audio.echo_tape import EchoTape
from appliance.audio.microphone import FRAME, FRAME_S
from appliance.listening.wake_word import WakeWord
from appliance.listening.watch import Stop, Wake, Watch
from core.base.events import EventBus
from core.base.faults import Faults
from core.base.sound import Samples
from core.models.engine import Engine, T
from core.stt.recogniser import Recogniser

Events = list[tuple[float, Wake | Stop]]
"""Each with its time in seconds."""


class OfflineWatch:
    def __init__(self, engine: WakeWord, stt: Recogniser, tape: EchoTape | None = None) -> None:
        self.checks = 0
        self._watch = Watch(_loaded(engine), _loaded(stt), self._at_once, tape)

    def events(self, sound: Samples, *, sounding: bool = False) -> Events:
        frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
        return self.events_in(frames, sounding=sounding)

    def events_in(self, frames: Iterable[Samples], *, sounding: bool) -> Events:
        """With a tape, each frame must be made only when it is wanted."""
        heard = [self._watch.hear(frame, sounding=sounding, wakeable=True) for frame in frames]
        return [((n + 1) * FRAME_S, event) for n, event in enumerate(heard) if event]

    def _at_once(self, work: Callable[[], bool], name: str) -> Future[bool]:
        self.checks += 1
        future: Future[bool] = Future()
        future.set_result(work())
        return future


def _loaded(part: T) -> Engine[T]:
    engine = Engine("part", lambda _: part, Faults(EventBus()))
    engine.get()
    return engine
