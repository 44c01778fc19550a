"""Reads questions about the calendar."""

from core import hearth
from core.hearth import Command, Request, Span

from ..dates import LAST_SAID
from ..vocabulary import has, pattern
from .asked import Asked

COUNT = "count_days_until"
_DAYS = ("day", "vague", "duration", "number")
PARTS = ("leap", "week", "month", "year")
_A_DAY_S = 86_400


def read_holiday(asked: Asked, request: Request) -> list[Command]:
    """ "Is Monday a bank holiday", "when's the next one"."""
    is_more = asked.last.topic == "clock.holiday" and asked.has("what_about", "next")
    if not (is_more or (asked.has("public_holiday", "any_holiday") and asked.has("asking"))):
        return []
    known = (
        "public_holiday",
        "any_holiday",
        "next",
        "holiday_words",
        "date",
        "counting",
        "uk_parts",
    )
    days = asked.of_kind("day")
    if asked.unexplained(*known) or asked.has("ours") or asked.of_kind("time") or len(days) > 1:
        return []
    if days and has(asked.text[days[0].start : days[0].end], "public_holiday"):
        return []  # it is named: "the August bank holiday"
    if not days and not asked.has("next", "holiday_words", "is_it"):
        return []
    day = (
        days[0].value
        if days
        else "today"
        if not asked.has("next", "holiday_words", "when_word")
        else ""
    )
    part = pattern("uk_parts").search(asked.text)
    arguments = ({"day": day} if day else {}) | ({"part": part[0].title()} if part else {})
    return [
        Command(
            "tell_public_holiday", asked.last.carry | arguments if is_more else arguments, sure=True
        )
    ]


def read_calendar_part(asked: Asked, request: Request) -> list[Command]:
    if not asked.has("which_part") or asked.has("date", "how_long", "past", "time"):
        return []
    if asked.unexplained(*PARTS, "calendar_words") or asked.has("not_this_part"):
        return []
    part = next(name for name in PARTS if asked.has(name))
    others = [it for it in asked.spans if it.value != "today" and not _is_this(asked, it)]
    year = "".join(filter(str.isdecimal, asked.text))
    if part == "leap" and len(year) == 4:
        return [Command("get_calendar_part", {"part": part, "year": int(year)}, sure=True)]
    return [] if others else [Command("get_calendar_part", {"part": part})]


def read_date(asked: Asked, request: Request) -> list[Command]:
    days = days_in(asked)
    rest = asked.unexplained("date", "date_words", "the_date", "tomorrow")
    if asked.of_kind("time", "repeat") or asked.has("time", "how_long"):
        return []
    if days and not rest and (answer := _follow_up(asked, days)):
        return answer
    is_undated = all(_is_this(asked, span) for span in asked.spans)  # "that, this year"
    if asked.has("that") and asked.has("the_date") and is_undated and not rest:
        return [Command("get_date", {"day": LAST_SAID})]
    if asked.has("not_the_date") and not (asked.of_kind("day") and asked.has("falling")):
        return []
    if not asked.has("date", "the_date") and not (days and asked.has("when")):
        return []
    if rest and asked.has("dated") and not asked.without_places(rest) and days in ([], ["today"]):
        place = asked.text[slice(*asked.places[0])]
        return [Command("get_time", {"place": place, "with_date": True}, sure=True)]
    rest = asked.without_remark(rest)
    if rest and (asked.has("events") or not asked.stands_apart(rest, "dated")):
        return []
    day = _one_day(asked, days)
    if not day:
        return []
    arguments: dict[str, object] = {} if day == "today" else {"day": day}
    if arguments and asked.has("past") and not asked.has("not_past"):
        arguments["past"] = True
    is_clear = not rest and (asked.has("the_date") or (bool(arguments) and asked.has("when_word")))
    return [Command("get_date", arguments, sure=is_clear or None)]


def _one_day(asked: Asked, days: list[str]) -> str:
    """The day that is asked about. "Is it Monday?" is about today."""
    request = hearth.tidy(asked.text)
    if len(days) > 1 and any(not hearth.read_day(day) for day in days):
        whole = [day for day in days if not pattern("this").match(day)]  # "Easter this year"
        return whole[0] if len(whole) == 1 and hearth.read_day(whole[0]) else ""
    if not days or pattern("is_it").match(request):
        return "tomorrow" if "tomorrow" in days else "today"
    if len(days) > 1 and not pattern("guessing").match(request):
        days = [day for day in days if day != "today"]
        return days[0] if len(days) == 1 else ""
    is_counted = hearth.read_day(days[0]) and not asked.has("per")  # "what's that a year"
    is_a_day = asked.of_kind("day") or asked.has("the_date") or is_counted
    return days[0] if is_a_day else ""


def days_in(asked: Asked) -> list[str]:
    """As `read_day` takes them. A day with its year is one."""
    if asked.has("tomorrow"):
        return ["tomorrow"]
    spans = [it for it in asked.of_kind(*_DAYS) if it.kind != "duration" or it.value >= _A_DAY_S]
    if not spans:
        return []
    whole = asked.text[spans[0].start : spans[-1].end]
    if len(spans) > 1 and any(it.kind != "day" for it in spans) and hearth.read_day(whole):
        return [whole]
    if all(it.kind == "number" for it in spans):
        return [whole] if asked.has("until") and len(whole) == 4 and whole.isdecimal() else []
    return list(dict.fromkeys(_named(asked, it) for it in spans))


def _named(asked: Asked, span: Span) -> str:
    said = span.value if isinstance(span.value, str) else asked.text[span.start : span.end]
    lead = pattern("until", "since").match(said) if span.kind == "vague" else None
    return said[lead.end() :].strip() if lead else said


def _is_this(asked: Asked, span: Span) -> bool:
    return span.kind == "vague" and bool(pattern("this").match(span.value))


def _follow_up(asked: Asked, days: list[str]) -> list[Command]:
    """A day by itself, after a question or an answer about another."""
    if len(days) > 1 or asked.has("date_question") or not asked.of_kind("day"):
        return []
    if asked.last.topic in ("clock.until", "clock.counted"):
        return [Command(COUNT, asked.last.carry | {"day": days[0]}, sure=True)]
    if asked.last.topic in ("clock.date", "clock.other_day"):
        return [Command("get_date", {"day": days[0]}, sure=True)]
    return []
