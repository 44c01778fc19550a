"""The holidays whose dates can be worked out."""

import re
from calendar import MONDAY, SUNDAY, THURSDAY
from collections.abc import Callable
from datetime import date, timedelta

from babel.core import get_global

from core import hearth

Rule = Callable[[int], date]
"""The date in a given year."""


def _on(month: int, day: int) -> Rule:
    return lambda year: date(year, month, day)


def _first(weekday: int, month: int, day: int) -> Rule:
    """The first such weekday on or after that day."""
    return lambda year: (d := date(year, month, day)) + timedelta((weekday - d.weekday()) % 7)


def _easter(days_after: int = 0) -> Rule:
    """The Western churches' date, by Gauss's method as Lichtenberg completed it."""

    def rule(year: int) -> date:
        century, cycle = year // 100, year % 19
        moon = (19 * cycle + 15 + (3 * century + 3) // 4 - (8 * century + 13) // 25) % 30
        full_moon = date(year, 3, 21) + timedelta(moon - (moon + cycle // 11) // 29)
        return full_moon + timedelta(7 - full_moon.isoweekday() % 7 + days_after)

    return rule


# What is said, without apostrophes or a last "day"; its name; its rule.
_HOLIDAYS: list[tuple[str, str, Rule]] = [
    ("new years?|next year", "New Year's Day", _on(1, 1)),
    ("(martin luther king( jr| junior)?|mlk)", "Martin Luther King Day", _first(MONDAY, 1, 15)),
    ("groundhog", "Groundhog Day", _on(2, 2)),
    ("(saint )?valentines?", "Valentine's Day", _on(2, 14)),
    ("presidents?", "Presidents' Day", _first(MONDAY, 2, 15)),
    ("saint (patricks?|paddys)", "Saint Patrick's Day", _on(3, 17)),
    ("april fools?", "April Fools' Day", _on(4, 1)),
    ("pancake|shrove tuesday|mardi gras", "Shrove Tuesday", _easter(-47)),
    ("ash wednesday|lent", "Ash Wednesday", _easter(-46)),
    ("palm sunday", "Palm Sunday", _easter(-7)),
    ("good friday", "Good Friday", _easter(-2)),
    ("easter( sunday)?", "Easter Sunday", _easter()),
    ("easter monday", "Easter Monday", _easter(1)),
    ("cinco de mayo", "Cinco de Mayo", _on(5, 5)),
    ("mothers", "Mother's Day in the US", _first(SUNDAY, 5, 8)),
    ("mothering sunday", "Mothering Sunday", _easter(-21)),
    ("memorial", "Memorial Day", _first(MONDAY, 5, 25)),
    ("fathers", "Father's Day in the US", _first(SUNDAY, 6, 15)),
    ("juneteenth", "Juneteenth", _on(6, 19)),
    ("canada", "Canada Day", _on(7, 1)),
    ("independence", "Independence Day in the US", _on(7, 4)),
    ("labou?r", "Labor Day in the US", _first(MONDAY, 9, 1)),
    ("columbus", "Columbus Day", _first(MONDAY, 10, 8)),
    ("canadian thanksgiving", "Thanksgiving in Canada", _first(MONDAY, 10, 8)),
    ("halloween", "Halloween", _on(10, 31)),
    ("bonfire night|guy fawkes( night)?", "Bonfire Night", _on(11, 5)),
    ("veterans", "Veterans Day", _on(11, 11)),
    ("remembrance", "Remembrance Day", _on(11, 11)),
    ("thanksgiving", "Thanksgiving in the US", _first(THURSDAY, 11, 22)),
    ("black friday", "Black Friday", _first(THURSDAY + 1, 11, 23)),
    ("(christmas|xmas) eve", "Christmas Eve", _on(12, 24)),
    ("christmas|xmas", "Christmas Day", _on(12, 25)),
    ("boxing", "Boxing Day", _on(12, 26)),
    ("new years? eve|end of (the|this) year", "New Year's Eve", _on(12, 31)),
]
_BRITISH = [
    ("mothers", "Mother's Day", _easter(-21)),
    ("fathers", "Father's Day", _first(SUNDAY, 6, 15)),
]
_SOUTHERN = [
    ("mothers", "Mother's Day", _first(SUNDAY, 5, 8)),
    ("fathers", "Father's Day", _first(SUNDAY, 9, 1)),
]
_AT_HOME = {
    "GB": _BRITISH,
    "IE": _BRITISH,
    "AU": _SOUTHERN,
    "NZ": _SOUTHERN,
    "CA": [("thanksgiving", "Thanksgiving in Canada", _first(MONDAY, 10, 8))],
}


def find_holiday(words: str) -> tuple[str, Rule] | None:
    country = get_global("zone_territories").get(str(hearth.now().tzinfo), "")
    for pattern, name, rule in (*_AT_HOME.get(country, ()), *_HOLIDAYS):
        if re.fullmatch(f"(?:{pattern})(?: day)?", words):
            return name.removesuffix(" in the US") if country == "US" else name, rule
    return None
