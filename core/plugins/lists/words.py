"""The items in what was said, when two items are the same one, and what lists are called."""

import re
import unicodedata

from core import hearth

SHOPPING, TO_DO = "shopping", "to-do"

_ALIASES = {
    SHOPPING: "shop(?:ping)?|grocery|groceries|supermarket|(?:grocery|food|to do) shopping",
    TO_DO: "(?:to|2|two) ?do(?:'?s)?|tasks?|things to do",
}
# One thing each, though "and" is in the name.
_PAIRS = (
    "mac(?:aroni)?/cheese, half/half, fish/chips, pork/beans, franks/beans, sweet/sour, hot/sour,"
    " salt/vinegar, cookies/cream, gin/tonic, rum/raisin, fruit/nut, sage/onion, steak/kidney,"
    " cheese/onion(?= (?:crisps|chips|pie|past)), sour cream/(?:onion|chives?), black/white,"
    " bread/butter(?= (?:pickle|pudding)), salt/pepper(?= (?:shaker|grinder|mill|squid)),"
    " m/m'?s, a/w, ben/jerry'?s, head/shoulders, arm/hammer, lea/perrins"
)
_WHOLE = re.compile(
    "|".join(rf"\b{pair.replace('/', ' (?:and|&) ')}\b" for pair in _PAIRS.split(", "))
    + r"|\band (?:a (?:half|quarter|third)|three quarters|(?:a )?\d/\d)\b",
    re.IGNORECASE,
)
_BREAK = re.compile(
    r"(?:[,;]|(?<=\w{4})\.) +(?:(?:and|&) )?|[,;](?!\d)|\n| (?:and|&|plus) ", re.IGNORECASE
)
# Whisper may leave out the commas. None of these describes another, as "chocolate" would "milk".
_STAPLE = re.compile(
    r"milk|eggs|bread|butter|cheese|bacon|yogh?urt|cereal|apples|bananas|oranges|lemons|grapes"
    r"|onions|potatoes|tomatoes|carrots",
    re.IGNORECASE,
)
_MISHEARD = {"t": "tea", "p's": "peas", "flower": "flour", "serial": "cereal", "leaks": "leeks"}
_ANOTHER_TASK = re.compile(r"\w+ (?:the|my|our|an?|some|up|out|off) \w", re.IGNORECASE)
_PADDING = re.compile(r"^(?:(?:some|more|also|any|then) )+| (?:too|as well)$", re.IGNORECASE)
# "Apples, no, pears" is pears. It takes the commas to tell that from "no salt butter".
_SECOND_THOUGHT = re.compile(
    r"(?=[,.]* (?:no,? wait|i meant?)|[,.] (?:make that|(?:no|sorry|wait|actually)[,.]))"
    + hearth.SECOND_THOUGHT,
    re.IGNORECASE,
)
_ARTICLES = ("a", "an", "the", "my", "our", "some")


def list_name(said: str) -> str:
    """The one name by which a list is stored. Empty if none was said."""
    name = re.sub(r"^(?:the|my|our)\b|\blists?$", "", " ".join(_words(said))).strip()
    return next((usual for usual, names in _ALIASES.items() if re.fullmatch(names, name)), name)


def items_in(said: str, name: str) -> list[str]:
    """ "Toast and butter" is two items, and "mac and cheese" is one. So is "call Mum and Dad"."""
    first, *later = _SECOND_THOUGHT.split(said)
    items = _items(first, name)
    for thought in later:
        items[-1:] = _items(thought, name)
    return items


def _items(said: str, name: str) -> list[str]:
    whole = [found.span() for found in _WHOLE.finditer(said)]
    breaks = [b for b in _BREAK.finditer(said) if not any(s < b.end() <= e for s, e in whole)]
    are_tasks = name in (TO_DO, "chore", "chores") and all(b[0][0] == " " for b in breaks)
    parts, start = [], 0
    for found in breaks:
        before, after = said[start : found.start()], said[found.end() :]
        two_words = " " not in before and " " not in after
        if not are_tasks or two_words or (" " in before and _ANOTHER_TASK.match(after)):
            parts.append(before)
            start = found.end()
    items = []
    for part in (*parts, said[start:]):
        words = _PADDING.sub("", " ".join(part.split()).strip(" .!?")).split()
        items += words if all(map(_STAPLE.fullmatch, words)) else [" ".join(words)]
    if name == SHOPPING:
        items = [_MISHEARD.get(item.lower(), item) for item in items]
    return [item for item in items if any(unicodedata.category(c)[0] in "LNS" for c in item)]


def key(item: str) -> str:
    """Alike for "Tomatoes." and "a tomato"."""
    words = _words(item.replace("&", " and "))
    return " ".join(_singular(word) for word in words if word not in _ARTICLES) or item


def resembles(said: str, item: str) -> bool:
    """One says more than the other: "milk" and "oat milk", "do laundry" and "doing the laundry"."""
    first, second = (
        {re.sub(r"(?<=\w\w)(?:(\w)\1ing|ing|e)$", r"\1", word) for word in key(text).split()}
        for text in (said, item)
    )
    return first <= second or second <= first


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return re.findall(r"\d+(?:[./]\d+)+|[^\s.,;:!?\"“”()/_-]+", plain)


def _singular(word: str) -> str:
    """Only for comparing, so "cookie" and "cookies" may both be "cooky"."""
    word = re.sub(r"(?<=\w\w)(?:(?<=o|x)es|(?<=ch|sh|ss)es|(?<!s)s)$", "", word)
    return re.sub(r"ie$", "y", word)
