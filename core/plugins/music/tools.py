"""Saying what the library has."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field

from core import hearth

from . import library
from .offers import SURE
from .words import say

Kind = Literal["", "artist", "album", "song", "genre", "playlist"]
Name = Annotated[str, Field(max_length=200, description="One artist, album or song to look for")]

_MOST_NAMED = 4


@hearth.tool(reads_only=True)
def describe_music_library(kind: Kind = "", name: Name = "") -> hearth.Reply:
    """Say what music the household has."""
    catalogue = library.current().catalogue
    if not catalogue.songs:
        return hearth.Reply(say("no_music"))
    if name:
        return hearth.Reply(_whether(name, kind), quotes=True)
    shelves = {"album": catalogue.albums, "genre": catalogue.genres}
    shelves |= {"playlist": catalogue.playlists, "artist": catalogue.artists}
    if kind in shelves:
        return hearth.Reply(_some(shelves[kind], kind, "you_have"), quotes=True)
    songs = hearth.counted(len(catalogue.songs), say("one_song"))
    by = say("songs_by", songs=songs, names=_listed(catalogue.artists))
    return hearth.Reply(say("you_have_all", what=by if catalogue.artists else songs), quotes=True)


def _whether(name: str, kind: Kind) -> str:
    found = library.current().catalogue.best(hearth.Wish.of(name))
    if not found or found.fit < SURE:
        return say("not_there", name=name)
    if found.kind == "song":
        first = found.songs[0]
        title = say("by", title=first.title, by=first.artist) if first.artist else first.title
        return say("you_have_all", what=title)
    titles = (song.album if kind == "album" else song.title for song in found.songs)
    wording = "you_have_by" if found.kind == "artist" else "you_have_in"
    kind = "album" if kind == "album" else "song"
    return _some(dict.fromkeys(filter(None, titles)), kind, wording, name=found.name)


def _some(names: Collection[str], kind: str, wording: str, name: str = "") -> str:
    noun = say(f"one_{kind}")
    if not names:
        return hearth.sentence(say(wording, count=say("none", noun=noun), name=name))
    text = say(wording, count=hearth.counted(len(names), noun), name=name)
    return say("such_as", text=text, names=_listed(names))


def _listed(names: Collection[str]) -> str:
    more = len(names) - _MOST_NAMED
    rest = [say("and_more", count=f"{more:,}")] if more > 0 else []
    return hearth.listed([*list(names)[:_MOST_NAMED], *rest])
