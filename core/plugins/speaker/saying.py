"""Saying what it is asked to: a word's letters, or an announcement."""

import unicodedata
from typing import Annotated

from pydantic import Field

from core import hearth

from .words import say

MOST_LETTERS = 45
SPELT = "spelt"

_MARKS = " -'"
_ALIKE = [group.split() for group in hearth.words(__file__, "homophones")["alike"]]

Text = Annotated[str, Field(max_length=300)]


@hearth.tool(reads_only=True, hidden=True)
def spell_word(word: Text = "") -> str:
    """Spell a word."""
    word = " ".join(word.replace("’", "'").split()).strip(" \"“”'.,:?!")
    if not any(character.isalpha() for character in word):
        return hearth.Reply(say("which_word"), "word_to_spell", asks=True)
    if len(word) > MOST_LETTERS:
        return hearth.Reply(say("too_long_to_spell"))
    text = say("spelt", word=word[0].upper() + word[1:], letters=_letters(word))
    alike = next((group for group in _ALIKE if word.lower() in group), [])
    if others := [_letters(other) for other in alike if other != word.lower()]:
        text += " " + say("sounds_alike", others=say("or").join(others))
    return hearth.Reply(text, SPELT)


def _letters(word: str) -> str:
    """With commas, or a voice would read "A" as the article, and "A. M." as a time of day."""
    plain = unicodedata.normalize("NFKD", word).upper()
    return ", ".join(say(c) if c in _MARKS else c for c in plain if c.isalnum() or c in _MARKS)


@hearth.tool(hidden=True)
def announce_aloud(context: hearth.Context, message: Text = "") -> str:
    """Say a message aloud."""
    if not (message := message.strip(' "“”,:.')):
        return hearth.Reply(say("what_to_announce"), "announcement", asks=True)
    message = message[0].upper() + message[1:] + ("" if message[-1] in "!?" else ".")
    announcement = say("announcement", message=message)
    if context.in_the_room:
        return hearth.Reply(announcement)
    hearth.announce(announcement)  # the reply goes only to whoever asked
    return hearth.Reply(say("announced", message=message))
