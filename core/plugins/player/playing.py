"""Playing what somebody names, from whichever plugin has it."""

import re
from typing import Annotated

from pydantic import Field

from core import hearth
from core.hearth import player

from .pointing import name_of, pointed_at
from .undoing import control
from .words import WORDS, say

PLAY_WHAT = "play_what"
LONGEST_NAME = 200
LONGEST_SLEEP_S = 24 * 3600

Name = Annotated[
    str, Field(max_length=LONGEST_NAME, description="An artist, album, song, genre or playlist")
]
Sleep = Annotated[int, Field(ge=0, le=LONGEST_SLEEP_S, description="For how long, if it was said")]

_SERVICE = re.compile(
    rf"(?:\s*{WORDS.pattern('on_a_service')} )?({WORDS.pattern('services')})", re.IGNORECASE
)


@control(hidden=False)
def play_audio(
    what: Name = "", shuffle: bool = False, repeat: bool = False, seconds: Sleep = 0
) -> str:
    """Play music or a sound."""
    if kind := pointed_at(what):
        was = player.now()
        if kind == "the_queue" and player.resume():
            return say("already_playing" if was and not was.paused else "resuming")
        if not (what := name_of(kind)):
            return hearth.Reply(say("play_what"), PLAY_WHAT, asks=True)
    service, wish = wish_in(what)
    aside = f"{say('no_service', service=service.title())} " if service else ""
    if not (offer := player.find(wish, search=True)):
        raise hearth.NotDone(aside + _lack_of(wish))
    if not offer.is_sure:
        meant = {"what": what, "shuffle": shuffle, "repeat": repeat, "seconds": seconds}
        question = say("did_you_mean", what=wish.words, name=offer.name)
        return hearth.confirmation(aside + question, "play_meant_audio", meant).quoting()
    return aside + _start(offer, shuffle, repeat, seconds)


@control()
def play_meant_audio(what: Name, shuffle: bool, repeat: bool, seconds: Sleep) -> str:
    """Play the nearest thing, after a yes."""
    wish = wish_in(what)[1]
    if not (offer := player.find(wish, search=True)):
        raise hearth.NotDone(_lack_of(wish))
    return _start(offer, shuffle, repeat, seconds)


def wish_in(what: str) -> tuple[str, hearth.Wish]:
    """Any streaming service that is named, and the rest."""
    service = _SERVICE.search(what)
    return service[1] if service else "", hearth.Wish.of(_SERVICE.sub("", what))


def _start(offer: hearth.Offer, shuffle: bool, repeat: bool, seconds: int) -> str:
    player.accept(offer, shuffle)
    if repeat:
        player.repeat("all")
    name = say("on_repeat", name=offer.name) if repeat else offer.name
    if seconds:
        player.sleep_in(seconds)
        name = say("for_so_long", name=name, length=hearth.spoken_length(seconds))
    return say("shuffling" if shuffle else "playing", name=name)


def _lack_of(wish: hearth.Wish) -> str:
    if not player.find(hearth.Wish("")):
        return say("no_music")
    what = say(f"the_{wish.kind}", name=wish.words) if wish.kind else wish.words
    return say("found_nowhere" if player.can_search() else "not_in_library", what=what)
