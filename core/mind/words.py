"""Text as search compares it, and text as it may be stored or shown."""

import unicodedata

import regex

from core.errors import HearthError

_STOP_WORDS = """
    a about again all also am an and any anybody anyone anything are as at be been but by can could
    did do does doing for from get got had has have he hello her here hers hey hi him his how i if
    in into is it its just know many may me mine much my no nor not of oh ok okay on or our ours
    please said say shall she should so some somebody someone something tell than thank thanks that
    the their theirs them then there these they this those to too us very was we were what whats
    when where wheres which who whom whos whose why will with would yes you your yours
    arent cant didnt doesnt dont isnt wasnt
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())
MOST_QUERY_WORDS = 32
HIDDEN = "(address hidden)"

WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’]\p{L}+)*")
_CLITIC = regex.compile(r"['’](s|d|ll|re|ve|m)$", regex.IGNORECASE)
_ACCENTS = regex.compile(r"[\u0300-\u036f'’]")
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_ENDING = regex.compile(r"(?<=...)(ing|ies|ied|ic|ed|es|e|y|(?<!s)s)$")
_ADDRESS = regex.compile(
    r'(?:"[^"\n]{1,64}"|[^\s@<>()\[\],;:"]{1,256})@[\w\[][\w.:\[\]-]*(?<![.:])'
)
_CONTROLS = regex.compile(r"\x1b\[[\d;]*m|[^\P{Cc}\n\t]")  # a terminal's colours too


def plain(text: str) -> str:
    """Without case, accents or apostrophes."""
    if text.isascii():
        return text.lower().replace("'", "")
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_LETTERS)


def bare(word: str) -> str:
    """The word, plain, and without the 's of "Ana's"."""
    return plain(word if word.isalpha() else _CLITIC.sub("", word))


def keywords(query: str) -> list[str]:
    """The words that count in a search: plain, each once, and none of them a stop word."""
    words = map(bare, WORD.findall(query))
    kept = dict.fromkeys(word for word in words if word and word not in STOP_WORDS)
    return list(kept)[:MOST_QUERY_WORDS]


def overlap(wanted: list[str], text: str) -> float:
    """The share of these keywords that are words of `text`, whatever their endings."""
    stems = {_ENDING.sub("", bare(word)) for word in WORD.findall(text)}
    return sum(_ENDING.sub("", word) in stems for word in wanted) / len(wanted) if wanted else 0


def without_addresses(text: str, instead: str = HIDDEN) -> str:
    """`text` with every email address in it hidden."""
    return _ADDRESS.sub(instead, text) if "@" in text else text


def tidied(text: str, what: str, longest: int, *, lines: bool = False) -> str:
    """As it is stored: trimmed, with no control characters, and on one line unless `lines`."""
    if not isinstance(text, str):
        raise HearthError(f"The {what} must be text.")
    if len(text := text.strip()) > longest:
        raise HearthError(f"The {what} is too long. The limit is {longest:,} characters.")
    try:
        text.encode()
    except UnicodeError:
        raise HearthError(f"The {what} is not valid text. Send it as UTF-8.") from None
    text = _CONTROLS.sub("", "\n".join(text.splitlines()))
    return text.strip() if lines else " ".join(text.split())
