"""The assistant with its ears, its speaker and its panel."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from appliance.audio.device_supervisor import DeviceSupervisor
from appliance.audio.devices import Role
from appliance.audio.echo_tape import EchoTape
from appliance.audio.mixer import Mixer
from appliance.audio.sound_check import SoundCheck
from appliance.audio.sound_devices import sound_devices
from appliance.listening.porcupine import open_wake_word
from appliance.listening.watch import Watch
from appliance.own_phrase.own_phrases import OwnPhrases
from appliance.own_phrase.store import PhraseStore
from appliance.own_phrase.wording import is_command
from appliance.panel.panel import Panel
from appliance.service.headless import Headless
from appliance.spoken_turns import SpokenTurns
from appliance.state import (
    HEARING,
    MICROPHONE,
    RESTING,
    SPEAKER,
    VITAL_PARTS,
    VOICE,
    WAKE_WORD,
    Condition,
    State,
)
from appliance.system.malloc import give_memory_back
from appliance.system.vitals import Vitals
from appliance.voice_loop import VoiceLoop
from appliance.waking_sound import WakingSound
from core.base.alerts import FaultAnnouncer
from core.base.cancel import CancelToken
from core.base.deadline import POLL_S, in_background
from core.base.errors import HearthError
from core.base.events import Event, Events
from core.base.sound import SPEECH_RATE
from core.language.data import say
from core.language.patterns import compile_all
from core.models.engine import Engine
from core.models.machine import board
from core.plugin_calls.hook_event import HookEvent
from core.tts.providers.piper import Piper

_EARLY_TURN_S = 10


class Appliance:
    def __init__(self, headless: Headless) -> None:
        self.headless = headless
        a, engines = headless.abilities, headless.engines
        phrases = PhraseStore(a.home.user)
        self.wake_word = Engine(
            WAKE_WORD, lambda _: open_wake_word(a.config.current, phrases, a.faults), a.faults
        )
        self.own_phrases = OwnPhrases(
            phrases,
            a.config,
            partial(is_command, a.commands),
            self._wake_by,
            gives_way=True,
            making_room=partial(engines.making_room, say("learning_a_phrase")),
        )
        ready: dict[str, Callable[[], object]] = {
            MICROPHONE: lambda: self._microphone.working,
            SPEAKER: lambda: self._speaker.working,
            WAKE_WORD: lambda: self.wake_word.loaded,
            HEARING: lambda: engines.stt.loaded,
            VOICE: lambda: engines.tts.loaded,
        }
        mixer = Mixer(a.player, lambda: a.config.current.VOLUME)
        spoken_turns = SpokenTurns(
            headless.assistant,
            headless.amender,
            headless.voice,
            headless.turns,
            a.alerts,
            mixer,
            WakingSound(a.player, a.sources, a.alerts),
            a.config,
            a.bus,
        )
        condition = Condition(ready, a.config, a.faults)
        echo_tape = EchoTape()
        watch = Watch(self.wake_word, engines.stt, tape=echo_tape)
        self.meter = watch.meter
        self.loop = VoiceLoop(
            watch,
            headless.transcriber,
            spoken_turns,
            a.alerts,
            a.player,
            condition,
            a.bus,
        )
        self._panel = Panel(self.loop.post, a.faults)
        self.supervisors, self.self_test = sound_devices(
            mixer, self.loop.post, self._resting, a.config, a.faults, echo_tape
        )
        self._microphone: DeviceSupervisor = self.supervisors[Role.MICROPHONE]
        self._speaker: DeviceSupervisor = self.supervisors[Role.SPEAKER]
        self.sound_check = SoundCheck(mixer, self._speaker, headless.voice.synthesiser, a.config)
        a.alerts.audible = lambda: condition.can_play
        self._vitals = Vitals(a.faults)
        self._has_commands = threading.Event()
        self._subscribe()

    def listen(self) -> None:
        """The first step of a start. A command is taken down now, and answered after the second."""
        self._microphone.start()
        self._speaker.start()
        self.wake_word.keep_loaded()
        self._open_panel()
        self.headless.chats.start()
        self.loop.start()
        self.headless.engines.stt.keep_loaded()
        self.headless.engines.tts.keep_loaded()

    def take_commands(self) -> None:
        self.headless.load_plugins()
        compile_all()
        self.headless.abilities.learner.keep_learnt()
        self.headless.schedules.start()
        self.headless.plugins.start_daemons()
        self._has_commands.set()

    def start_the_rest(self) -> None:
        self.headless.engines.keep_loaded()
        self.headless.knowledge.indexer.start()
        self.headless.voice.phrasebook.start()
        self.headless.nightly.start()
        if board():
            self._vitals.start()
        _later(self._warm_up)

    def let_a_turn_go_first(self) -> None:
        """For the steps of a start that would slow down the answer to an early command."""
        give_up = time.monotonic() + _EARLY_TURN_S
        while self.loop.state in (State.LISTENING, State.THINKING) and time.monotonic() < give_up:
            time.sleep(POLL_S)

    def close(self) -> None:
        self.own_phrases.cancel()
        self.headless.plugins.close()
        self.loop.close()
        self._speaker.close()
        self._microphone.close()
        self._panel.close()
        self.wake_word.close()
        self._vitals.close()

    def _subscribe(self) -> None:
        a, engines = self.headless.abilities, self.headless.engines
        a.config.watch(self.wake_word.reload, "WAKE_WORD", "WAKE_SENSITIVITY")
        a.config.watch(self.wake_word.reload, "PORCUPINE_ACCESS_KEY", "PORCUPINE_KEYWORD")
        a.config.watch(self._microphone.choose_again, "MICROPHONE")
        a.config.watch(self._speaker.choose_again, "SPEAKER")
        a.config.watch(self._open_panel, "GPIO_PRESET")
        a.bus.subscribe(FaultAnnouncer(a.alerts, VITAL_PARTS), Events.FAULT, Events.FAULT_CLEARED)
        a.bus.subscribe(self._on_state, Events.STATE)
        a.bus.subscribe(
            lambda _: _later(lambda: a.hooks.fire("on_wake", HookEvent())), Events.WOKEN
        )
        a.embedders.when_minilm_loads(a.learner.refresh)
        # Until Whisper is handed over, turns wait and Hearth is not ready.
        engines.stt.when_loaded(lambda _: self._await_commands())
        engines.tts.when_loaded(self._on_voice)
        engines.llm.when_loaded(self.headless.model_turn.warm)

    def _wake_by(self, name: str) -> None:
        self.headless.abilities.config.set("WAKE_WORD", name)
        self.wake_word.get()

    def _warm_up(self) -> None:
        """Much is worked out on first use, which would be the first command's loss."""
        a, engines = self.headless.abilities, self.headless.engines
        with suppress(HearthError):  # a model is still on its way
            stt, _ = engines.stt.get(), engines.tts.get()
            if speech := self.headless.voice.apology:
                stt.quick.hear(speech.at(SPEECH_RATE), CancelToken(), a.commands.guide())
            a.interpreter.warm_up()

    def _await_commands(self) -> None:
        self._has_commands.wait()

    def _on_voice(self, piper: Piper) -> None:
        self.headless.voice.rehearse(piper)
        self.headless.greeting.welcome()

    def _on_state(self, event: Event) -> None:
        self._panel.show(event.data["state"])
        if event.data["state"] is State.IDLE:
            _later(give_memory_back)
            self.headless.warm_the_model()

    def _resting(self) -> bool:
        return self.loop.state in RESTING and not self.headless.abilities.player.is_playing

    def _open_panel(self) -> None:
        self._panel.open(self.headless.abilities.config.current.GPIO_PRESET)


def _later(work: Callable[[], object]) -> None:
    in_background(work, "background")
