"""What the plugin has for "play ..."."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from core import hearth
from core.event_bus import publish
from core.hooks import HookEvent

from . import library, noise
from .catalogue import Found
from .songs import Song
from .words import WORDS, say

_MOST_QUEUED = 1000  # two and a half days
_MOST_EXPECTED = 200
# Among thousands of names something is always a little like what was said. See bench/music.py.
SURE, _WORTH_ASKING = 0.84, 0.74
_IN_ORDER = ("album", "playlist", "song")


def find(wish: hearth.Wish) -> hearth.Offer | None:
    said = {wording.lower() for wording in (wish.words, *wish.wordings)}
    if kind := next((kind for kind in noise.KINDS[::-1] if said & set(WORDS[kind])), None):
        return _noise(kind)
    catalogue = library.current().catalogue
    if not wish.words:
        return _anything(wish)
    if wish.words.lower() in WORDS["broadcasts"] and not wish.kind:
        return None
    found = catalogue.best(wish)
    if said & set(WORDS["loosely_rain"]) and not (found and found.fit == 1):
        return _noise("rain")
    return _offer(found) if found and found.fit >= _WORTH_ASKING else None


def on_wake(event: HookEvent) -> None:
    """Hearing leans towards the names that the household has most music by."""
    catalogue = library.current().catalogue
    hearth.expect_words([*catalogue.playlists, *catalogue.artists][:_MOST_EXPECTED])


def names() -> Iterator[str]:
    catalogue = library.current().catalogue
    titles = (song.title for song in catalogue.songs)
    return chain(catalogue.playlists, catalogue.artists, catalogue.genres, catalogue.albums, titles)


def _anything(wish: hearth.Wish) -> hearth.Offer | None:
    catalogue = library.current().catalogue
    if wish.kind == "playlist" and len(catalogue.playlists) == 1:
        [(name, songs)] = catalogue.playlists.items()
        return _offer(Found("playlist", name, songs, 1))
    if not catalogue.songs:
        return None
    said = {wording.lower() for wording in wish.wordings}
    for name, songs in catalogue.playlists.items():
        if name.lower() in said:  # "Favourites"
            return _offer(Found("playlist", name, songs, 1))
    return hearth.Offer(say("your_music"), _tracks(catalogue.songs, mixed=True), shuffle=True)


def _noise(kind: str) -> hearth.Offer:
    track = hearth.Track(say(kind).capitalize(), partial(noise.Noise, kind), live=True)
    return hearth.Offer(say(kind), [track])


def _offer(found: Found) -> hearth.Offer:
    songs, name = found.songs, found.name
    if found.kind == "song":
        songs = songs[:1]
    if found.kind == "playlist":
        name = say("playlist", name=name)
    elif found.kind in ("song", "album") and len({s.album_artist or s.artist for s in songs}) == 1:
        by = songs[0].artist if found.kind == "song" else songs[0].album_artist or songs[0].artist
        name = say("by", title=name, by=by) if by else name
    elif found.kind == "genre" and name[:4].isdigit():
        name = say("decade", decade=name[:4])
    mixed = found.kind not in _IN_ORDER
    fit = found.fit if found.fit >= SURE else min(found.fit, 0.79)
    return hearth.Offer(name, _tracks(songs, mixed=mixed), fit, shuffle=mixed)


def _tracks(songs: list[Song], *, mixed: bool) -> list[hearth.Track]:
    if mixed and len(songs) > _MOST_QUEUED:
        songs = random.sample(songs, _MOST_QUEUED)
    return [
        hearth.Track(
            song.title,
            partial(_open, song),
            by=song.artist,
            album=song.album,
            on_broken=partial(_note_broken, song),
        )
        for song in songs
    ]


def _open(song: Song) -> hearth.Readable:
    library.unplayable.pop(song.path, None)
    try:
        return Path(song.path).open("rb")
    except OSError as error:
        raise hearth.HearthError(say("unreadable", why=error.strerror)) from error


def _note_broken(song: Song, reason: str) -> None:
    library.unplayable[song.path] = song.stamp, reason
    publish(library.CHANGED)
