"""The tools for timers. Each reply says back what was understood."""

import math
from typing import cast

from core.hearth import Reply

from . import ringing, store
from .choosing import Which, plain_name, stems
from .entries import Countdown, Entry
from .replies import NAME_LEFT_OFF, NotDone, checked_length, countdown, is_private, status, stored
from .words import UNITS, length, sentence

SNOOZE_S = 540


def start_timer(seconds: float, name: str = "", afresh: bool = False) -> Reply:
    """`afresh` for "set the rice timer to 20 minutes", which changes one that is running."""
    meant = Which(name=name)
    if afresh and (stems(name) or not name) and meant.among(store.pending("timer")):
        return restart_timer(meant, to=checked_length(seconds))
    if is_private(plain_name(name)):
        timer = countdown("timer", None, seconds)
        return stored(f"{_starting(timer)} {NAME_LEFT_OFF}", after=[timer])
    timer = countdown("timer", plain_name(name), seconds)
    is_another = any(other.name == timer.name for other in store.pending("timer"))
    return stored(_starting(timer, "another " if is_another else ""), after=[timer])


def _starting(timer: Countdown, another: str = "") -> str:
    named = f"{another}{timer.label}, " if timer.name else ""
    return sentence(f"{named}{length(timer.seconds)}, starting now")


def ask_timer_length(name: str = "", count: float = 0, seconds: int = 0) -> Reply:
    """A number with no unit, or a length in a sentence that was half understood, needs a yes."""
    if seconds or count:
        carry = {"name": name, "count": count or seconds, "unit": 60 if count else 1}
        offer = f"A timer for {length(checked_length(seconds or 60 * count))}?"
        return Reply(offer, topic="timer_unit" if count else "timer_offer", carry=carry, asks=True)
    return Reply("For how long?", topic="timer_length", carry={"name": name}, asks=True)


def start_offered_timer(count: float, unit: int, name: str = "", seconds: int = 0) -> Reply:
    return start_timer(seconds or count * unit, name)


def restart_timer(which: Which, to: int = 0, count: float = 0) -> Reply:
    """In "make that twelve", the unit is the one that the timer was set in."""
    before = _chosen(which, "restart_timer", to=to, count=count)
    after = []
    for timer in before:
        units = [size for size in UNITS.values() if timer.seconds % size == 0]
        if count and timer.seconds > 3_600 and timer.seconds % 3_600:
            raise NotDone("Please say it with minutes or hours.")
        seconds = checked_length(to or count * units[0] or timer.seconds)
        after.append(timer.but(seconds=seconds, added=0).running_for(seconds))
    return stored(" ".join(map(_starting, after)), before, after)


def extend_timer(which: Which, by: int | None = None) -> Reply:
    if by is None:
        raise NotDone("How long shall I add?", "extend_timer_by", which.said())
    # "Two more minutes" is about the timer that is ringing, or failing any other, that just rang.
    rung = ringing.sounding() if which.among(store.pending("timer")) else ringing.just_rung()
    if found := which.among(rung):
        return _ring_again(found[0], by)
    return _moved(_chosen(which, "extend_timer", by=by), checked_length(by))


def shorten_timer(which: Which, by: int | None = None) -> Reply:
    if by is None:
        raise NotDone("How long shall I take off?", "shorten_timer_by", which.said())
    timers = _chosen(which, "shorten_timer", by=by)
    for timer in timers:
        if timer.left() <= by:
            raise NotDone(f"The {timer.label} has only {length(math.ceil(timer.left()))} left.")
    return _moved(timers, -checked_length(by))


def _moved(before: list[Countdown], by: int) -> Reply:
    after = []
    for timer in before:
        checked_length(max(left := timer.left() + by, 1))
        is_paused = timer.paused_with is not None
        moved = timer.but(paused_with=left) if is_paused else timer.running_for(left)
        after.append(moved.but(added=timer.added + by))
    done = f"Added {length(by)}." if by > 0 else f"Took off {length(-by)}."
    return stored(" ".join([done, *map(status, after)]), before, after)


def pause_timer(which: Which) -> Reply:
    before = _chosen(which, "pause_timer", paused=False)
    after = [timer.but(paused_with=timer.left()) for timer in before]
    left = [f"The {t.label} has {length(math.ceil(t.left()))} left." for t in after]
    return stored(" ".join(["Paused.", *left]), before, after)


def resume_timer(which: Which) -> Reply:
    before = _chosen(which, "resume_timer", paused=True)
    after = [timer.running_for(timer.left()) for timer in before]
    return stored(" ".join(["Running.", *map(status, after)]), before, after)


def rename_timer(which: Which, to_name: str) -> Reply:
    if is_private(to_name):
        raise NotDone("A timer's name would leave this private chat, so I haven't changed it.")
    before = _chosen(which, "rename_timer", to_name=to_name)[:1]
    after = before[0].but(name=plain_name(to_name) or None)
    return stored(f"It's now the {after.label}.", before, [after])


def snooze_ring(by: int = SNOOZE_S) -> Reply:
    if rung := ringing.just_rung():
        return _ring_again(rung[0], by)
    raise NotDone("Nothing has just rung.")


def _ring_again(rung: Entry, seconds: int) -> Reply:
    again = countdown(rung.kind, rung.name, seconds)
    reply = stored(f"I'll ring again in {length(again.seconds)}.", after=[again])
    ringing.silence(rung, for_good=True)
    return Reply(reply, reply.topic, reply.carry)  # an undo could not bring the ring back


def _chosen(
    which: Which, topic: str, paused: bool | None = None, **carry: object
) -> list[Countdown]:
    """With one timer paused and one running, neither "pause" nor "resume" needs a question."""
    countdowns = [e for e in store.entries() if isinstance(e, Countdown) and e.left() > 0]
    timers = [timer for timer in countdowns if timer.kind == "timer" or timer.id == which.id]
    fitting = [t for t in timers if (t.paused_with is not None) == paused and which.fits(t)]
    return cast(list[Countdown], which.choose("timer", topic, [*(fitting or timers)], **carry))
