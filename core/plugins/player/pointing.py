"""Words that stand for what is playing, in place of a name."""

import re

from core import hearth

from .words import WORDS, any_of, say

_POINTING = re.compile(
    rf"(?:{WORDS.pattern('pointers', 'beside_a_pointer', 'its_nouns')}|{hearth.NUMBER}|[ ,.?!])*+",
    re.IGNORECASE,
)


def only_points(text: str) -> bool:
    """As "the next one" and "that song again" do."""
    return bool(any_of("pointers").search(text) and _POINTING.fullmatch(text))


def pointed_at(said: str) -> str:
    """`its_artist`, `its_album` or `the_queue`; or nothing, if it is a name."""
    wordings = hearth.Wish.of(said).wordings
    kinds = ("its_artist", "its_album", "the_queue")
    return next((kind for kind in kinds if any(map(any_of(kind).fullmatch, wordings))), "")


def name_of(kind: str) -> str:
    """Of the artist or the album that is playing, as it would be asked for."""
    track = now.track if (now := hearth.player.now()) else None
    if track and kind == "its_album" and track.album:
        return say("album_by" if track.by else "the_album", name=track.album, by=track.by)
    return say("the_artist", name=track.by) if track and track.by and kind == "its_artist" else ""
