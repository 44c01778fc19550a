"""Words that lean on the entry of the last reply: a second thought, or one more like it."""

import re

from core import hearth

from .. import ringing, store
from ..choosing import Which, stems
from ..entries import Appointment, Countdown
from ..language import say, words
from ..lengths import lengths_in, unit_of
from ..when import as_said
from .aim import TOOLS, last_entry, names_a_timer
from .appointments import LONGEST_LABEL
from .moments import as_time, moments
from .tokens import ACTS, NOTHING, NOUNS, WHEN, Said, Token, has, own_words, trimmed
from .told import refers_back

_MOST_WORDS_OF_A_DISH = 3
_HALF_PAST = 30
_MINUTES_ALONE = re.compile(
    rf"\b(?:{words.pattern('parts_of_an_hour')}|{hearth.NUMBER})"
    rf" (?:{words.pattern('past_the_hour')}|(?P<to>{words.pattern('to_the_hour')}))$"
)


def follow_up(said: Said) -> list[hearth.Command]:
    entry = last_entry(said)
    if isinstance(entry, Appointment) and (found := _other_minutes(said, entry)):
        return found
    if not entry or said.has(*NOUNS, "alert", "earlier", "later", "off") or not said.tokens:
        return []
    if found := _second_thought(said, entry) or _what_is_left_standing(said, entry):
        return found
    if _asks_how_it_goes(said, entry):
        return [hearth.Command("get_timers", sure=True)]
    if said.has("question") or any(one.is_(*ACTS) and not one.is_("set") for one in said.tokens):
        return []
    if isinstance(entry, Appointment):
        return _another_appointment(said, entry)
    return _another_timer(said, entry) if entry.kind == "timer" else []


def quoted_length(said: Said) -> list[hearth.Command]:
    """ "Set it for that" is for the length that Hearth has just given."""
    is_bare = not (own_words(said.tokens) or any(one.span for one in said.tokens))
    is_new = not any(
        one.is_(*ACTS, "question", "negation") and not one.is_("set") for one in said.tokens
    )
    is_aimed = any(said.before(one).is_("lasting") for one in said.tokens if one.is_("that"))
    is_timed = said.has("timing_it") or (
        said.has("timer") and said.after(said.first("set")).is_("that")
    )
    if not (is_bare and is_new and (is_timed or (is_aimed and said.has("timer", "set")))):
        return []
    lengths = lengths_in(hearth.last_reply() or "")
    if said.has("alarm", "reminder", "remind") or not (lengths or said.has("timer", "timing_it")):
        return []
    if len(lengths) == 1 and not last_entry(said):
        return [hearth.Command("start_timer", {"seconds": lengths[0]}, sure=True)]
    return [hearth.Command("ask_timer_length", {"quoted": True}, sure=True, complete=False)]


def _second_thought(said: Said, entry: Appointment | Countdown) -> list[hearth.Command]:
    """ "No wait, six, I always burn them", "hang on, the bus is at eight, better say seven"."""
    is_a_length = isinstance(entry, Countdown)
    if said.has("more") or names_a_timer(said):
        return []
    for token in () if is_a_length else said.tokens:
        as_time(said, token)
    kinds = ("number", "duration") if is_a_length else WHEN
    start = next((one for one in said.tokens if one.is_(*kinds) and _is_chosen(said, one)), NOTHING)
    if start is NOTHING:
        return []
    if is_a_length:
        change = {"count" if start.is_("number") else "to": start.value}
    else:
        change = moments(said, _run_from(said, start))[0]
        change |= (
            {"day": change.pop("repeat")} if "repeat" in change and "day" not in change else {}
        )
    only = said.after(said.first("only"), "lasting", "at")
    if said.has("only") and only.is_("day") and only.index > start.index and not is_a_length:
        change["on"] = only.value  # "just for tomorrow"
        said.use(only)
    said.use(*(one for one in said.tokens if one.index <= start.index or not one.is_(*kinds)))
    tool = "restart_timer" if is_a_length else TOOLS[entry.kind, "change"]
    ask = say("shall_move", what=say("the", label=entry.label), when="")
    return [hearth.Command(tool, {"id": entry.id} | change, ask, sure=True)] if change else []


