"""Picks the station, podcast or broadcaster out of a request."""

import re
from typing import Any

from core import hearth

from . import bulletins
from .words import LONGEST_NAME, has, say, vocabulary, without

_LIKELY = 0.3  # of the odds, for a request that has no verb
_QUESTIONS = {"which_station": "station", "which_podcast": "podcast"}


def _any(*lists: str) -> str:
    return vocabulary.pattern(*lists)


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_ORDER = _compiled(rf"\W*(?:{_any('lead_ins')}\W*)*{_any('play')}")
_FOLLOWING = _compiled(rf"\W*(?:{_any('lead_ins')}\W*)*{_any('following')}.*{_any('podcast')}")
_BEFORE = _compiled(rf"(?:\W*{_any('lead_ins', 'play', 'before_it')})*\W*")
_AFTER = _compiled(rf"(?:\W*{_any('after_it')})*\W*$")
_NAMED = _compiled(
    rf"{_any('named_after')} (?!{_any('before_a_place')})(?:{_any('called')} )?(?=\w)"
)
_FOR = _compiled(rf"\W*{_any('before_a_time')} $")
_ON_THE_RADIO = _compiled(rf"(?<=\w) {_any('on_the_radio')}$")
_EPISODE_OF = _compiled(rf"(.*?){_any('episode')}(.*?){_any('before_a_podcast')} (.+)")
_EPISODE_ABOUT = _compiled(rf"(.*?){_any('episode', 'podcast')} {_any('about')} (.+)")
_THE_ONE = _compiled(rf"^{_any('articles')} (?!{_any('radio')})(.+) {_any('one')}$")
_LISTENING = _compiled(_any("listening"))
_OF = _compiled(rf"{_any('before_a_podcast')} $")
_AROUND_A_NAME = _compiled(rf"^(?:{_any('articles', 'before_a_podcast', 'first')} ?)+|['’]s$")
_KEPT = _compiled(rf"{_any('save', 'forget')} (.+?)(?: {_any('before_favourites')} .*)?\W*$")


def read(request: hearth.Request) -> list[hearth.Command] | None:
    text = request.text
    is_order = bool(_ORDER.match(text))
    if request.by_template and request.last.topic in _QUESTIONS and not is_order:
        return _answer(request)
    if request.tool in ("save_station", "forget_station"):
        return _kept(request)
    if _FOLLOWING.match(text) and not has(text, "listening", "controls", "elsewhere", "lists"):
        request.use(0, len(text))
        return [hearth.Command("explain_following", sure=_is_likely(request) or None)]
    if has(text, "previous") and not (hearth.only_asks(text) or request.unused("negation")):
        return _earlier(request)
    if has(text, "controls", "elsewhere", "excluding"):
        return []
    if request.tool.startswith("list_") and not is_order:
        is_of_ours = has(text, "radio", "podcast") and sum(request.odds.values()) >= _LIKELY
        return None if is_of_ours else []
    return _to_play(request)


def _answer(request: hearth.Request) -> list[hearth.Command]:
    """To "Which station?" or "Which podcast?", unless it is some other request."""
    text = request.use(0, len(request.text))
    if has(text, "controls") or hearth.only_asks(text) or len(text) > LONGEST_NAME:
        return []
    name = _THE_ONE.sub(r"\1", text[: _start_of(_AFTER, text)])
    return [
        hearth.Command(request.tool, request.last.carry | {_QUESTIONS[request.last.topic]: name})
    ]


def _to_play(request: hearth.Request) -> list[hearth.Command]:
    text = request.text
    verb = _LISTENING.search(text)
    before = text[: verb.start()] if verb else ""
    if hearth.only_asks(before) or any(span.kind == "negation" for span in hearth.spans(before)):
        return []
    is_likely = _is_likely(request)
    # "Find a station" and "put on the history channel" may have nothing to do with the radio.
    is_order = bool(_ORDER.match(text)) and has(text, "only_heard")
    is_order |= bool(verb) and (is_likely or not has(text, "also_seen"))
    if not (is_order or is_likely):
        return []
    if not (is_order or request.by_template or _ORDER.match(text)) and _is_a_remark(request):
        return []
    names_its_kind = has(without(text, "on_the_radio"), "radio", "podcast")
    if not names_its_kind and (has(text, "news") or (request.tool == "play_news" and not is_order)):
        return _news(request)
    if not is_order and hearth.only_asks(text):
        return []
    arguments, wanted = _wanted(request, len(before))
    if len(wanted) > LONGEST_NAME:
        return []
    if has(text, "podcast", "episode") or (request.by_template and request.tool == "play_podcast"):
        return _podcast(wanted, arguments, is_order)
    is_a_station = has(text, "radio", "tune") or request.by_template
    return _station(request, wanted, arguments, is_order) if is_a_station else []


def _wanted(request: hearth.Request, verb_at: int) -> tuple[dict[str, Any], str]:
    """The words between the verb and any time. A time that is not how long is left unused."""
    text, arguments = request.text, {}
    start, end = verb_at + _end_of(_BEFORE, text[verb_at:]), len(text)
    for span in reversed(request.spans):
        is_last = not text[span.end : _start_of(_AFTER, text[:end])].strip()
        joint = _FOR.search(text[: span.start])
        is_a_day = span.kind in ("day", "part", "repeat") and not _OF.search(text[: span.start])
        if is_last and span.kind != "number" and (joint or is_a_day):
            end = joint.start() if joint else span.start
            if span.kind == "duration" and joint and has(joint[0], "lasting"):
                arguments["seconds"] = span.value
                request.use(span.start, span.end)
    end = max(_start_of(_AFTER, text[:end]), start)
    return arguments, request.use(start, end)


