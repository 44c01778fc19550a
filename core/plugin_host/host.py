"""Loads what each plugin's manifest lists. A broken file costs that file alone."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from core.chat.toolbox import Toolbox
from core.intents.matcher import Matcher, Sentences
from core.plugin_host.guard import Guard, PluginFailed
from core.plugin_host.hook_runner import Handler, HookRunner
from core.plugin_host.plugin import Plugin
from core.plugin_host.tools import tools_in

IMPORT_DEADLINE_S = 20
STOP_DEADLINE_S = 2


class PluginHost:
    def __init__(self, guard: Guard, hooks: HookRunner, tools: Toolbox, matcher: Matcher) -> None:
        self._guard = guard
        self._hooks = hooks
        self._tools = tools
        self._matcher = matcher
        self._loaded: list[Plugin] = []
        self._running: list[tuple[Plugin, str]] = []

    def load(self, plugin: Plugin) -> None:
        plugin.mount()
        capabilities = plugin.manifest.capabilities
        for hook, file in capabilities.hooks.items():
            self._attempt(plugin, file, partial(self._load_hook, plugin, hook, file))
        for file in capabilities.tools:
            self._attempt(plugin, file, partial(self._load_tools, plugin, file))
        for file in capabilities.intents:
            self._attempt(plugin, file, partial(self._load_intents, plugin, file))
        self._loaded.append(plugin)

    def start_daemons(self, plugin_loader: object) -> None:
        for plugin in self._loaded:
            if entry := plugin.manifest.capabilities.daemon.entry:
                self._attempt(
                    plugin, entry, partial(_call, plugin, entry, "start", plugin_loader, {})
                )
                self._running.append((plugin, entry))

    def stop_daemons(self) -> None:
        while self._running:
            plugin, entry = self._running.pop()
            self._attempt(plugin, entry, partial(_call, plugin, entry, "stop"), STOP_DEADLINE_S)

    def _attempt(
        self, plugin: Plugin, file: str, work: Callable[[], None], seconds: int = IMPORT_DEADLINE_S
    ) -> None:
        with suppress(PluginFailed):
            self._guard.call(plugin.name, file, work, seconds)

    def _load_hook(self, plugin: Plugin, hook: str, file: str) -> None:
        module = plugin.module(file)
        function = getattr(module, hook, None) or module.handle
        self._hooks.register(hook, Handler(plugin.name, plugin.priority, function))

    def _load_tools(self, plugin: Plugin, file: str) -> None:
        self._tools.add(tools_in(plugin.module(file), plugin.name))

    def _load_intents(self, plugin: Plugin, file: str) -> None:
        self._matcher.add(Sentences(plugin.name, plugin.file(file).read_bytes()))


def _call(plugin: Plugin, file: str, function: str, *arguments: object) -> None:
    getattr(plugin.module(file), function)(*arguments)
