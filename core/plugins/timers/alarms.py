"""The tools that set and move alarms and reminders, asking for one missing detail at a time."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from core import hearth
from core.chat.function_manager import scope_private
from core.hearth import Reply

from . import store
from .choosing import Which
from .entries import Appointment, Entry, Kind
from .replies import (
    LONGEST_NAME,
    NAME_LEFT_OFF,
    NO_PRIVATE_REMINDER,
    NotDone,
    countdown,
    status,
    stored,
)
from .when import Unclear, appointment
from .words import WEEKDAYS, length, sentence


@dataclass(frozen=True)
class Draft:
    """All that has been said so far. It is carried from each question to its answer."""

    kind: Kind
    name: str = ""
    time: str = ""
    day: str = ""
    part: str = ""
    seconds: int = 0
    waking: bool = False
    replaces: str = ""
    """The id of the entry that is being moved."""
    then: dict[str, Any] | None = None
    """A second alarm, asked for in the same breath."""

    def ask(self, question: str, topic: str = "alarm_when", *forget: str) -> NotDone:
        said = {name: value for name, value in asdict(self).items() if value and name not in forget}
        return NotDone(question, topic, said)


def schedule_alarm(**said: Any) -> Reply:
    return _schedule(Draft("alarm", **said))


def schedule_reminder(text: str = "", then: str = "", **said: Any) -> Reply:
    """`then` is the rest of the text, which came after the time."""
    whole = f"{text} and {then}"[:LONGEST_NAME] if then else text
    return _schedule(Draft("reminder", whole, **said))


def schedule_two_alarms(**said: Any) -> Reply:
    """A day that is said once holds for both."""
    second = {name: said.pop(f"second_{name}", "") for name in ("time", "day", "part")}
    first = Draft("alarm", **said)
    day = first.day or second["day"]
    return _schedule(replace(first, day=day, then=second | {"day": second["day"] or day}))


def offer_alarm(**said: Any) -> Reply:
    """A sentence that was only half understood needs a yes."""
    draft = Draft("alarm", **said)
    try:
        return draft.ask(f"An alarm for {_appointment(draft, None).when}?", "alarm_offer").reply
    except NotDone as question:
        return question.reply


def decline_repeat() -> Reply:
    raise NotDone("I can repeat an alarm or a reminder only daily, or on days of the week.")


def finish_scheduling(**said: Any) -> Reply:
    return _schedule(Draft(**said))


def move_alarm(which: Which, **said: Any) -> Reply:
    return _move("alarm", which, said)


def move_reminder(which: Which, **said: Any) -> Reply:
    return _move("reminder", which, said)


def _move(kind: Kind, which: Which, said: dict[str, Any]) -> Reply:
    entry = replace(which, all=False).choose(kind, f"move_{kind}", **said)[0]
    seconds = said.pop("to", 0)
    return _schedule(Draft(kind, entry.name or "", seconds=seconds, replaces=entry.id, **said))


def _schedule(draft: Draft) -> Reply:
    before = [entry for entry in store.pending(draft.kind) if entry.id == draft.replaces]
    aside = ""
    if scope_private.get() and not (before and draft.name == (before[0].name or "")):
        if draft.kind == "reminder":
            raise NotDone(NO_PRIVATE_REMINDER)
        draft, aside = replace(draft, name=""), f" {NAME_LEFT_OFF}" if draft.name else ""
    if draft.kind == "reminder" and not draft.name.strip():
        raise draft.ask("What shall I remind you about?", "reminder_text")
    entry: Entry
    if draft.seconds:
        entry = countdown(draft.kind, draft.name, draft.seconds)
        when = f"{length(entry.seconds)} from now"
    else:
        entry = _appointment(draft, next((e for e in before if isinstance(e, Appointment)), None))
        when = entry.when
    twins = [other for other in store.pending(draft.kind) if _alike(entry, other)]
    if twins and not before:
        reply = Reply(f"That's already set. {status(twins[0])}")
    elif draft.kind == "reminder":
        reply = stored(sentence(f"Reminder set for {when}: {draft.name}"), before, [entry])
    else:
        text = sentence(f"{draft.name} alarm set for {when}".strip())
        reply = stored(text + aside, before, [entry])
    return _with_second(reply, Draft("alarm", **draft.then)) if draft.then else reply


def _alike(new: Entry, other: Entry) -> bool:
    both_timed = isinstance(new, Appointment) and isinstance(other, Appointment)
    return both_timed and status(new) == status(other)


def _with_second(first: Reply, draft: Draft) -> Reply:
    try:
        second = _schedule(draft)
    except NotDone as question:
        second = question.reply
    ids = [key for reply in (first, second) if reply.undo for key in reply.undo[1]["drop"]]
    undo = ("restore_timers", {"drop": ids, "put": []}) if ids else None
    return Reply(f"{first} {second}", second.topic, second.carry, second.asks, undo)


def _appointment(draft: Draft, old: Appointment | None) -> Appointment:
    time, day = draft.time, draft.day
    if old and (time or day or draft.part):  # what was not said again stays as it was
        half = "" if draft.part else " AM" if old.time.hour < 12 else " PM"
        time = time or f"{old.time.hour % 12 or 12}:{old.time:%M}{half}"
        if not (day or draft.part.startswith(("this ", "tonight"))):
            weekdays = " ".join(WEEKDAYS[n] for n in old.weekdays)
            day = f"every {weekdays}" if weekdays else str(old.date or "")

    def lean(sooner: Appointment, later: Appointment) -> Appointment | None:
        """Only where a person would not ask either."""
        if old:
            return min(sooner, later, key=lambda one: _hours_apart(one, old))
        if draft.waking:
            morning = min(sooner, later, key=lambda one: one.time)
            is_usual = morning.time.hour >= 4 if day else morning is sooner
            return morning if is_usual else None
        is_later_today = not day and sooner.due().date() == hearth.now().date()
        return (
            sooner if draft.kind == "reminder" and is_later_today and sooner.time.hour > 6 else None
        )

    try:
        found = appointment(time.strip(), day.lower(), draft.part, lean)
    except Unclear as unclear:
        raise draft.ask(str(unclear), "alarm_when", *unclear.forget) from None
    return found.but(kind=draft.kind, name=draft.name or None, unsure=not store.clock_is_set())


def _hours_apart(one: Appointment, other: Appointment) -> int:
    hours = abs(one.time.hour - other.time.hour)
    return min(hours, 24 - hours)
