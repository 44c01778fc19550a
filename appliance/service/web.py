"""Gives each topic's routes the parts that they serve."""

from collections.abc import Callable
from functools import partial

from starlette.applications import Starlette
from starlette.routing import Route

from appliance.panel.button import Gesture
from appliance.report.report import report
from appliance.service.appliance import Appliance
from appliance.service.headless import Headless
from appliance.state import RESTING, State
from appliance.system import is_installed
from appliance.system.machine import Machine
from appliance.web.app import build_app
from appliance.web.audio import audio_routes
from appliance.web.backup import backup_routes
from appliance.web.chat import chat_routes
from appliance.web.chat_stream import chat_stream_routes
from appliance.web.chats import chats_routes
from appliance.web.controls import control_routes
from appliance.web.email_accounts import email_account_routes
from appliance.web.hat import hat_routes
from appliance.web.knowledge import memory_routes
from appliance.web.login import login_routes
from appliance.web.logs import log_routes
from appliance.web.match import match_routes
from appliance.web.models import model_routes
from appliance.web.own_certificate import certificate_routes
from appliance.web.pacing import Paced
from appliance.web.plugin_files import plugin_file_routes
from appliance.web.plugin_loops import PluginLoops
from appliance.web.plugin_routes import PluginEndpoint
from appliance.web.plugins import plugin_management_routes
from appliance.web.report import report_routes
from appliance.web.restore import RefuseChanges, restore_routes
from appliance.web.settings import choice_routes, credential_routes, settings_routes
from appliance.web.status import status_routes
from appliance.web.system import system_routes
from appliance.web.tasks import task_routes
from appliance.web.trusted_keys import trusted_key_routes
from appliance.web.vault import vault_routes
from appliance.web.vcards import vcard_routes
from appliance.web.wake import wake_routes
from core.base.events import Events


def served_app(appliance: Appliance) -> Starlette:
    """With the routes that need the box itself, too."""
    a, loop = appliance.headless.abilities, appliance.loop

    def wake_phrase() -> str | None:
        engine = appliance.wake_word.loaded
        return engine.phrase if engine else None

    machine = Machine() if is_installed() else None
    routes = [
        *audio_routes(
            appliance.supervisors, appliance.meter, appliance.sound_check, appliance.self_test
        ),
        *control_routes(lambda: loop.post(Gesture.PRESS), wake_phrase, a.config, a.clock),
        *wake_routes(appliance.own_phrases),
        *system_routes(machine),
        *hat_routes(machine, a.config),
    ]
    app = web_app(appliance.headless, lambda: loop.state, *routes)
    app.add_middleware(Paced, lambda: loop.state not in RESTING)
    return app


def web_app(headless: Headless, state: Callable[[], State], *more: Route) -> Starlette:
    a, loops = headless.abilities, PluginLoops()
    a.bus.subscribe(lambda event: loops.close(event.data["plugin"]), Events.PLUGIN_UNLOADED)
    own = PluginEndpoint(a.routes, a.registry, a.settings, a.credentials, a.guard, loops, a.clock)
    routes = [
        *login_routes(
            headless.authentication, lambda: a.config.current.WAKE_WORD, a.stopwatch, a.bus
        ),
        *certificate_routes(a.home, a.clock),
        *status_routes(state, a.faults, a.bus, headless.plugins_bus),
        *chat_routes(headless.typed_turns, headless.history),
        *match_routes(a.interpreter),
        *chat_stream_routes(headless.typed_turns, headless.chats),
        *chats_routes(headless.chats, headless.history),
        *more,
        *vault_routes(headless.chats.vault),
        *memory_routes(headless.knowledge),
        *vcard_routes(headless.knowledge),
        *settings_routes(a.config),
        *model_routes(headless.downloads),
        *email_account_routes(a.credentials),
        *trusted_key_routes(headless.plugins),
        *report_routes(partial(report, headless)),
        *log_routes(a.recent_log),
        *choice_routes(a.providers, a.scopes, a.tools),
        *credential_routes(a.credentials, a.providers),
        *backup_routes(a.home, headless.authentication, a.faults, a.stopwatch),
        *restore_routes(a.home),
        *plugin_management_routes(headless.plugins),
        *plugin_file_routes(a.registry),
        *task_routes(headless.schedules, headless.sources),
        own.route(),
    ]
    app = build_app(routes, headless.authentication)
    app.add_middleware(RefuseChanges, a.home)
    return app
