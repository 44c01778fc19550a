"""Hearth about itself: saying things again, steps, its microphone, its abilities, its address."""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from core import hearth

MOST_ABILITIES = 10  # about half a minute
NO_STEPS = "There are no steps to follow. Ask me for a recipe."


def repeat_last_reply() -> str:
    return hearth.last_reply() or hearth.Reply("I haven't said anything yet.")


def give_answer_step(by: int) -> str:
    return hearth.step(by) or hearth.Reply(NO_STEPS)


def drop_the_subject() -> str:
    return hearth.Reply("Okay.")


def accept_thanks() -> str:
    return hearth.Reply("You're welcome.")


def mute_own_microphone() -> str:
    hearth.set_muted(True)
    text = "Microphone off. To turn it back on, press my button twice, or use my page."
    return hearth.Reply(text, undo=("unmute_own_microphone", {}))


def unmute_own_microphone() -> str:
    hearth.set_muted(False)
    return hearth.Reply("Microphone on.")


def offer_to_mute() -> str:
    """A bare "mute" may be meant for the voice, and no spoken word can undo this."""
    return hearth.confirmation("Turn my microphone off?", "mute_own_microphone", {})


def tell_own_abilities() -> str:
    firsts = (re.split(r"(?<=[.!?])\s", text.strip())[0] for text in hearth.abilities())
    lines = [f"{first.rstrip('.!?')}." for first in firsts if first]
    if len(lines) > MOST_ABILITIES + 1:
        lines[MOST_ABILITIES:] = [f"And {len(lines) - MOST_ABILITIES} more things."]
    return hearth.Reply(" ".join(["Here's what Hearth does.", *lines]))


def tell_own_address() -> str:
    if not (address := hearth.address()):
        return hearth.Reply("My page isn't being served. Start it with: hearth run.")
    hearth.say_code()  # after this reply, and only while there is no password
    port = urlsplit(address).port  # a link is spoken as its host alone
    return hearth.Reply(f"My page is at {address}{f', on port {port}' if port else ''}.")


def tell_setup_code() -> str:
    if hearth.address() and not hearth.say_code():
        return hearth.Reply("I already have a password. My sign-in page says how to reset it.")
    return tell_own_address()


_CHANGING = (mute_own_microphone, unmute_own_microphone)
_READING: tuple[Callable[..., str], ...] = (
    repeat_last_reply,
    give_answer_step,
    drop_the_subject,
    accept_thanks,
    offer_to_mute,
    tell_own_abilities,
    tell_own_address,
    tell_setup_code,
)
_TOOLS: dict[str, Callable[..., str]] = {tool.__name__: tool for tool in (*_CHANGING, *_READING)}
_PARAMETERS = {"give_answer_step": {"by": {"type": "integer"}}}

# All are hidden: a model has no business with the microphone, and no need of the rest.
TOOLS = [
    hearth.tool(
        name,
        name.replace("_", " "),
        _PARAMETERS.get(name),
        hidden=True,
        reads_only=tool in _READING,
    )
    for name, tool in _TOOLS.items()
]


def execute(name: str, arguments: dict[str, Any], config: object) -> tuple[str, bool]:
    return _TOOLS[name](**arguments), True
