"""How coins, dice and choices are spoken of."""

import re
from functools import partial

from core.hearth import NUMBER

COUNTS = {"pair of": 2, "couple of": 2, "both": 2, "twice": 2}
_COUNT = rf"(pair of|couple of|both|{NUMBER})"
_pattern = partial(re.compile, flags=re.IGNORECASE)

AGAIN = _pattern(
    r"(?:and |(?:do|roll|flip|toss|pick) (?:it |them )?)?"
    r"(?:again|another(?: one)?|one more(?: time)?|once more)"
    r"|(?:and |now )?(?:another )?one for \w+"
)
TIMES = _pattern(rf"\b(?:({NUMBER}) times|(twice))\b")

_USUAL_SIDES = r"(?:four|six|eight|ten|twelve|twenty|(?:one )?hundred)\b"
DICE = _pattern(rf"\b(?:dice|die|\d*d ?\d+|(?<!['’])d[ -]{_USUAL_SIDES})\b")
_SIDED = r"[ -](?:sided|sides|faces|faced)\b"
# One word as a rule: "two twenty sided dice" have not 220 sides.
SIDES = _pattern(
    rf"\b(?=(?:{NUMBER}){_SIDED})((?:(?:twenty|thirty)[ -]|(?:one|a) (?=hundred))?\w+){_SIDED}"
    rf"|(?<![a-z])d ?(\d+)\b|(?<![a-z'’])d[ -]({_USUAL_SIDES})"
)
HOW_MANY_DICE = _pattern(
    rf"\b(?=(?:{_COUNT[1:-1]}) +(?:(?:fair|more|normal) +)?(?:dice|die)\b"
    rf"|(?:(?<=roll )|(?<=throw )))" + _COUNT + r"\b(?! times)"
)
BONUS = _pattern(r"\+|\b(?:plus|minus|advantage|disadvantage)\b")

COIN = _pattern(r"\b(?:coins?|heads|tails|quarter|dime|penny|nickel|toss)\b")
HOW_MANY_COINS = _pattern(rf"\b{_COUNT} (?:coins|coin (?:flips|tosses))\b")

A_NUMBER = _pattern(r"\b(?:a|any|random) (?:whole )?number\b")
RANGE = _pattern(
    rf"\b(?:(?:between|from) (?P<lowest>{NUMBER}) (?:and|to|through|until|till)|up to|out of)"
    rf" (?P<highest>{NUMBER})\b"
)
ANY_FIGURE = _pattern(rf"\b{NUMBER}\b")

PICKING = _pattern(r"\b(?:pick|choose|draw|decide|select|random|randomly)\b")
AT_RANDOM = _pattern(r",? (?:at random|randomly|for (?:me|us))\b")
CHOICES = _pattern(
    r"^(?:.*\b(?:between|from|out of|among) |[^,:]*\b(?:one|us|someone)[,:] "
    r"|.*\b(?:pick|choose) (?=.* or ))(.+)"
)
SAYS_OR = _pattern(r"\bor\b")
OR = _pattern(r",|\bor\b")
AND = _pattern(r",|\band\b")