def _what_is_left_standing(said: Said, entry: Appointment | Countdown) -> list[hearth.Command]:
    """ "Not every night, just weekdays": the last time that is said, and not denied."""
    is_a_correction = said.tokens[0].is_("correcting", "negation") and not own_words(said.tokens)
    if isinstance(entry, Countdown) or not is_a_correction or said.has("question", *ACTS):
        return []
    times = [one for one in said.tokens if one.is_(*WHEN, "number")]
    denied = [one for one in times if said.before(one, "at", "lasting").is_("negation")]
    meant = [one for one in times if one not in denied and not said.before(one).is_("remark")]
    for token in meant:
        as_time(said, token)
    found = moments(said, meant) if meant and all(one.is_(*WHEN) for one in meant) else []
    if len(found) != 1 or not found[0]:
        return []
    said.use(*said.tokens)
    return [hearth.Command(TOOLS[entry.kind, "change"], {"id": entry.id} | found[0], sure=True)]


def _asks_how_it_goes(said: Said, entry: Appointment | Countdown) -> bool:
    """ "How are they getting on", of what has just been timed."""
    is_bare = not (own_words(said.tokens) or any(one.span for one in said.tokens))
    is_asked = said.after(NOTHING, "courtesy").is_("manner") and said.has("that")
    return entry.kind == "timer" and is_bare and is_asked and not said.has("in_general")


def _other_minutes(said: Said, entry: Appointment) -> list[hearth.Command]:
    """ "Make it quarter past" keeps the hour, and "ten to" takes the nearest one."""
    text = hearth.tidy(said.request.text).lower()
    if not (found := _MINUTES_ALONE.search(text)) or own_words(said.tokens[:-3]):
        return []
    if said.has(*NOUNS, "question", "day") or not said.has("correcting", "making", "change"):
        return []
    hour = entry.time.hour + (found["to"] is not None and entry.time.minute >= _HALF_PAST)
    if not (time := hearth.read_time(f"{found[0]} {hour % 12 or 12}")):
        return []
    said.request.use(0, len(said.request.text))
    hour = (hour - (found["to"] is not None)) % 24
    moved = entry.time.replace(hour=hour, minute=int(time.partition(":")[2][:2]))
    arguments = {"id": entry.id, "time": as_said(moved)}
    return [hearth.Command(TOOLS[entry.kind, "change"], arguments, sure=True)]


def _is_chosen(said: Said, token: Token) -> bool:
    following, lead = said.after(token), said.before(token, "at", "target")
    if not (following.tags or following.after_pause):
        return False  # "no, two eggs"
    has_doubted = has(said.tokens[:3], "correcting")
    is_bare = has_doubted and all(
        one.is_("correcting", "courtesy") for one in said.tokens[: lead.index + 1]
    )
    is_made = lead.is_("that") and said.before(lead).is_("making")
    is_settled = lead.is_("settling") or following.is_("sufficing", "instead")
    return is_bare or is_made or (has_doubted and is_settled)


def _run_from(said: Said, start: Token) -> list[Token]:
    run = [start]
    while (token := said.after(run[-1], "at", "after", "determiner")).is_(*WHEN):
        run.append(token)
    return run


