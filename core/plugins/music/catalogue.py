"""The library by its names: artists, albums, songs, genres and playlists."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from core import hearth

from .playlists import Playlist
from .songs import Song
from .words import WORDS, say

# With the same fit, the earlier kind wins: "Queen" is the band before it is an album.
KINDS = ("playlist", "artist", "genre", "album", "song")
_OTHER_KIND = 0.85
_PART_OF_A_NAME, _PART_MISSPELT = 0.97, 0.88
_SURE_OF_AN_ARTIST = 0.8
_MOST_WORDS_OF_AN_ARTIST = 5

_PARTNERS = re.compile(r"\s*[;/]\s+|;|,? (?:feat\.?|ft\.?|featuring|with|&|and) |, ", re.IGNORECASE)
_SUBTITLE = re.compile(r": | - |, ")
_DISC = re.compile(rf"/(?:{'|'.join(WORDS['discs'])})\s*\d\d?$", re.IGNORECASE)
_OWNING = re.compile(r"['’]s?$")


@dataclass(frozen=True)
class Found:
    kind: str
    name: str
    songs: list[Song]
    fit: float


class _Shelf:
    """The things of one kind. Each has a whole name, and may be called by a part of it."""

    def __init__(
        self, kind: str, things: dict[str, list[Song]], parts: Callable[[str], Iterable[str]]
    ) -> None:
        self._kind, self._things = kind, things
        others = [(part, name) for name in things for part in parts(name) if part and part != name]
        self._names = [*things, *(name for _, name in others)]
        self._titles = hearth.Titles([*things, *(part for part, _ in others)])

    def best(self, said: str) -> Found | None:
        if not self._names:
            return None
        fits = self._titles.fits(said)
        parts = fits[len(self._things) :]
        parts *= np.where(parts == 1, _PART_OF_A_NAME, _PART_MISSPELT)
        names = dict.fromkeys(self._names[at] for at in np.flatnonzero(fits == fits.max()))
        name = next(iter(names))
        if self._kind == "genre" and len(names) > 1:  # "rock" is every kind of rock
            songs = [song for one in names for song in self._things[one]]
            return Found(self._kind, said, songs, float(fits.max()))
        return Found(self._kind, name, self._things[name], float(fits.max()))


class Catalogue:
    def __init__(self, songs: Iterable[Song], playlists: Iterable[Playlist] = ()) -> None:
        self.songs = sorted(songs, key=lambda s: (_folder(s), s.album, s.disc, s.number, s.path))
        self.playlists = {one.name: one.songs for one in playlists if one.songs}
        self.artists = _largest_first(_grouped(self.songs, _artists_of))
        self.albums = _largest_first(_grouped(self.songs, lambda song: [song.album]))
        self.genres = _largest_first(_grouped(self.songs, lambda song: [song.genre]))
        self._shelves = {
            "playlist": _Shelf("playlist", self.playlists, lambda name: ()),
            "artist": _Shelf("artist", self.artists, _parts_of_an_artist),
            "genre": _Shelf("genre", _grouped(self.songs, _genres_of), _parts_of_a_genre),
            **_titled(self.songs),
        }

    def best(self, wish: hearth.Wish) -> Found | None:
        def rank(found: Found) -> tuple[float, int]:
            fit = found.fit * (1 if wish.kind in ("", found.kind) else _OTHER_KIND)
            return round(fit, 3), -KINDS.index(found.kind)

        wordings = wish.wordings or (wish.words,)
        found = [shelf.best(said) for said in wordings for shelf in self._shelves.values()]
        found += self._with_an_artist(wordings[0])
        if not (best := max(filter(None, found), key=rank, default=None)):
            return None
        songs = best.songs if best.kind != "album" else _one_album(best.songs)
        return Found(best.kind, best.name, songs, rank(best)[0])

    def _with_an_artist(self, said: str) -> Iterator[Found]:
        """ "Help by the Beatles", "Abba's Waterloo", or the two names with nothing between."""
        words, tried = said.split(), set()
        for at in range(1, len(words)):
            head, tail = words[:at], words[at:]
            is_linked = tail[0].lower() in WORDS["by"]
            for name, rest in ((tail[is_linked:], head), (head, tail)):
                called = hearth.Wish.of(_OWNING.sub("", " ".join(name)))
                if not called.words or len(called.words.split()) > _MOST_WORDS_OF_AN_ARTIST:
                    continue
                artist, title = self._shelves["artist"].best(called.words), " ".join(rest)
                if (
                    artist
                    and artist.fit >= _SURE_OF_AN_ARTIST
                    and (artist.name, title) not in tried
                ):
                    tried.add((artist.name, title))
                    yield from _among(artist, hearth.Wish.of(title))


def _among(artist: Found, wish: hearth.Wish) -> Iterator[Found]:
    for shelf in _titled(artist.songs).values() if wish.words else ():
        for found in filter(None, map(shelf.best, wish.wordings)):
            fit = (2 * found.fit + artist.fit) / 3 if found.fit >= 0.7 else 0
            yield Found(found.kind, found.name, found.songs, fit)


def _titled(songs: list[Song]) -> dict[str, _Shelf]:
    def without_subtitle(name: str) -> list[str]:
        return _SUBTITLE.split(name, maxsplit=1)[:1]

    return {
        "album": _Shelf("album", _grouped(songs, lambda song: [song.album]), without_subtitle),
        "song": _Shelf("song", _grouped(songs, lambda song: [song.title]), without_subtitle),
    }


def _grouped(songs: list[Song], names_of: Callable[[Song], Iterable[str]]) -> dict[str, list[Song]]:
    """Under the first spelling of each name."""
    spellings: dict[str, str] = {}
    groups = defaultdict(list)
    for song in songs:
        for name in {spellings.setdefault(one.lower(), one) for one in names_of(song) if one}:
            groups[name].append(song)
    return dict(groups)


def _largest_first(groups: dict[str, list[Song]]) -> dict[str, list[Song]]:
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def _artists_of(song: Song) -> list[str]:
    """Both halves of a duet, but "Earth, Wind & Fire" are not three."""
    partners = _PARTNERS.split(song.artist)
    return [song.artist, song.album_artist, *(name for name in partners if " " in name)]


def _parts_of_an_artist(name: str) -> list[str]:
    return [*_PARTNERS.split(name), *name.split()[-1:]]


def _genres_of(song: Song) -> list[str]:
    return [song.genre, say("the_decade", decade=song.year // 10 * 10) if song.year else ""]


def _parts_of_a_genre(name: str) -> list[str]:
    """A decade is also "the 80s"."""
    if name[:4].isdigit():
        return [name[2:]]
    return [*re.split(r"\s*[/;,]\s*", name), name.split()[-1]]


def _one_album(songs: list[Song]) -> list[Song]:
    """Many a band has its "Greatest Hits". An album's songs share a folder, or an artist."""
    first = songs[0]
    owner = first.album_artist or first.artist
    return [
        s for s in songs if _folder(s) == _folder(first) or owner == (s.album_artist or s.artist)
    ]


def _folder(song: Song) -> str:
    return _DISC.sub("", posixpath.dirname(song.path))
