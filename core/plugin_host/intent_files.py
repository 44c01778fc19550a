"""Loads the sentence templates that a manifest lists, and its voice commands' triggers."""

from functools import partial

from core.intents.matcher import Matcher, Sentences
from core.intents.triggers import Triggers
from core.plugin_host.capability import Capability
from core.plugin_host.guard import Guard
from core.plugin_host.plugin import Plugin


class IntentFiles(Capability):
    def __init__(self, guard: Guard, matcher: Matcher) -> None:
        super().__init__(guard)
        self._matcher = matcher

    def load(self, plugin: Plugin) -> None:
        for file in plugin.manifest.capabilities.intents:
            if sentences := self._attempt(plugin, file, partial(_read, plugin, file)):
                self._matcher.add(sentences)
        if commands := plugin.manifest.capabilities.voice_commands:
            triggers = [(one.match, words) for one in commands for words in one.triggers]
            self._matcher.listen_for(Triggers(plugin.name, triggers))

    def unload(self, name: str) -> None:
        self._matcher.remove(name)


def _read(plugin: Plugin, file: str) -> Sentences:
    return Sentences(plugin.name, plugin.read(file))
