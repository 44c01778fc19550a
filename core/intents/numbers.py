"""Numbers as people say and type them: "25", "twenty-five", "one point five", "1 and a 1/2"."""

import re
from fractions import Fraction

from unicode_rbnf import RbnfEngine

_ENGLISH = RbnfEngine.for_language("en")
_WORDS = {_ENGLISH.format_number(n).text: n for n in (*range(20), *range(20, 100, 10))}
_PARTS = {"half": 2, "halves": 2, "third": 3, "thirds": 3, "quarter": 4, "quarters": 4}
NUMBER_WORDS = (*_WORDS, *_PARTS, "hundred", "point")


def _any_word(low: int, high: int) -> str:
    return "(?:" + "|".join(word for word, n in _WORDS.items() if low <= n <= high) + r")\b"


_TO_99 = rf"(?:{_any_word(20, 90)}(?: {_any_word(1, 9)})?|{_any_word(0, 19)})"
_SPELT = rf"(?:(?:(?:a|{_TO_99}) )?hundred(?: (?:and )?{_TO_99})?|{_TO_99})"
_WHOLE = rf"(?:\d{{1,3}}(?:,\d{{3}}){{1,2}}|\d{{1,9}}|{_SPELT})"
_DECIMAL = rf"(?:\d{{0,9}}\.\d{{1,9}}|(?:{_WHOLE} )?point(?: {_any_word(0, 9)}| \d){{1,3}})"

FRACTION = rf"(?:(?:a )?[1-9]/[1-9]\d?|(?:(?:a|one|two|three|[123]) )?(?:{'|'.join(_PARTS)}))"
NUMBER = rf"(?:{_WHOLE} (?:and )?{FRACTION}|{FRACTION}|{_DECIMAL}|{_WHOLE})"
"""Patterns for lower-case text whose words are parted by single spaces."""


def read_number(text: str) -> Fraction:
    """The value of a text that matches `NUMBER`."""
    if re.fullmatch(FRACTION, text):
        *count, part = text.split()
        if "/" in part:
            return Fraction(part)
        return (read_number(count[0]) if count else Fraction(1)) / _PARTS[part]
    if mixed := re.fullmatch(rf"({_WHOLE}) (?:and )?({FRACTION})", text):
        return read_number(mixed[1]) + read_number(mixed[2])
    whole, point, digits = text.partition("point")
    if point:
        decimals = "".join(str(read_number(digit)) for digit in digits.split())
        return read_number(whole) + Fraction(f"0.{decimals}")
    value = Fraction()
    for word in text.split():
        if word == "hundred":
            value = (value or Fraction(1)) * 100
        elif word != "and":
            value += 1 if word == "a" else Fraction(_WORDS.get(word, word.replace(",", "")))
    return value
