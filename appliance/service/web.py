"""Gives each topic's routes the parts that they serve."""

from collections.abc import Callable

from starlette.applications import Starlette

from appliance.service.mind import Mind
from appliance.state import State
from appliance.web.app import build_app
from appliance.web.backup import backup_routes
from appliance.web.chat import chat_routes
from appliance.web.chats import chats_routes
from appliance.web.login import login_routes
from appliance.web.memory import memory_routes
from appliance.web.own_certificate import certificate_routes
from appliance.web.plugin_files import plugin_file_routes
from appliance.web.plugin_loops import PluginLoops
from appliance.web.plugin_routes import PluginEndpoint
from appliance.web.plugins import plugin_management_routes
from appliance.web.settings import choice_routes, credential_routes, settings_routes
from appliance.web.status import status_routes
from appliance.web.tasks import task_routes
from appliance.web.vault import vault_routes
from appliance.web.vcards import vcard_routes
from core import hearth
from core.event_bus import Events


def web_app(mind: Mind, state: Callable[[], State]) -> Starlette:
    a, loops = mind.abilities, PluginLoops()
    a.bus.subscribe(lambda event: loops.close(event.data["plugin"]), Events.PLUGIN_UNLOADED)
    routes = [
        *login_routes(mind.door, lambda: a.config.current.WAKE_WORD, hearth.monotonic),
        *certificate_routes(a.home, a.clock),
        *status_routes(state, a.faults, a.bus, mind.plugins_bus),
        *chat_routes(mind.desk, mind.history),
        *chats_routes(mind.chats, mind.history),
        *vault_routes(mind.chats.vault),
        *memory_routes(mind.memory),
        *vcard_routes(mind.memory),
        *settings_routes(a.config),
        *choice_routes(a.providers, a.scopes, a.tools),
        *credential_routes(a.credentials, a.providers),
        *backup_routes(a.home, mind.door, a.faults, hearth.monotonic),
        *plugin_management_routes(mind.plugins),
        *plugin_file_routes(a.shelf),
        *task_routes(mind.schedules, mind.sources),
        PluginEndpoint(a.routes, a.settings, a.credentials, a.guard, loops, a.clock).route(),
    ]
    return build_app(routes, mind.door)
