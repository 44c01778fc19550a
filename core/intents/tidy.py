"""A request with its politeness, fillers and typography taken out, once for all plugins."""

import re
import unicodedata

from core.intents.numbers import NUMBER

_OPENERS = (
    "jarvis|nabu|mycroft|alexa|hearth|"
    "hey|hi|ok|okay|so|well|oh|um|uh|er|and|also|now|just|please|pls|kindly|go ahead and|"
    "(?:can|could|would|will) (?:you|u)(?: possibly)?|"
    "i(?: want| need| would like|'?d like|'ll need) (?:for )?you to|"
    "let'?s|we'll"  # Whisper hears "we'll" in the breath before "set"
)
_CLOSERS = (
    r"please|for me|right now|(?<!from )now"
    r"|(?<!\ba )(?<!\bsay )(?<!\bgive )(?<!\bthe )(?:thanks|thank you)"  # not "send a thank you"
)
_PADDING = re.compile(
    rf"^(?:(?:{_OPENERS})[,.!]* )+|,? \b(?:um|uh|er)\b,?|(?:[,.?!]* (?:{_CLOSERS}))*[,.?! ]*$",
    re.IGNORECASE,
)
# These can be the point of a sentence ("I need to buy milk"), so they go only at a second try.
_WISHES = re.compile(
    r"^(?:(?:(?:i|we)(?: really| just| also)?(?: want| need| would like|'?d like| have|'ve got) to"
    r"|i (?:must|wanna|gotta)|(?:can|could|may) (?:i|we)|help me(?: to)?|is it possible to"
    r"|(?:are you|would you be) able to|(?:be|make) sure to|don'?t forget to|how about you"
    rf"|actually|alright|all right|hello|excuse me|sorry|quick(?:ly)?|then|{_OPENERS})[,.!]* )+"
    r"|,? (?:please|for me)\b,?|,? (?:real quick|quickly|if you (?:can|could|would)|will you)$",
    re.IGNORECASE,
)
SECOND_THOUGHT = (
    r"[,.!]* (?:(?:no|sorry|wait|actually|i meant?|(?:make|scratch) (?:it|that))[,.!]* )+"
)
_HAS_SECOND_THOUGHT = re.compile(SECOND_THOUGHT, re.IGNORECASE)
_FIGURE = rf"(?:\d\d?:\d\d|{NUMBER})(?![.,:/]?\d)"
_UNIT = r" (?:(?:second|minute|hour)s?|[ap]m|percent)\b"
_CORRECTION = re.compile(
    # Not the end of "an hour and ten minutes" or of "seven thirty".
    rf"(?:(?<=\bfor )|(?<=\bin )|(?<=\bat )|(?<=\bto )|(?<=\btimer ))"
    rf"{_FIGURE}(?P<unit>{_UNIT})?{SECOND_THOUGHT}(?P<meant>{_FIGURE})"
    rf"(?:(?P<new_unit>(?: an?)?{_UNIT})|(?=$| to\b| for\b))",
    re.IGNORECASE,
)


def plain_spelling(text: str) -> str:
    """One spelling for what can be typed in several: spaces, quotes, hyphens, fractions, a.m."""
    text = re.sub(r"(?<![\w.])\.(?=\d)", "0.", text)
    text = re.sub(r"(?<=[\d)])(?=[⁰¹²³⁴-⁹])", "^", text)
    text = re.sub(r"(?<=\d)(?=[¼½¾⅓⅔])", " ", text)
    text = unicodedata.normalize("NFKC", text).replace("’", "'").replace("⁄", "/")
    text = re.sub(r"(?<=[^\W\d])-(?=\w)|(?<=\d)-(?=[^\W\d])", " ", text)
    text = re.sub(r"(?i)(?<![a-z.])([ap])\. ?(m)\b\.?", r"\1\2", text)
    return " ".join(text.split())


def tidy(text: str) -> str:
    return _PADDING.sub("", plain_spelling(text))


def wordings(text: str) -> list[str]:
    """What to try templates on, in order. One may spell out what looks like padding: "on now"."""
    request = _corrected(tidy(text))
    return list(dict.fromkeys((request, _WISHES.sub("", request), plain_spelling(text))))


def _corrected(text: str) -> str:
    """ "For ten minutes, no, twelve" is for twelve minutes."""
    if not _HAS_SECOND_THOUGHT.search(text):
        return text
    return _CORRECTION.sub(lambda it: it["meant"] + (it["new_unit"] or it["unit"] or ""), text)
