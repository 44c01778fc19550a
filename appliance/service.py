"""Builds every part and wires them: the only place that knows them all."""

import time
from collections.abc import Callable
from functools import partial

from starlette.applications import Starlette

from appliance.audio.devices import Role
from appliance.audio.keeper import Keeper
from appliance.audio.microphone import Microphone
from appliance.audio.mixer import Mixer
from appliance.audio.speaker import Speaker
from appliance.desk import Desk
from appliance.engines import Engines
from appliance.home import Home
from appliance.listening.transcriber import Transcriber
from appliance.listening.wake_word import open_wake_word
from appliance.panel.panel import Panel
from appliance.performer import Performer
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
from appliance.voice_loop import VoiceLoop
from appliance.web.app import build_app
from appliance.web.chat import chat_routes
from appliance.web.chats import chats_routes
from appliance.web.settings import settings_routes
from appliance.web.status import status_routes
from appliance.web.vault import vault_routes
from core import hearth
from core.alerts import Alerts, FaultAnnouncer
from core.chat.assistant import Assistant
from core.chat.chats import Chats
from core.chat.history import History
from core.chat.thinker import Thinker
from core.chat.toolbox import Toolbox
from core.chat.turn import KITCHEN
from core.config import Config
from core.deadline import in_background
from core.engine import Engine
from core.event_bus import Event, EventBus, Events
from core.faults import Faults
from core.hooks import HookEvent
from core.intents.matcher import Matcher
from core.models.store import ModelStore
from core.paths import models_dir
from core.plugin_host.discovery import enabled_plugins
from core.plugin_host.guard import Guard
from core.plugin_host.hook_runner import HookRunner
from core.plugin_host.host import PluginHost
from core.plugin_host.state import PluginStates
from core.plugin_loader import plugin_loader
from core.storage.database import Database
from core.tts.voice import Voice


class Abilities:
    """Settings and plugins. Building this stores nothing, so it needs no claim on the home."""

    def __init__(self, home: Home, bus: EventBus, clock: Callable[[], float] = time.time) -> None:
        self.home, self.bus, self.clock = home, bus, clock
        self.faults = Faults(bus)
        self.config = Config(home.settings, bus)
        self.alerts = Alerts()
        self.matcher = Matcher()
        guard = Guard(self.faults)
        self.hooks = HookRunner(guard, self.config)
        self.tools = Toolbox(guard, self.hooks, self.config)
        self.plugins = PluginHost(guard, self.hooks, self.tools, self.matcher)

        hearth.bind(hearth.Host(self.alerts, self.config, clock))
        plugin_loader.bind(PluginStates(home.plugin_state))
        unsigned = self.config.current.ALLOW_UNSIGNED_PLUGINS
        for plugin in enabled_plugins(home.user, self.faults, allow_unsigned=unsigned):
            self.plugins.load(plugin)


class Mind:
    """The assistant, with no device: all that `hearth ask` needs. Models load on first use."""

    def __init__(self, abilities: Abilities) -> None:
        self.abilities = a = abilities
        self._database = Database(a.home.database)
        self.chats = Chats(self._database, a.hooks, a.alerts, a.faults, a.bus, a.clock)
        self.history = History(self.chats.roster, a.config, a.clock)
        self.engines = Engines(ModelStore(models_dir()), a.config, a.faults, a.bus)
        self.thinker = Thinker(self.engines.llm, self.history, a.tools, a.hooks)
        self.assistant = Assistant(
            a.matcher,
            a.tools,
            self.thinker,
            a.hooks,
            self.history,
            a.alerts,
            a.config,
            a.faults,
            a.bus,
        )
        self.transcriber = Transcriber(self.engines.stt, a.matcher)
        self.voice = Voice(self.engines.tts, a.hooks)
        self.desk = Desk(self.assistant, self.transcriber, self.voice)

    def close(self) -> None:
        self.engines.close()
        self.chats.close()
        self._database.close()


