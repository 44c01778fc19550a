"""A running timer, called by its dish alone: "how long on the potatoes", "cancel the pasta".

No template takes these, since they are about a timer only while one of that name runs.
"""

import re

from core import hearth
from core.hooks import HookEvent

from . import store
from .choosing import Which, stems

_LONGEST = 100
_DISH = r"(?:the|my|our) (?P<name>[^\d ]+(?: [^\d ]+){0,9}?)(?: timers)?"
_HOW_LONG = r"how (?:long|much longer|much (?:more )?time|many (?:more )?minutes)"
_DONE = r"(?:done|ready|finished|up)"
_MINUTES = rf"(?P<minutes>{hearth.NUMBER}|a)(?: more)? minutes?"
_SENTENCES = (
    ("get_timers", rf"(?:{_HOW_LONG}|what's)(?: is| are|'s)?(?: left| to go)? (?:on|for) {_DISH}"),
    ("get_timers", rf"{_HOW_LONG} (?:has|have|does|do) {_DISH} (?:got|have)(?: left| to go)?"),
    ("get_timers", rf"{_HOW_LONG} (?:until|till|before) {_DISH}(?: is| are|'s) {_DONE}"),
    ("get_timers", rf"(?:how(?:'s| is| are)|check(?: on)?) {_DISH}(?: doing)?"),
    ("get_timers", rf"(?:is|are|when (?:is|are|will)) {_DISH}(?: be)? {_DONE}(?: yet)?"),
    ("get_timers", rf"(?:(?:what|how) about )?{_DISH}"),
    ("cancel_timer", rf"(?:cancel|stop|forget(?: about)?) {_DISH}"),
    ("restart_timer", rf"(?:restart|reset) {_DISH}"),
    ("pause_timer", rf"pause {_DISH}"),
    ("resume_timer", rf"(?:resume|unpause) {_DISH}"),
    ("restart_timer", rf"(?:change|set|reset) {_DISH} to {_MINUTES}"),
    ("extend_timer", rf"{_DISH} needs? (?:another |(?=.* more )){_MINUTES}(?: more)?"),
    ("extend_timer", rf"(?:another |(?=.* more )){_MINUTES}(?: more)? (?:on|for) {_DISH}"),
    ("shorten_timer", rf"(?:take|knock) {_MINUTES} (?:off|from)(?: of)? {_DISH}"),
)


def fallback(event: HookEvent) -> None:
    if event.response or event.function_name or len(event.input) > _LONGEST:
        return
    request = hearth.tidy(event.input).lower()
    for tool, sentence in _SENTENCES:
        if not ((said := re.fullmatch(sentence, request)) and _is_running(said["name"])):
            continue
        arguments: dict[str, object] = {"name": said["name"]}
        if minutes := said.groupdict().get("minutes"):
            arguments["to" if tool == "restart_timer" else "by"] = round(
                60 * hearth.read_number(minutes)
            )
        event.function_name, event.arguments, event.stop_propagation = tool, arguments, True
        return


def _is_running(name: str) -> bool:
    with store.lock:
        first = Which(name=name).apart()[0]
        return bool(stems(name) and first.among(store.pending("timer")))
