"""Hearth's voice: one `Speech` for each thing it says."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from core.chat.assistant import APOLOGY, Say
from core.chat.turn import Turn
from core.engine import Engine
from core.plugin_host.hook_runner import HookRunner
from core.sound import Sound
from core.tts.piper import Piper
from core.tts.speech import Play, Speech


class Voice:
    def __init__(self, engine: Engine[Piper], hooks: HookRunner) -> None:
        self._engine = engine
        self._hooks = hooks
        self.apology: Sound | None = None

    def rehearse(self, piper: Piper) -> None:
        """Keep an apology for the day the engine fails. This also pays for its slow first run."""
        self.apology = piper.synthesise(APOLOGY)

    def check(self) -> None:
        """Raise `Unavailable` unless the voice can be loaded."""
        self._engine.get()

    def speech(
        self, turn: Turn, play: Play, played: Callable[[], None] = lambda: None
    ) -> AbstractContextManager[Say]:
        return Speech(self._engine, self._hooks, turn, play).streaming(played)
