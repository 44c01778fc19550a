"""The day, for the ear."""

from dataclasses import asdict, replace
from datetime import date, datetime
from itertools import groupby

from core import hearth
from core.hearth import Happening

from .asked import Asked
from .choosing import bounds, chosen, days, is_over
from .language import say

TOPIC = "day"
_MOST_TOLD = 6
_MOST_FOUND = 2


def tell(asked: Asked) -> hearth.Reply:
    first, last = asked.days()
    found, caveats = chosen(asked)
    is_ahead = last >= hearth.now().date() and not (asked.past or asked.has_hours)
    left = [one for one in found if not (is_ahead and is_over(one))]
    if asked.about and not left:
        left = found
    if asked.only_next:  # not the holiday that began last week
        left = [one for one in left if bounds(one)[0] >= hearth.now()] or left
    most = 1 if asked.only_next else _MOST_FOUND if asked.is_a_search else _MOST_TOLD
    told = left[asked.skip : asked.skip + most]
    lines = [
        say(
            "on_day",
            day=hearth.sentence(hearth.spoken_day(day))[:-1],
            what=_all(list(some), day, asked),
        )
        for day, some in groupby(told, lambda one: max(days(one)[0], first))
    ]
    if asked.about and asked.day and not found:  # or a stray word would hide a full day
        return _with_the_rest(asked, caveats)
    if not told:
        lines = [_nothing(asked, is_done=bool(found))]
    elif (more := len(left) - asked.skip - most) > 0 and most == _MOST_TOLD:
        lines.append(say("and_more", count=more))
    carry = {name: value for name, value in asdict(asked).items() if value}
    carry["skip"], quotes = asked.skip + most, any(one.kind == "event" for one in told)
    return hearth.Reply(" ".join([*lines, *caveats]), TOPIC, carry, quotes=quotes)


def _with_the_rest(asked: Asked, caveats: list[str]) -> hearth.Reply:
    wider, nothing = replace(asked, about=""), _nothing(asked, is_done=False)
    if not chosen(wider)[0]:
        return hearth.Reply(" ".join([nothing, *caveats]), TOPIC)
    rest = tell(wider)
    return hearth.Reply(f"{nothing} {rest}", rest.topic, rest.carry, quotes=rest.quotes)


def named(one: Happening) -> str:
    if one.kind in ("reminder", "alarm"):
        return say(one.kind, title=one.title) if one.title else say("plain_alarm")
    return one.title.rstrip(".") or say("untitled")


def timing(one: Happening, day: date, with_end: bool) -> str:
    """As seen from that day. Empty if it takes just that whole day."""
    (begins, ends), (start, end) = days(one), bounds(one)
    if not isinstance(one.start, datetime):
        return say("until", end=hearth.spoken_day(ends)) if ends > day else ""
    since, until = hearth.spoken_time(start), hearth.spoken_time(end)
    is_long = ends > day and (begins < day or (end - start).days > 0)
    if is_long:
        until = say("day_at", day=hearth.spoken_day(end.date()), time=until)
    if begins < day:
        return say("until", end=until)
    if is_long or (with_end and since != until):
        return say("from_to", start=since, end=until)
    return say("at", time=since)


def _all(some: list[Happening], day: date, asked: Asked) -> str:
    return " ".join(_one(one, day, asked) for one in some)


def _one(one: Happening, day: date, asked: Asked) -> str:
    when = timing(one, day, with_end=asked.has_hours or bool(asked.about))
    if one.kind in ("reminder", "alarm"):
        return hearth.sentence(say("when_what", when=when, what=named(one)))
    place = one.place or (say("no_place") if one.kind == "event" else "")
    parts = named(one), when, place if asked.with_places else ""
    return hearth.sentence(", ".join(filter(None, parts)))


def _nothing(asked: Asked, is_done: bool) -> str:
    when = say("coming_up") if asked.is_a_search and not asked.past else stretch(asked)
    if asked.about and not is_done:
        return say("not_found", about=asked.about, when=when)
    reply = "nothing_more" if is_done else "no_events" if asked.only_events else "nothing"
    return say(reply, when=when)


def stretch(asked: Asked) -> str:
    """The days and hours as they were understood: "for tomorrow, in the morning"."""
    first, last = asked.days()
    since, until = hearth.spoken_day(first), hearth.spoken_day(last)
    when = say("for_day", day=since) if first == last else say("from_to", start=since, end=until)
    if not (asked.after or asked.before):
        return f"{when}, {say(asked.part)}" if asked.part else when
    start, end = map(hearth.spoken_time, asked.hours(first))
    if asked.after == asked.before:
        return f"{when}, {say('at', time=start)}"
    reply = "after" if not asked.before else "before" if not asked.after else "from_to"
    return f"{when}, {say(reply, start=start, end=end)}"
