"""Which control is meant. Meaning finds the subject, but takes "next" and "last" for the same."""

import re
from typing import Any

from core import hearth
from core.hearth import Command

from .playing import LONGEST_SLEEP_S
from .words import WORDS, any_of, say

ENOUGH_WITH_ITS_WORDS = 0.2
"""Of the odds. Tuned on the tuning halves of SLURP and TOPv2."""

# The first whose words were said is the one.
_BY_ITS_WORDS = (
    ("sleep_timer", "set_sleep_timer"),
    ("shuffling", "set_shuffle"),
    ("looping", "set_repeat"),
    ("pausing", "pause_playback"),
    ("resuming", "resume_playback"),
    ("stopping", "stop_playback"),
    ("from_the_start", "restart_track"),
    ("backwards", "previous_track"),
    ("onwards", "next_track"),
    ("again", "restart_track"),
)
_ASKED = ("describe_playback", "get_sleep_timer", "cancel_sleep_timer")
_MOVES = ("next_track", "previous_track", "seek_playback", "go_to_track", "restart_track")
# "Stop skipping songs" is about the skipping.
_ANOTHER_ACT = re.compile(
    rf"{WORDS.pattern('ceasing')} (?!{WORDS.pattern('its_acts')})\w\w+ing\b", re.IGNORECASE
)


def read_control(request: hearth.Request, *, is_asked: bool) -> list[Command]:
    text, now = request.text, hearth.player.now()
    is_named = bool(any_of("its_nouns", "radio", "sleep_timer").search(text))
    if any_of("forbidding").search(text) or not (now or is_named or _is_bare(request)):
        return []
    if is_asked:
        return _question(request, is_named)
    if _ANOTHER_ACT.search(text) or any_of("loudness").search(text):
        return []
    is_a_remark = any_of("remarking").search(text) and not any_of("ordering").search(text)
    if is_a_remark and request.tool != "describe_playback":  # "the last song was lovely"
        return []
    tool = request.tool
    if tool not in _ASKED:
        tool = next((one for words, one in _BY_ITS_WORDS if any_of(words).search(text)), tool)
    is_for_a_station = (
        not now and tool in ("resume_playback", *_MOVES) and any_of("radio").search(text)
    )
    if tool == "play_audio" or is_for_a_station:
        return []
    if tool in ("stop_playback", "pause_playback") and any_of("waiting").search(text):
        return [_later(text, tool)]
    tool, arguments = _with_arguments(request, tool)
    is_sure = is_named and sum(request.odds.values()) >= ENOUGH_WITH_ITS_WORDS
    is_borne_out = is_sure and (tool != request.tool or request.odds[tool] >= ENOUGH_WITH_ITS_WORDS)
    return [Command(tool, arguments, sure=is_borne_out or None, gives_way=not now)]


def _question(request: hearth.Request, is_named: bool) -> list[Command]:
    """ "What's the next song?" and "Is shuffle on?" have all the words of a control."""
    text = hearth.tidy(request.text)

    def has(words: str) -> bool:
        return bool(any_of(words).search(text))

    is_ours = is_named and sum(request.odds.values()) >= ENOUGH_WITH_ITS_WORDS
    of_its_state = any_of("of_its_state").match(text)
    if has("owning") and not has("pointers"):  # "what albums do I have"
        return []
    if has("sleep_timer") or request.tool in ("get_sleep_timer", "set_sleep_timer"):
        tool, about = "get_sleep_timer", ""
    elif has("order") and of_its_state:
        tool, about = "describe_queue", "order"
    elif has("how_long") and has("pointers"):
        tool, about = "describe_queue", "length"
    elif has("how_many") and has("to_come"):
        tool, about = "describe_queue", "count"
    elif has("naming") and (has("earlier_track") or has("later_track")):
        tool, about = "describe_queue", "before" if has("earlier_track") else "after"
    elif request.tool == "describe_playback" or (of_its_state and has("states") and is_named):
        tool, about = "describe_playback", ""
    else:
        return []
    now = hearth.player.now()
    arguments, question = {"about": about} if about else {}, say("shall_i_tell")
    return [Command(tool, arguments, question, sure=is_ours or None, gives_way=not now)]


def _later(text: str, tool: str) -> Command:
    if any_of("its_end").search(text) and not any_of("wholes").search(text):
        return Command("stop_after_track", ask=say("shall_i_stop_after"))
    question = say("shall_i_stop_now" if tool == "stop_playback" else "shall_i_pause_now")
    return Command(tool, ask=say("only_now", question=question), sure=False)


def _is_bare(request: hearth.Request) -> bool:
    """With nothing playing, "carry on" is for something else, but "who sings this" is not."""
    return request.tool in ("describe_playback", "set_shuffle", "seek_playback")


def _with_arguments(request: hearth.Request, tool: str) -> tuple[str, dict[str, Any]]:
    text = request.text
    is_off = bool(any_of("switching_off").search(text))
    if tool in ("set_shuffle", "set_repeat"):
        while request.take("negation", "repeat", "vague"):
            pass
        what = "off" if is_off else "all" if any_of("wholes").search(text) else "one"
        return tool, {"on": not is_off} if tool == "set_shuffle" else {"what": what}
    if tool in _MOVES:
        return _move(request, tool)
    if tool in ("set_sleep_timer", "stop_playback", "pause_playback"):
        length = next(iter(request.unused("duration")), None)
        is_a_break = tool != "set_sleep_timer" and any_of("lasting").search(text)
        if length and 0 < length.value <= LONGEST_SLEEP_S and not is_a_break:
            request.take("duration")
            return "set_sleep_timer", {"seconds": int(length.value)}
        if tool == "set_sleep_timer" and is_off:
            return "cancel_sleep_timer", {}
    return tool, {}


def _move(request: hearth.Request, tool: str) -> tuple[str, dict[str, Any]]:
    text = request.text
    is_back = bool(any_of("backwards", "rewinding").search(text))
    if length := request.take("duration"):
        is_to = any_of("to_a_place").search(text[: length.start][-12:])
        way = "to" if is_to else "back" if is_back else "on"
        return "seek_playback", {"way": way, "seconds": int(length.value)}
    number = request.take("number")
    count = int(number.value) if number else 0
    if number and count and any_of("numbered").search(text[: number.start][-14:]):
        return "go_to_track", {"number": count}
    if any_of("final").search(text) and (now := hearth.player.now()):
        return "go_to_track", {"number": now.count}
    if any_of("first").search(text) or (tool == "restart_track" and any_of("wholes").search(text)):
        return "go_to_track", {"number": 1}
    if any_of("rewinding", "winding_on").search(text) and not any_of("tracks").search(text):
        tool = "seek_playback"
    if tool == "seek_playback":
        return tool, {"way": "back" if is_back else "on"}
    if tool == "go_to_track":
        tool = "previous_track" if is_back else "next_track"
    return tool, {"by": count} if count > 1 and tool != "restart_track" else {}
