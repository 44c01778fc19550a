"""What the tools have in common: limits, storing with an undo, and saying what is stored."""

import math
from collections.abc import Sequence
from typing import Any

from core import hearth
from core.chat.function_manager import scope_private

from . import store
from .entries import Appointment, Countdown, Entry, Kind
from .language import say
from .records import entry_of
from .sounds import with_its_sound
from .system_clock import boot_id

LONGEST_S = 7 * 86_400
MOST_OF_A_KIND = 50


class NotDone(hearth.NotDone):
    """With a topic, it asks for what is missing."""

    def __init__(self, text: str, topic: str = "", carry: dict[str, Any] | None = None) -> None:
        self.reply = hearth.Reply(text, topic=topic, carry=carry, asks=bool(topic))
        super().__init__(self.reply)


def checked_length(seconds: float) -> int:
    if not 1 <= seconds <= LONGEST_S:
        raise NotDone(say("length_limits", longest=hearth.spoken_length(LONGEST_S)))
    return round(seconds)


def is_private(name: str | None) -> bool:
    """Entries are not sealed, and ring out to the whole house, so they take no private word."""
    return bool(name and scope_private.get())


def countdown(kind: Kind, name: str | None, seconds: float) -> Countdown:
    whole = checked_length(seconds)
    return Countdown(kind=kind, name=name or None, seconds=whole).running_for(whole)


def stored(
    text: str, before: Sequence[Entry] = (), after: Sequence[Entry] = (), *, insist: bool = False
) -> hearth.Reply:
    """Store the change, and only then give the reply. One entry that is left may be corrected.

    The cook needs the timer even if the disk is full, and is told that it is not stored.
    """
    if after and not before:
        check_room(after[0].kind)
    after = [_sure_to_ring(entry).revised() for entry in after]
    store.change(drop=[entry.id for entry in before], put=after, insist=insist)
    undo = {
        "drop": [entry.id for entry in after],
        "put": [entry.model_dump(mode="json") for entry in before],
        "versions": [entry.version for entry in after],
    }
    topic, carry = about(after[0]) if len({one.id for one in after}) == 1 else ("", {})
    text = f"{text} {say('clock_not_set')}" if doubtful(after) else text
    text = text if store.is_all_stored() else f"{text} {say('not_stored')}"
    return hearth.Reply(text, topic=topic, carry=carry, undo=("restore_timers", undo))


def check_room(kind: Kind) -> None:
    if len(store.pending(kind)) >= MOST_OF_A_KIND:
        raise NotDone(say("too_many", most=MOST_OF_A_KIND, kinds=say(f"{kind}s")))


def _sure_to_ring(entry: Entry) -> Entry:
    if store.unwatched.is_set():
        raise NotDone(say("cannot_ring"))
    try:
        entry_of(entry.model_dump(mode="json"))
    except ValueError:
        raise NotDone(say("cannot_keep")) from None
    return entry


def undo_of_all(replies: Sequence[hearth.Reply]) -> tuple[str, dict[str, Any]] | None:
    undos = [reply.undo[1] for reply in replies if reply.undo]
    parts = ("drop", "put", "versions")
    whole = {part: [each for undo in undos for each in undo[part]] for part in parts}
    return ("restore_timers", whole) if undos else None


def about(entry: Entry) -> tuple[str, dict[str, Any]]:
    """The topic and carry in which "that" is this entry: "make that 8" is a length or a time."""
    return f"that_{'timer' if isinstance(entry, Countdown) else entry.kind}", {"id": entry.id}


def status(entry: Entry) -> str:
    if isinstance(entry, Appointment):
        name = entry.label if entry.name else say(entry.kind)
        return hearth.sentence(say("for_when", label=name, when=with_its_sound(entry.when, entry)))
    reply = "left" if entry.paused_with is None else "paused_with"
    return say(reply, label=entry.label, length=time_left(entry))


def time_left(entry: Entry) -> str:
    return hearth.spoken_length(math.ceil(entry.left()))


def doubtful(entries: Sequence[Entry]) -> bool:
    """Whether any of them goes by a wall clock that has not been set."""
    by_wall = any(
        isinstance(e, Appointment) or (e.paused_with is None and (e.unsure or e.boot != boot_id()))
        for e in entries
    )
    return by_wall and not store.clock_is_set()
