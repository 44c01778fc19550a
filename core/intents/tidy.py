"""A request with its politeness, fillers and typography taken out, once for all plugins."""

import re
import unicodedata

_OPENERS = (
    "jarvis|nabu|mycroft|alexa|"
    "hey|hi|ok|okay|so|well|oh|um|uh|er|and|now|just|please|kindly|go ahead and|"
    "(?:can|could|would|will) you|i(?: want| need| would like|'d like) you to|"
    "let's|we'll"  # Whisper hears "we'll" in the breath before "set"
)
_CLOSERS = "please|thanks|thank you|for me|right now|(?<!from )now"
_PADDING = re.compile(
    rf"^(?:(?:{_OPENERS})[,.!]* )+|,? \b(?:um|uh|er)\b,?|(?:[,.?!]* (?:{_CLOSERS}))*[,.?! ]*$",
    re.IGNORECASE,
)


def plain_spelling(text: str) -> str:
    """One spelling for what can be typed in several: spaces, quotes, hyphens and fractions."""
    text = re.sub(r"(?<=\d)(?=[¼½¾⅓⅔])", " ", text)
    text = unicodedata.normalize("NFKC", text).replace("’", "'").replace("⁄", "/")
    text = re.sub(r"(?<=[^\W\d])-(?=\w)|(?<=\d)-(?=[^\W\d])", " ", text)
    return " ".join(text.split())


def tidy(text: str) -> str:
    return _PADDING.sub("", plain_spelling(text))
