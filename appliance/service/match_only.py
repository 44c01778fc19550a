"""Understanding alone, for `hearth match`. It claims no home, and stores nothing."""

import sys
from contextlib import suppress
from typing import Any, NoReturn

from appliance.service.abilities import Abilities
from core.base.errors import Forbidden, HearthError
from core.base.events import EventBus
from core.event_bus import to_browsers
from core.hearth import host
from core.language.patterns import compile_all
from core.plugin_host.capabilities.tool_files import ToolFiles
from core.plugin_host.install import dependencies
from core.plugin_host.runtime import importer
from core.plugin_host.runtime.state import PluginState, UnsavedState, state_file
from core.plugin_loader import plugin_loader
from core.sapphire.front import bind
from core.understanding.matched import without_a_model
from core.understanding.templates.matcher import Match


class MatchOnly:
    """Of plugins' code it runs readers, and imports the tools of those with no examples."""

    def __init__(self, abilities: Abilities) -> None:
        self.abilities = a = abilities
        bind(plugin_loader, _Loader(a))
        bind(to_browsers, EventBus())
        host.bind(
            host.Host(
                a.alerts,
                a.config,
                a.locale,
                a.stopwatch,
                faults=a.faults,
                media=a.home.media,
                player=a.player,
                sources=a.sources,
                day=a.day,
                owners=_nobody,
            )
        )
        sys.modules["config"] = a.config_view  # type: ignore[assignment]
        a.registry.scan()
        for plugin in a.registry.plugins.values():
            allowed = a.registry.is_on(plugin) and not a.registry.refusal(plugin)
            if allowed and not dependencies.missing(plugin.manifest.pip_dependencies):
                importer.mount(plugin.name, plugin.folder, plugin.verdict)
                a.intent_files.load(plugin)
                a.example_files.load(plugin)
                if not plugin.manifest.capabilities.examples:
                    with suppress(HearthError):  # a tool's name is taken
                        ToolFiles(a.guard, a.tools).load(plugin)

    def commands(self, text: str) -> list[Match]:
        """As for the first words of a chat. None, if they are for the language model."""
        interpreter = self.abilities.interpreter
        if not text.strip():
            return []
        if found := without_a_model(interpreter, text):
            return found
        compile_all()  # readers have a deadline
        return interpreter.by_meaning(text).likeliest(text)


class _Loader:
    """The part of `plugin_loader` that only reads."""

    def __init__(self, abilities: Abilities) -> None:
        self._abilities = abilities

    def get_plugin_settings(self, name: str) -> dict[str, Any]:
        return self._abilities.settings.of(name)

    def get_plugin_state(self, name: str) -> PluginState:
        return UnsavedState(state_file(self._abilities.home.plugin_state, name))


def _nobody(scope: str) -> NoReturn:
    raise Forbidden("Only a route acts as the owner.")
