"""A program that turns iCalendar into single events: `expand.py FIRST LAST < calendar.ics`.

It runs apart from Hearth, so that a huge or endless calendar can take neither its memory nor its
time. It prints JSON, or ends with an error if the input is not a whole calendar.
"""

import json
import os
import re
import resource
import signal
import sys
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Any

import recurring_ical_events
from charset_normalizer import from_bytes
from icalendar import Calendar

_MOST_MEMORY = 600_000_000
_SERIES_CPU_S = 3  # thirty years of a daily event take a PC about a thirtieth of that
_MOST_IN_A_SERIES = 2_000
_LONGEST_TEXT = 120
_BY_LINES = re.MULTILINE | re.IGNORECASE
_CALENDAR = re.compile(r"^BEGIN:VCALENDAR\s.*?^END:VCALENDAR", _BY_LINES | re.DOTALL)
_EVENT = re.compile(r"^BEGIN:VEVENT\s.*?^END:VEVENT[ \t]*\r?\n", _BY_LINES | re.DOTALL)
_UID = re.compile(r"^UID[:;].*", _BY_LINES)
_REPEATS = re.compile(r"^(?:RRULE|RDATE|RECURRENCE-ID)[:;]", _BY_LINES)
_DATES = re.compile(r"^DT(?:START|END)\b.*:(\d{8})", _BY_LINES)


class Endless(BaseException):
    """No `Exception`, which the libraries would catch."""


def expand(content: bytes, first: date, last: date) -> dict[str, Any]:
    # Outlook folds its lines by bytes, even in the middle of a letter.
    text = _decoded(re.sub(rb"\r?\n[ \t]", b"", content))
    calendars = _CALENDAR.findall(text)
    if not calendars or not text.rstrip().upper().endswith("END:VCALENDAR"):
        raise ValueError("not a whole calendar")
    events, unread = [], 0
    for series in (one for calendar in calendars for one in _series(calendar, first, last)):
        signal.setitimer(signal.ITIMER_VIRTUAL, _SERIES_CPU_S)
        try:
            events += _events(series, first, last)
        except (Exception, Endless):  # noqa: BLE001 (one bad event must cost no other)
            unread += 1
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return {"events": events, "unread": unread}


def _decoded(content: bytes) -> str:
    found = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    unfolded = re.sub(r"(?:\r\n?|\n)[ \t]", "", str(found or "")).lstrip("\ufeff \r\n")
    return "".join(f"{line.rstrip()}\r\n" for line in re.split(r"\r\n?|\n", unfolded))


def _series(calendar: str, first: date, last: date) -> Iterator[str]:
    """Each event and its exceptions, as a calendar. Years of bygone ones are never parsed."""
    head = _EVENT.sub("", calendar)[: -len("END:VCALENDAR")]
    by_uid: dict[object, list[str]] = defaultdict(list)
    for place, event in enumerate(_EVENT.findall(calendar)):
        by_uid[uid[0].strip() if (uid := _UID.search(event)) else place].append(event)
    for text in map("".join, by_uid.values()):
        days = _DATES.findall(text)
        is_far = len(days) > 1 and (max(days) < f"{first:%Y%m%d}" or min(days) > f"{last:%Y%m%d}")
        if _REPEATS.search(text) or not is_far:
            yield f"{head}{text}END:VCALENDAR\r\n"


def _events(series: str, first: date, last: date) -> list[dict[str, str]]:
    calendar: Any = Calendar.from_ical(series)
    for event in calendar.walk("VEVENT"):
        start = event["DTSTART"]
        if "TZID" in start.params and isinstance(start.dt, datetime) and not start.dt.tzinfo:
            raise ValueError("an unknown time zone")
        if any(str(name).startswith(("DT", "RRULE", "EXDATE")) for name, _ in event.errors):
            raise ValueError("a broken date")
    found = recurring_ical_events.of(calendar).between(first, last)
    if len(found) > _MOST_IN_A_SERIES:
        raise Endless
    return [_plain(one) for one in found if str(one.get("STATUS")).upper() != "CANCELLED"]


def _plain(event: Any) -> dict[str, str]:
    """A time with no zone stays so: it is the same by the clock wherever the owner is."""
    start, end = event["DTSTART"].dt, event["DTEND"].dt
    is_flagged = str(event.get("X-MICROSOFT-CDO-ALLDAYEVENT")).upper() == "TRUE"
    if isinstance(start, datetime) and is_flagged and start.time() == time():
        start, end = start.date(), end.date()
    if not isinstance(start, datetime):
        end = max(start, end - timedelta(1))
    texts = {"title": _text(event.get("SUMMARY")), "place": _text(event.get("LOCATION"))}
    return {"start": start.isoformat(), "end": end.isoformat()} | texts


def _text(value: object) -> str:
    text = str((value[0] if isinstance(value, list) else value) or "")
    return " ".join(re.sub(r"[\0-\x1f\x7f]", " ", text).split())[:_LONGEST_TEXT]


def _give_up(*_: object) -> None:
    raise Endless


if __name__ == "__main__":
    os.nice(10)
    resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    signal.signal(signal.SIGVTALRM, _give_up)
    json.dump(expand(sys.stdin.buffer.read(), *map(date.fromisoformat, sys.argv[1:])), sys.stdout)