class Appliance:
    """The assistant with its ears, its speaker and its panel."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        a, engines = mind.abilities, mind.engines
        self.wake_word = Engine(
            WAKE_WORD, lambda _: open_wake_word(a.config.current, a.faults), a.faults
        )
        ready: dict[str, Callable[[], object]] = {
            MICROPHONE: lambda: self._microphone.working,
            SPEAKER: lambda: self._speaker.working,
            WAKE_WORD: lambda: self.wake_word.loaded,
            HEARING: lambda: engines.stt.loaded,
            VOICE: lambda: engines.tts.loaded,
        }
        mixer = Mixer()
        performer = Performer(mind.assistant, mind.voice, mixer, a.config)
        condition = Condition(ready, a.config, a.faults)
        self.loop = VoiceLoop(
            self.wake_word, mind.transcriber, performer, a.alerts, condition, a.bus
        )
        self._panel = Panel(self.loop.post, a.faults)
        microphone = Microphone(self.loop.post, self._resting)
        speaker = Speaker(mixer, microphone.expect_echo, self._resting)
        self._microphone: Keeper = Keeper(Role.MICROPHONE, microphone.connect, a.config, a.faults)
        self._speaker: Keeper = Keeper(Role.SPEAKER, speaker.connect, a.config, a.faults)
        self._subscribe()

    def web_app(self) -> Starlette:
        a = self.mind.abilities
        routes = [
            *status_routes(lambda: self.loop.state, a.faults, a.bus),
            *chat_routes(self.mind.desk, self.mind.chats, self.mind.history),
            *chats_routes(self.mind.chats, self.mind.history),
            *vault_routes(self.mind.chats.vault),
            *settings_routes(a.config),
        ]
        return build_app(routes, a.home.api_key())

    def start(self) -> None:
        abilities, engines = self.mind.abilities, self.mind.engines
        self._open_panel()
        self._microphone.start()
        self._speaker.start()
        self.loop.start()
        self.mind.chats.start()
        self.wake_word.keep_loaded()
        engines.stt.keep_loaded()
        engines.tts.keep_loaded()
        self._load_language_model()
        abilities.plugins.start_daemons(plugin_loader)

    def close(self) -> None:
        self.mind.abilities.plugins.stop_daemons()
        self.loop.close()
        self._speaker.close()
        self._microphone.close()
        self._panel.close()
        self.wake_word.close()

    def _subscribe(self) -> None:
        a, engines = self.mind.abilities, self.mind.engines
        a.config.watch(engines.stt.reload, "STT_MODEL")
        a.config.watch(engines.tts.reload, "TTS_VOICE")
        a.config.watch(
            self._load_language_model, "LLM_PROVIDER", "LLM_MODEL", "LLM_URL", "LLM_API_KEY"
        )
        a.config.watch(
            self.wake_word.reload, "WAKE_WORD", "PORCUPINE_ACCESS_KEY", "PORCUPINE_KEYWORD"
        )
        a.config.watch(self._microphone.choose_again, "MICROPHONE")
        a.config.watch(self._speaker.choose_again, "SPEAKER")
        a.config.watch(self._open_panel, "GPIO_PRESET")
        a.bus.subscribe(FaultAnnouncer(a.alerts, VITAL_PARTS), Events.FAULT, Events.FAULT_CLEARED)
        a.bus.subscribe(self._on_state, Events.STATE)
        on_wake = partial(a.hooks.fire, "on_wake")
        a.bus.subscribe(
            lambda _: _later(lambda: on_wake(HookEvent(chat_private=False))), Events.WOKEN
        )
        engines.tts.on_load = self.mind.voice.rehearse
        engines.llm.on_load = lambda provider: self.mind.thinker.warm(KITCHEN, provider)

    def _on_state(self, event: Event) -> None:
        self._panel.show(event.data["state"])
        if event.data["state"] is State.IDLE and (provider := self.mind.engines.llm.loaded):
            _later(lambda: self.mind.thinker.warm(KITCHEN, provider))

    def _resting(self) -> bool:
        return self.loop.state in RESTING

    def _open_panel(self) -> None:
        self._panel.open(self.mind.abilities.config.current.GPIO_PRESET)

    def _load_language_model(self) -> None:
        llm = self.mind.engines.llm
        llm.close()
        if self.mind.abilities.config.current.LLM_PROVIDER != "none":
            llm.keep_loaded()


def _later(work: Callable[[], object]) -> None:
    in_background(work, "background")
