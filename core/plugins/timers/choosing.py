"""Which of the entries a request means. If it could mean several, Hearth asks."""

import re
from dataclasses import asdict, dataclass, replace
from typing import Any

from core import hearth

from . import store
from .entries import Appointment, Countdown, Entry, Kind
from .replies import NotDone
from .when import date_of, times_of, weekdays_of
from .words import length_as_name

_IDLE_WORDS = {"the", "my", "a", "to", "about", "kitchen", "timer", "alarm", "reminder", "one"}
_JOIN = re.compile(r",? (?:and|or) |, ")

# Only what sounds just the same: the chops must not be taken for the chips.
_SOUNDS = {
    r"(?<=\w\w)(?:ing|ies|e?s|[ey])$": "",
    r"(?<=\w{3})[eo]r$": "a",
    r"ou?r|a[uw]": "aw",
    r"ea": "ee",
}


@dataclass(frozen=True)
class Which:
    """The arguments by which a request points at entries."""

    id: str = ""
    name: str = ""
    seconds: int = 0
    at: str = ""
    on: str = ""
    half: str = ""
    """The part of the day."""
    place: int = 0
    """From 1, or -1 for the last."""
    all: bool = False
    but: str = ""
    """Those to leave out: "the pasta and the five minute one"."""

    def said(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value}

    def fits(self, entry: Entry) -> bool:
        if self.id not in ("", entry.id) or not stems(self.name) <= stems(entry.name or ""):
            return False
        if isinstance(entry, Countdown):
            return self.seconds in (0, entry.seconds) and not (self.at or self.on or self.half)
        clock = self.at or f"{entry.time.hour % 12 or 12}:{entry.time:%M}"
        return not self.seconds and entry.time in times_of(clock, self.half) and self._day(entry)

    def _day(self, entry: Appointment) -> bool:
        if weekdays := weekdays_of(self.on):
            return set(weekdays) <= set(entry.weekdays)
        return not self.on or entry.falls_on(date_of(self.on))

    def apart(self) -> list["Which"]:
        """ "The beans and the rice" are two timers, though "the mac and cheese" may be one."""
        each = [replace(self, name=name) for name in _JOIN.split(self.name)]
        timers = store.pending("timer")
        are_running = all(stems(one.name) and one.among(timers) for one in each)
        return each if are_running and not self.among(timers) else [self]

    def among(self, entries: list[Entry]) -> list[Entry]:
        found = [entry for entry in self.unspared(entries) if self.fits(entry)]
        if not self.all:  # "the 5 minute timer" is what one with no name is called
            exact = [entry for entry in found if stems(entry.name or "") == stems(self.name)]
            found = exact if exact and (self.seconds or stems(self.name)) else found
        return found[self.place - (self.place > 0) :][:1] if self.place else found

    def choose(
        self, kind: Kind, topic: str, entries: list[Entry] | None = None, **carry: Any
    ) -> list[Entry]:
        """One, unless all were asked for. The question opens `topic`."""
        for name in self._spared():  # misheard, it would go with the rest
            if not _called(name, store.pending(kind)):
                raise NotDone(f"I don't know which is {name}, so I've changed nothing.")
        found = self.among(store.pending(kind) if entries is None else entries)
        if not found:
            raise NotDone(self.none(kind))
        if self.all:
            return found
        names = list(dict.fromkeys(_told_apart(entry, found) for entry in found))
        if len(names) > 1:
            raise NotDone(f"Which one: {hearth.listed(names, 'or')}?", topic, self.said() | carry)
        return found[-1:]  # alike but for their start: the later one is the repeat

    def unspared(self, entries: list[Entry]) -> list[Entry]:
        spared = [entry for name in self._spared() for entry in _called(name, entries)]
        return [entry for entry in entries if entry not in spared]

    def _spared(self) -> list[str]:
        return _JOIN.split(self.but) if self.but else []

    def none(self, kind: Kind) -> str:
        if self.but:
            return f"There's no other {kind}."
        if kind == "timer":
            name = plain_name(self.name) or length_as_name(max(int(self.seconds), 0))
            return f"There's no {'such' if self.place else name} timer running.".replace("  ", " ")
        is_narrowed = self != Which(all=self.all)
        return f"There's no such {kind}." if is_narrowed else f"You have no {kind}s."


def plain_name(name: str) -> str:
    """Every timer here is a kitchen timer."""
    return " ".join(word for word in name.lower().split() if word not in ("timer", "kitchen"))


def stems(name: str) -> set[str]:
    """The egg timer is the one that was set for the eggs, and the "source" one for the sauce."""
    words = set(re.findall(r"\w+", name.lower())) - _IDLE_WORDS
    for written, said in _SOUNDS.items():
        words = {re.sub(written, said, word) for word in words}
    return words


def _called(name: str, entries: list[Entry]) -> list[Entry]:
    said = re.sub(r"(?i)\b(?:ones?|timers|for)\b(?! (?:hour|minute))", "", name)
    said = re.sub(rf"\b{hearth.NUMBER}\b", lambda it: str(hearth.read_number(it[0])), said.lower())
    return [entry for entry in entries if stems(said) and stems(said) <= stems(entry.label)]


def _told_apart(entry: Entry, among: list[Entry]) -> str:
    if isinstance(entry, Appointment):
        return f"the {entry.label if entry.name else entry.kind} for {entry.when}"
    namesakes = (e for e in among if isinstance(e, Countdown) and e.name == entry.name)
    if entry.name and any(other.seconds != entry.seconds for other in namesakes):
        return f"the {length_as_name(entry.seconds)} {entry.label}"
    return f"the {entry.label}"
