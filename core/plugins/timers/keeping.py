"""The tools that read out and cancel, which are alike for timers, alarms and reminders."""

from core.hearth import Reply

from . import ringing, store
from .choosing import Which
from .entries import Appointment, Entry, Kind
from .replies import CLOCK_WARNING, about, doubtful, status, stored
from .when import date_of, weekdays_of
from .words import day_name, weekday_names

_MOST_READ_OUT = 10
_NOTES_ARE_NEWS_FOR_S = 3_600


def read_out(kind: Kind, which: Which) -> Reply:
    kind = _kind_meant(kind, which)
    found = which.among(store.pending(kind))
    lines = [f"The {entry.label} is ringing." for entry in _sounding(kind, which)]
    lines += map(status, found[:_MOST_READ_OUT])
    if len(found) > _MOST_READ_OUT:
        lines.append(f"And {len(found) - _MOST_READ_OUT} more.")
    if not lines:
        is_any_timer = kind == "timer" and which == Which()
        lines = ["No timer is running." if is_any_timer else which.none(kind)]
    lines += [note.text for note in store.notes(_NOTES_ARE_NEWS_FOR_S) if note.kind == kind][-3:]
    if doubtful([entry for entry in store.entries() if entry.kind == kind]):
        lines.append(CLOCK_WARNING)
    if len(found) == 1:
        return Reply(" ".join(lines), *about(found[0]))
    return Reply(" ".join(lines))


def get_missed_rings() -> Reply:
    notes = [note.text for note in store.notes()]
    return Reply(" ".join(notes) or "No timer, alarm or reminder was missed in the last day.")


def cancel(kind: Kind, which: Which) -> Reply:
    kind = _kind_meant(kind, which)
    # While anything rings, "cancel the timer" means that, and not one that is still to come.
    rings = _sounding(kind, which) or (ringing.sounding() if which == Which() else [])
    for entry in rings if which.all else rings[:1]:
        ringing.silence(entry)
    if rings and not (which.all and which.among(store.pending(kind))):
        return Reply("Okay.")
    found = which.choose(kind, f"cancel_{kind}")
    what = f"the {found[0].label}" if len(found) == 1 else f"{len(found)} {kind}s"
    if not which.on:
        return stored(f"Cancelled {what}.", found)
    # "Cancel tomorrow's alarm" leaves a repeating one its other days, and so does "on Mondays".
    repeating = [entry for entry in found if isinstance(entry, Appointment) and entry.weekdays]
    if off := weekdays_of(which.on):
        fewer = (e.but(weekdays=tuple(n for n in e.weekdays if n not in off)) for e in repeating)
        kept = [entry for entry in fewer if entry.weekdays]
        days = f" for {weekday_names(off)} only" if kept else ""
        return stored(f"Cancelled {what}{days}.", found, kept)
    day = date_of(which.on)
    kept = [entry.but(skipped=(*entry.skipped, day)) for entry in repeating]
    return stored(f"Cancelled {what} for {day_name(day)}{' only' if kept else ''}.", found, kept)


def _kind_meant(kind: Kind, which: Which) -> Kind:
    """The sentences for a timer also take up a snooze, or a reminder "in an hour"."""
    return next((entry.kind for entry in store.entries() if entry.id == which.id), kind)


def _sounding(kind: Kind, which: Which) -> list[Entry]:
    rings = which.unspared(ringing.sounding())
    return [entry for entry in rings if entry.kind == kind and which.fits(entry)]