def _station(
    request: hearth.Request, wanted: str, arguments: dict[str, Any], is_order: bool
) -> list[hearth.Command]:
    sure = is_order or None
    if has(wanted, "favourite") and not without(wanted, "favourite", "radio", "articles"):
        return [hearth.Command("play_favourite_stations", arguments, sure=sure)]
    wanted = _ON_THE_RADIO.sub("", wanted)
    if named := _NAMED.search(wanted):
        rest = without(wanted[: named.start()], "radio", "articles")
        wanted = wanted if rest else wanted[named.end() :]
    if not without(wanted, "radio", "articles", "of_any_kind", "the_last"):
        is_for_the_player = has(request.text, "another")
        return [] if is_for_the_player else [hearth.Command("play_radio", arguments, sure=sure)]
    question = say("ask_station", name=wanted)
    return [hearth.Command("play_radio", arguments | {"station": wanted}, question, sure)]


def _podcast(wanted: str, arguments: dict[str, Any], is_order: bool) -> list[hearth.Command]:
    which = next((one for one in ("again", "latest", "first", "next") if has(wanted, one)), "")
    wanted, about = without(wanted, "again", "where_it_was"), ""
    if parts := _EPISODE_OF.fullmatch(wanted):
        wanted, about = parts[3], f"{parts[1]} {parts[2]}"
    elif parts := _EPISODE_ABOUT.fullmatch(wanted):
        wanted, about = parts[1], parts[2]
    about = without(about, "latest", "first", "next", "articles", "about", "unheard")
    name = without(wanted, "podcast", "episode", "latest", "next", "unheard", "called", "favourite")
    name = _AROUND_A_NAME.sub("", name).strip()
    if which == "next" and not name:  # the player's
        return []
    given = {"podcast": name, "which": which, "about": about}
    arguments |= {key: value for key, value in given.items() if value}
    return [hearth.Command("play_podcast", arguments, say("ask_podcast"), is_order or None)]


def _earlier(request: hearth.Request) -> list[hearth.Command]:
    text = without(request.use(0, len(request.text)), "previous", "lead_ins", "play", "after_it")
    name = _AROUND_A_NAME.sub("", without(text, "podcast", "before_it", "one")).strip(" .!?")
    if not hearth.stems(name):
        return [hearth.Command("previous_episode", sure=True)]
    arguments = {"podcast": name[:LONGEST_NAME], "which": "previous"}
    return [hearth.Command("play_podcast", arguments, say("ask_podcast"))]


def _news(request: hearth.Request) -> list[hearth.Command]:
    """Any word that is left over is a broadcaster, or else a subject, which cannot be had."""
    text = request.text
    for span in reversed(request.spans):
        if not without(text[span.start : span.end], "about_news"):
            request.use(span.start, span.end)
        elif span.kind in ("time", "duration") and (joint := _FOR.search(text[: span.start])):
            text = (
                text[: joint.start()] + text[span.end :]
            )  # no subject, and left to be asked about
    words = " ".join(re.findall(r"[\w'’]+", text))
    rest = without(
        words, "on_the_radio", "lead_ins", "play", "news", "about_news", "articles", "after_it"
    )
    if not rest or bulletins.called(rest):
        arguments = {"source": rest} if rest else {}
        return [hearth.Command("play_news", arguments, sure=has(text, "news") or None)]
    if has(text, "news"):
        return [hearth.Command("play_news", {}, say("only_a_bulletin"), sure=False)]
    return []


def _kept(request: hearth.Request) -> list[hearth.Command]:
    if not (has(request.text, "radio", "favourite") and (kept := _KEPT.search(request.text))):
        return []
    name = request.use(*kept.span(1))
    if has(name, "not_stations") or hearth.only_asks(request.text):
        return []
    is_named = without(name, "this_one", "radio", "articles", "favourite")
    if is_named and not has(request.text, "radio"):  # "add lasagne to my favourites"
        return []
    tool = "forget_station" if has(request.text, "forget") else "save_station"
    arguments = {"station": name[:LONGEST_NAME]} if is_named else {}
    asks_by_name = tool == "forget_station" and _is_likely(request)  # the tool itself does
    return [hearth.Command(tool, arguments, sure=asks_by_name or None)]


def _is_likely(request: hearth.Request) -> bool:
    return request.by_template or sum(request.odds.values()) >= _LIKELY


def _is_a_remark(request: hearth.Request) -> bool:
    """ "Radio 2 is rubbish" is no name to send to the directory, and "no news" asks for none."""
    is_told = has(request.text, "remarking") or request.unused("negation")
    return bool(is_told) and not hearth.only_asks(request.text)


def _end_of(pattern: re.Pattern[str], text: str) -> int:
    return found.end() if (found := pattern.match(text)) else 0


def _start_of(pattern: re.Pattern[str], text: str) -> int:
    return found.start() if (found := pattern.search(text)) else len(text)
