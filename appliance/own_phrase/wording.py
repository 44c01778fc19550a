"""Whether some words will do as a wake phrase."""

import unicodedata
from collections.abc import Callable
from functools import lru_cache

import regex
from rapidfuzz import fuzz

from core.base.errors import HearthError
from core.language.data import FOLDER, Words
from core.settings.wake_names import NAME, name_of
from core.tts.providers.piper import phonemes
from core.understanding.commands import Commands

WORDS = Words(FOLDER / "wake_phrases.yaml")
LONGEST, MOST_WORDS = 30, 4

_FEWEST_SYLLABLES, _MOST_SYLLABLES, _FEWEST_SOUNDS = 2, 9, 6
_SYLLABLE = regex.compile(r"[aeɔ]ɪ|[aoə]ʊ|[aeiouæɐɑɒɔəɚɛɜɪʊʌᵻ]|\u0329")
_WORD = regex.compile(r"[\p{Latin}0-9]+(?:['-][\p{Latin}0-9]+)*")


def tidied(typed: str) -> str:
    """As it is shown. Refuses what could not be a phrase's name."""
    text = unicodedata.normalize("NFKC", typed).replace("’", "'")
    words = regex.sub(r'[,.!?"“”_]', " ", text).split()
    phrase = " ".join(word[0].upper() + word[1:] for word in words)
    if not phrase:
        raise HearthError("Type the phrase that is to wake Hearth.")
    if len(phrase) > LONGEST or len(words) > MOST_WORDS:
        raise HearthError(
            f"That is too long. A wake phrase has at most {MOST_WORDS} words and {LONGEST} letters."
        )
    if not (all(map(_WORD.fullmatch, words)) and NAME.fullmatch(name_of(phrase))):
        raise HearthError("Use only letters and digits, and spell it as it sounds in English.")
    return phrase


def check_learnable(phrase: str, is_a_command: Callable[[str], bool]) -> None:
    words = [_singular(word) for word in phrase.lower().split()]
    said = [word for word in words if word not in WORDS["calls"]]
    common = {*WORDS["common"], *(WORDS["things"] if said == words else ())}
    rare = [word for word in said if word not in common]
    opens_like_one = said and said[0] in WORDS["command_openers"]
    if opens_like_one or (rare and rare[-1] in WORDS["command_words"]):
        raise _like_a_command(phrase)
    sounds = _sounds(phrase)
    syllables = len(_SYLLABLE.findall(sounds))
    if syllables < _FEWEST_SYLLABLES or len(sounds) < _FEWEST_SOUNDS:
        raise HearthError(
            f"“{phrase}” is too short to tell from other sounds. Three or four syllables work best."
        )
    if syllables > _MOST_SYLLABLES:
        raise HearthError(f"“{phrase}” is too long to say. Three or four syllables work best.")
    if is_a_command(phrase):
        raise _like_a_command(phrase)
    if not rare:
        raise HearthError(
            f"“{phrase}” is too common: it would wake Hearth in everyday talk. Add a rarer word."
        )


def is_command(commands: Commands, text: str) -> bool:
    return commands.is_trigger(text) or any(not one.last_resort for one in commands.all(text))


def likeness(text: str, phrase: str) -> float:
    """Of their sounds, from 0 to 1."""
    return fuzz.ratio(_sounds(text), _sounds(phrase)) / 100


@lru_cache(maxsize=1024)
def _sounds(text: str) -> str:
    return regex.sub(r"[\p{Lm}\p{P}\s]", "", phonemes(text, WORDS["accents"][0]))


def _singular(word: str) -> str:
    known = (*WORDS["common"], *WORDS["things"], *WORDS["command_words"])
    return word[:-1] if word not in known and word.removesuffix("s") in known else word


def _like_a_command(phrase: str) -> HearthError:
    return HearthError(
        f"“{phrase}” is too like a command: Hearth would take one for the other. Try a name."
    )