def _another_timer(said: Said, like: Countdown) -> list[hearth.Command]:
    """ "And ten for the soup" counts in the same unit. So does "one more for the corn, eight"."""
    opening = said.after(NOTHING, "courtesy", "joiner")
    is_one = opening.is_("one", "indefinite") or opening.value == 1
    is_one &= said.after(opening, "more", "one").is_("lasting")
    amounts = [one for one in said.tokens if one.span and not (is_one and one is opening)]
    if len(amounts) != 1 or not amounts[0].is_("number", "duration") or names_a_timer(said):
        return []
    amount, name = amounts[0], trimmed(said.tokens)
    if not 0 < len(name) <= _MOST_WORDS_OF_A_DISH or name != own_words(name):
        return []
    lead = said.before(name[0])
    is_for_it = lead.is_("definite") or said.before(name[0], "determiner").is_("lasting", "at")
    is_next = said.tokens[0].is_("joiner") and amount.is_("number") and not said.has("more")
    is_for_it |= is_next and lead.is_("joiner") and amount.index > name[-1].index  # "and peas four"
    if not ((is_one or is_next) and is_for_it and said.after(amount).tags):
        return []
    said.use(*(one for one in said.tokens if one.span))
    seconds = round(amount.value * (unit_of(like.seconds) if amount.is_("number") else 1))
    arguments = {"seconds": seconds, "name": said.use(*name)[:LONGEST_LABEL]}
    return [hearth.Command("start_timer", arguments, sure=True)]


def _another_appointment(said: Said, like: Appointment) -> list[hearth.Command]:
    """ "And again at nine" keeps its words and its days, and "same time on Sunday" its time."""
    is_same = said.has("same_time")
    is_another = said.tokens[0].is_("joiner") and said.has("time")
    own = [one for one in own_words(said.tokens) if not said.holds(one, "other")]
    if own or not (is_another or is_same) or said.has("negation", "instead"):
        return []
    spans = [one for one in said.tokens if one.is_(*WHEN)]
    first, *more = moments(said, spans)
    said.use(*(one for one in said.tokens if one.is_("same_time") or one.value == 1))
    if not first.keys() & {"day", "period"}:
        if is_same:
            return []
        days = hearth.spoken_repeat(like.rule) if like.rule else str(like.due().date())
        first["day"] = say("that_day") if refers_back(said, spans) else days
    words = {"text" if like.kind == "reminder" else "name": like.name} if like.name else {}
    arguments = words | {"time": as_said(like.time)} | first | ({"more": more} if more else {})
    return [hearth.Command(TOOLS[like.kind, "set"], arguments, sure=True)]


def asked_of_another(said: Said) -> list[hearth.Command]:
    """ "And the carrots?", when the time left on the pie has just been given."""
    name = own_words(said.tokens)
    is_bare = all(one.is_("joiner", "definite", "one", "timer") for one in said.tokens if one.tags)
    last = said.request.last
    if not (last.topic == "that_timer" and not last.undo and is_bare and names_a_timer(said)):
        return []
    return [hearth.Command("get_timers", {"name": said.use(*name)}, sure=True)]


def asked_what_rang(said: Said) -> list[hearth.Command]:
    """ "What was that reminder?" is about the ring, and not about those still to come."""
    opening = said.after(NOTHING, "courtesy")
    is_bare = not (own_words(said.tokens) or said.has("time", "day", "repeat", "duration", *ACTS))
    if not (said.holds(opening, "which") and said.has("past") and said.has(*NOUNS) and is_bare):
        return []
    if not ringing.just_rung(ringing.RECALLED_FOR_S):
        return []
    said.use(*said.tokens)
    return [hearth.Command("get_missed_rings", {"latest": True}, sure=True)]


def asked_when(said: Said) -> list[hearth.Command]:
    """ "When's the dentist?" is answered by a reminder that speaks of it."""
    opening = said.after(NOTHING, "courtesy")
    name = " ".join(said.text([word]) for word in own_words(said.tokens))
    is_over = said.has("past") and not said.has("saying")  # not "what time did I say"
    if not (opening.is_("clock_time") and name) or is_over or said.has(*NOUNS, *WHEN, "in_general"):
        return []
    found = Which(name=name).among(store.pending("reminder")) if stems(name) else []
    if not found or names_a_timer(said):
        return []
    return [hearth.Command("read_out_reminders", {"name": name}, sure=True)]
