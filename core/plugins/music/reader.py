"""Reads a question about what the library has."""

import re

from core import hearth

from .offers import find
from .words import WORDS

_ENOUGH_WITH_ITS_NOUN = 0.2  # of the odds
_KINDS = ("artist", "album", "genre", "playlist", "song")
_LONGEST = 200


def read(request: hearth.Request) -> list[hearth.Command]:
    text, any_of = hearth.tidy(request.text), WORDS.any_of
    if len(text) > _LONGEST or not (hearth.only_asks(text) and any_of("owning").search(text)):
        return []
    kind = next((one for one in _KINDS if any_of(f"{one}s").search(text)), "")
    nouns = [f"{one}s" for one in _KINDS]
    rest = any_of("owning", "asking_of_it", "music", *nouns).sub(" ", text)
    name = re.sub(rf"^(?:\W*{WORDS.pattern('before_a_name')})*", "", rest, flags=re.IGNORECASE)
    name = " ".join(name.split()).strip(" ,.?!") if hearth.stems(name) else ""
    offer = find(hearth.Wish.of(name)) if name else None
    is_named = bool(kind or any_of("music").search(text))
    # "Do we have any bread" is no question of music, though Bread is a band.
    is_sure = is_named and bool(offer or not name)
    if not (is_sure or sum(request.odds.values()) >= _ENOUGH_WITH_ITS_NOUN):
        return []
    request.use(0, len(request.text))
    arguments = {key: value for key, value in (("kind", kind), ("name", name)) if value}
    return [hearth.Command("describe_music_library", arguments, sure=is_sure or None)]
