"""The `plugin_loader` that plugins import: a thin front on the host."""

from core.paths import PROJECT_ROOT
from core.plugin_host.state import PluginState, PluginStates

__all__ = ["PROJECT_ROOT", "plugin_loader"]


class PluginLoader:
    _states: PluginStates

    def bind(self, states: PluginStates) -> None:
        self._states = states

    def get_plugin_state(self, name: str) -> PluginState:
        return self._states.of(name)


plugin_loader = PluginLoader()
