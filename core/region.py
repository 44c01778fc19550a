"""The customs of the place where the box stands, from which settings start."""

import os
from functools import cache
from typing import Literal

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale

# Systems are installed with these wherever they are (Raspberry Pi Imager sets the time zone but
# leaves en_GB), so the time zone knows better.
_FACTORY_LOCALES = ("US", "GB")
_US_MEASURES = ("US", "PR", "GU", "VI", "AS", "MP", "LR")
_NO_COUNTRY = ("", "001", "ZZ")  # as for UTC


def clock_hours(zone: str) -> Literal[12, 24]:
    return _hours_in(_country("LC_TIME", zone))


def measures(zone: str) -> Literal["us", "metric"]:
    return "us" if _country("LC_MEASUREMENT", zone) in _US_MEASURES else "metric"


def _country(category: str, zone: str) -> str:
    """With no sign of one, the country whose English Hearth speaks."""
    name = os.getenv("LC_ALL") or os.getenv(category) or os.getenv("LANG") or "C"
    try:
        by_locale = parse_locale(name)[1]
    except ValueError:
        by_locale = None
    if by_locale and by_locale not in _FACTORY_LOCALES:
        return by_locale
    countries = get_global("zone_territories")
    by_zone = countries.get(zone) or countries.get(get_global("zone_aliases").get(zone, ""), "")
    return by_zone if by_zone not in _NO_COUNTRY else by_locale or "US"


@cache
def _hours_in(country: str) -> Literal[12, 24]:
    try:
        pattern = Locale.parse(f"und_{country}").time_formats["short"].pattern
    except UnknownLocaleError:
        return 24
    return 24 if "H" in pattern else 12
