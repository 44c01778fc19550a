"""What the tools have in common: limits, storing with an undo, and saying what is stored."""

import math
from collections.abc import Sequence
from typing import Any

from core import hearth
from core.chat.function_manager import scope_private

from . import store
from .entries import Appointment, Countdown, Entry, Kind
from .system_clock import boot_id
from .words import length, sentence

LONGEST_S = 7 * 86_400
LONGEST_NAME = 200
MOST_OF_A_KIND = 50
CLOCK_WARNING = "My clock hasn't been set since I started, so timers and alarms are uncertain."
NOT_STORED = "I can't write to my disk, so a restart would lose that."
NAME_LEFT_OFF = "I left its name off, to keep that private."
NO_PRIVATE_REMINDER = "A reminder's words would leave this private chat. Try a timer."


class NotDone(Exception):
    """Nothing was changed. The reply says why, or asks for what is missing."""

    def __init__(self, text: str, topic: str = "", carry: dict[str, Any] | None = None) -> None:
        super().__init__(text)
        self.reply = hearth.Reply(text, topic=topic, carry=carry, asks=bool(topic))


def checked_length(seconds: float) -> int:
    if not 1 <= seconds <= LONGEST_S:
        raise NotDone(f"A timer can run from 1 second to {length(LONGEST_S)}.")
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
    if after and not before and len(store.pending(kind := after[0].kind)) >= MOST_OF_A_KIND:
        raise NotDone(f"You have {MOST_OF_A_KIND} {kind}s already. Cancel one first.")
    store.change(drop=[entry.id for entry in before], put=after, insist=insist)
    undo = {
        "drop": [entry.id for entry in after],
        "put": [entry.model_dump(mode="json") for entry in before],
    }
    topic, carry = about(after[0]) if len(after) == 1 else ("", {})
    text = f"{text} {CLOCK_WARNING}" if doubtful(after) else text
    text = text if store.is_all_stored() else f"{text} {NOT_STORED}"
    return hearth.Reply(text, topic=topic, carry=carry, undo=("restore_timers", undo))


def about(entry: Entry) -> tuple[str, dict[str, Any]]:
    """The topic and carry in which "that" is this entry: "make that 8" is a length or a time."""
    return f"that_{'timer' if isinstance(entry, Countdown) else entry.kind}", {"id": entry.id}


def restore_timers(drop: list[str], put: list[dict[str, Any]]) -> hearth.Reply:
    back = [store.ENTRY.validate_python(record) for record in put]
    gone = [entry for entry in store.entries() if entry.id in drop]
    if len(gone) < len(drop) or any(entry.left() <= 0 for entry in (*back, *gone)):
        raise NotDone("It's too late to undo that.")
    store.change(drop, back, insist=False)
    cancelled = f"Cancelled {hearth.listed(f'the {entry.label}' for entry in gone)}."
    text = " ".join(map(status, back)) or cancelled
    return hearth.Reply(text if store.is_all_stored() else f"{text} {NOT_STORED}")


def status(entry: Entry) -> str:
    if isinstance(entry, Appointment):
        name = entry.label if entry.name else entry.kind
        return sentence(f"{name} for {entry.when}")
    left = length(math.ceil(entry.left()))
    if entry.paused_with is not None:
        return f"The {entry.label} is paused with {left} left."
    return f"The {entry.label} has {left} left."


def doubtful(entries: Sequence[Entry]) -> bool:
    """Whether any of them goes by a wall clock that has not been set."""
    by_wall = any(
        isinstance(e, Appointment) or (e.paused_with is None and (e.unsure or e.boot != boot_id()))
        for e in entries
    )
    return by_wall and not store.clock_is_set()
