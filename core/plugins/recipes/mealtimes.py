"""The tools that say when a dish must go in, and set reminders for it."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from core import hearth

from .choosing import Missing, Name, about, chosen, refusal, tool
from .en.amounts import Amount
from .en.mealtimes import as_a_slot, hours_meant
from .errands import Words, call
from .measures import written
from .planning import PREHEAT_S, Plan, plan_of, weight_of
from .pots import Dish
from .words import say

WHEN = "recipes:when"
_STEP_S = 300  # nobody starts a dish at 12:37


@tool(reads_only=True, hidden=True)
def plan_recipe(
    dish: Name = "",
    time: Words = "",
    day: Words = "",
    part: Words = "",
    grams: Annotated[float, Field(ge=0, le=20_000)] = 0,
) -> hearth.Reply:
    found = chosen(dish)
    plan = plan_of(found, grams)
    if not plan.total:
        raise refusal(say("no_time", title=found.title))
    if grams and not plan.by_weight:
        raise refusal(say("not_by_weight", title=found.title))
    if not time:
        raise Missing(say("when_to_eat"), WHEN)
    meal, now = _mealtime(time, day, part), hearth.now()
    events = _events(plan, meal)
    when = f"{hearth.spoken_time(meal)} {hearth.spoken_day(meal.date())}"
    asides = _asides(found, plan, grams)
    if meal - timedelta(seconds=plan.total) < now:
        ready = hearth.spoken_time(now + timedelta(seconds=plan.total))
        late = say("too_late", title=found.title, length=_length(plan.total), when=when, at=ready)
        return about(found, " ".join([late, *asides]))
    times = [say(f"at_{what}", at=_when(at, meal.date())) for what, at in events]
    text = " ".join(
        [say("plan", title=found.title, when=when, times=hearth.listed(times)), *asides]
    )
    reminders = [
        (say(f"remind_{what}", title=found.title[:100]), at.isoformat())
        for what, at in events
        if at > now
    ]
    if not reminders:
        return about(found, text)
    return hearth.confirmation(
        f"{text} {say('shall_i_remind')}", "remind_of_recipe", {"reminders": reminders}
    )


@tool(hidden=True)
def remind_of_recipe(reminders: Sequence[tuple[str, str]]) -> hearth.Reply:
    first, *more = (
        {"name": text, **as_a_slot(datetime.fromisoformat(at))} for text, at in reminders
    )
    return call("timers", "schedule_reminder", text=first.pop("name"), more=more, **first)


def _mealtime(time: str, day: str, part: str) -> datetime:
    """The next such, unless the day was said."""
    now = hearth.now()
    named = hearth.read_day(day) if day else None
    days = [named.date] if named else [now.date(), now.date() + timedelta(days=1)]
    times = [datetime.combine(it, at, now.tzinfo) for it in days for at in hours_meant(time, part)]
    if not (ahead := [it for it in times if it > now]) or (day and (not named or named.disagrees)):
        raise Missing(say("when_to_eat"), WHEN)
    return ahead[0]


def _events(plan: Plan, meal: datetime) -> list[tuple[str, datetime]]:
    def before(moment: datetime, seconds: float) -> datetime:
        return datetime.fromtimestamp(moment.timestamp() - seconds, moment.tzinfo)

    if not plan.in_oven:
        return [("start", before(meal, -(-plan.total // _STEP_S) * _STEP_S))]
    out = before(meal, -(-plan.after // 60) * 60)
    goes_in = before(out, -(-plan.in_oven // 60) * 60)
    events = [("oven", before(goes_in, PREHEAT_S)), ("in", goes_in)]
    events += [("start", before(goes_in, -(-plan.before // _STEP_S) * _STEP_S))] * (
        plan.before > PREHEAT_S
    )
    return sorted(events + [("out", out)] * bool(plan.after), key=lambda event: event[1])


def _asides(dish: Dish, plan: Plan, grams: float) -> list[str]:
    said = [say("stated_times")] if plan.before else []
    if plan.by_weight and (weight := grams or weight_of(dish)):
        amount = Amount(0, 0, Fraction(round(weight)), None, "gram")
        said.append(say("for_weight", weight=written(amount, Fraction(1), "")))
    elif dish.times != 1:
        said.append(say("times_unscaled"))
    return [*map(hearth.sentence, said), *([say("untimed")] if plan.has_untimed else [])]


def _when(moment: datetime, day: date) -> str:
    other_day = "" if moment.date() == day else f" {hearth.spoken_day(moment.date())}"
    return hearth.spoken_time(moment) + other_day


def _length(seconds: float) -> str:
    return hearth.spoken_length(round(seconds / 60) * 60 or round(seconds))
