"""The gaps between events. Reminders and birthdays take no time."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from core import hearth

from .asked import Asked
from .choosing import bounds, chosen, days
from .language import say
from .telling import TOPIC, named, stretch

Gap = tuple[datetime, datetime]

_WAKING = time(8), time(22)
_LOOKS_AHEAD = "next 14 days"
_SHORTEST_S = 30 * 60
_MOST_TOLD = 4


def tell_free(asked: Asked, seconds: int, whole: bool) -> hearth.Reply:
    """With `whole`, the days whose hours are all free; else the gaps of the first that has any."""
    asked = replace(asked, day=asked.day or _LOOKS_AHEAD, only_events=True, only_next=False)
    events, caveats = chosen(asked)
    first, last = asked.days()
    dates = [first + timedelta(n) for n in range((last - first).days + 1)]
    lines = _whole_days(asked, dates, events) if whole else _gaps(asked, dates, events, seconds)
    text = " ".join([*(lines or [say("not_free", when=stretch(asked))]), *caveats])
    return hearth.Reply(text, TOPIC, quotes=bool(events))


def _whole_days(asked: Asked, dates: list[date], events: list[hearth.Happening]) -> list[str]:
    free = [
        hearth.spoken_day(day)
        for day in dates
        if list(_between(_hours(asked, day), events)) == [_hours(asked, day)]
        and not _all_day(day, events)
    ]
    part = f" {say(asked.part)}" if asked.part else ""
    return [say("free_days", part=part, days="; ".join(free[:_MOST_TOLD]))] if free else []


def _gaps(
    asked: Asked, dates: list[date], events: list[hearth.Happening], seconds: int
) -> list[str]:
    least = timedelta(seconds=seconds or _SHORTEST_S)
    for day in dates:
        hours = _hours(asked, day)
        if gaps := [gap for gap in _between(hours, events) if gap[1] - gap[0] >= least]:
            when = hearth.listed(_said(gap, hours, asked) for gap in gaps[:_MOST_TOLD])
            titles = hearth.listed(map(named, _all_day(day, events)))
            free = hearth.sentence(say("free", day=hearth.spoken_day(day), when=when))
            return [free, say("all_day_too", titles=titles)] if titles else [free]
    return []


def _hours(asked: Asked, day: date) -> Gap:
    """Those that were asked about, or else the waking ones; and none that are over."""
    now = hearth.now()
    start, end = asked.hours(day)
    rising, retiring = (datetime.combine(day, one, now.tzinfo) for one in _WAKING)
    start, end = (
        start if asked.after else max(start, rising),
        end if asked.before else min(end, retiring),
    )
    return max(start, now.replace(second=0, microsecond=0)), end


def _between(hours: Gap, events: list[hearth.Happening]) -> Iterator[Gap]:
    since, until = hours
    for start, end in sorted(bounds(one) for one in events if isinstance(one.start, datetime)):
        if since < min(start, until):
            yield since, min(start, until)
        since = max(since, end)
    if since < until:
        yield since, until


def _all_day(day: date, events: list[hearth.Happening]) -> list[hearth.Happening]:
    untimed = (one for one in events if not isinstance(one.start, datetime))
    return [one for one in untimed if days(one)[0] <= day <= days(one)[1]]


def _said(gap: Gap, hours: Gap, asked: Asked) -> str:
    start, end = map(hearth.spoken_time, gap)
    start = say("now") if gap[0] <= hearth.now() else start
    if asked.has_hours or (gap[0] != hours[0] and gap[1] != hours[1]):
        return say("from_to", start=start, end=end)
    if gap[1] != hours[1]:
        return say("until", end=end)
    return (
        say("from", start=start) if gap[0] != hours[0] or gap[0] <= hearth.now() else say("all_day")
    )
