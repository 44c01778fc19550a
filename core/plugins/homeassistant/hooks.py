"""Home Assistant knows more sentences than Hearth listens for, and its owner may add more."""

import re
from contextlib import suppress
from functools import partial

from core.hooks import HookEvent
from core.plugin_loader import plugin_loader

from . import daemon, house
from .link import Settings, Trouble, look
from .plan import Plan, plan_for
from .tools import LONGEST_REQUEST

_DETOUR_S = 1.5  # what a question for the model may lose to a Home Assistant that has gone quiet
_MOST_WORDS = 20

_THING = r"(?:lights?|lamps?|thermostat|heating|fans?|tv|plug|blinds|curtains|doors?|gate|windows?)"
_FOR_THE_HOUSE = re.compile(
    r"(?:(?:please|can you|could you|would you),? )*"
    rf"(?:(?:turn|switch|dim|brighten|lock|unlock|open|close)\b.*\b{_THING}\b"
    rf"|(?:is|are) (?:the|any|all|my) .*\b{_THING} (?:on|off|open|closed|locked|unlocked)\W*$)",
    re.IGNORECASE,
)
# Hearth has these of its own.
_NOT_PASSED_ON = re.compile(r"Hass(?:\w*Timer\w*|GetCurrent\w+|Nevermind|Respond)$")
_PLAYING_A_GAME = re.compile(r"(?i)\b(?:games?|trivia|quiz|questions|spy|chess|cards|with me)\b")
_LISTS = re.compile(r"Hass(?:Shopping)?List")


def fallback(event: HookEvent) -> None:
    request = event.input
    if event.response or len(request) > LONGEST_REQUEST or len(request.split()) > _MOST_WORDS:
        return
    # Even if Home Assistant is down or has no such thing, that is the answer.
    if _FOR_THE_HOUSE.match(request) or _is_understood(request):
        event.function_name, event.arguments = "control_home", {"request": request}
        event.stop_propagation = True


def plugins_ready(event: HookEvent) -> None:
    """`hearth ask` runs no daemon, and has to know the names too."""
    if event.metadata["reason"] == "scan":
        settings = Settings.now()
        with suppress(Trouble):
            look(settings, partial(house.learn, settings=settings), _DETOUR_S)


def _is_understood(request: str) -> bool:
    settings = Settings.now()
    if not daemon.is_cut_off(settings):
        with suppress(Trouble):
            return _is_for_the_house(
                look(settings, partial(plan_for, request, settings), _DETOUR_S)
            )
    return False


def _is_for_the_house(plan: Plan) -> bool:
    has_lists = (plugin_loader.get_plugin_info("lists") or {}).get("loaded")
    ours = _NOT_PASSED_ON.match(plan.intent) or (has_lists and _LISTS.match(plan.intent))
    game = plan.intent == "HassMediaSearchAndPlay" and _PLAYING_A_GAME.search(plan.request)
    return plan.understood and not (ours or game)
