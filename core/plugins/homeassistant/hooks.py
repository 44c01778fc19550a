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
_PLEASE = r"(?:(?:please|can you|could you|would you),? )*"
_MAYBE_FOR_THE_HOUSE = re.compile(
    rf"(?i){_PLEASE}(?:(?:turn|switch)\b.*\b(?:on|off)|(?:de)?activate|(?:un)?lock|open|close)\b"
)
_FOR_THE_HOUSE = re.compile(
    rf"{_PLEASE}(?:(?:turn|switch|dim|brighten|lock|unlock|open|close)\b.*\b{_THING}\b"
    rf"|(?:is|are) (?:the|any|all|my) .*\b{_THING} (?:on|off|open|closed|locked|unlocked)\W*$)",
    re.IGNORECASE,
)
# Hearth has these of its own.
_NOT_PASSED_ON = re.compile(r"Hass(?:\w*Timer\w*|GetCurrent\w+|Nevermind|Respond)$")
_PLAYING_A_GAME = re.compile(r"(?i)\b(?:games?|trivia|quiz|questions|spy|chess|cards|with me)\b")
_LISTS = re.compile(r"Hass(?:Shopping)?List")


def fallback(event: HookEvent) -> None:
    request = event.input
    too_long = len(request) > LONGEST_REQUEST or len(request.split()) > _MOST_WORDS
    if event.response or event.function_name or too_long:
        return
    try:
        event.function_name = _tool_for(request)
    except Trouble as trouble:
        event.response = str(trouble) if _MAYBE_FOR_THE_HOUSE.match(request) else None
    if event.function_name or event.response:
        event.arguments, event.stop_propagation = {"request": request}, True


def plugins_ready(event: HookEvent) -> None:
    """`hearth ask` runs no daemon, and has to know the names too."""
    if event.metadata["reason"] == "scan":
        settings = Settings.now()
        with suppress(Trouble):
            look(settings, partial(house.learn, settings=settings), _DETOUR_S)


def _tool_for(request: str) -> str | None:
    if _FOR_THE_HOUSE.match(request):  # if Home Assistant has no such thing, that is the answer
        return "control_home"
    settings = Settings.now()
    if trouble := daemon.trouble_with(settings):
        raise Trouble(trouble)
    plan = look(settings, partial(plan_for, request, settings), _DETOUR_S)
    if not _is_for_the_house(plan):
        return None
    return "check_home" if plan.only_reads else "control_home"


def _is_for_the_house(plan: Plan) -> bool:
    has_lists = (plugin_loader.get_plugin_info("lists") or {}).get("loaded")
    ours = _NOT_PASSED_ON.match(plan.intent) or (has_lists and _LISTS.match(plan.intent))
    game = plan.intent == "HassMediaSearchAndPlay" and _PLAYING_A_GAME.search(plan.request)
    return plan.understood and not (ours or game)
