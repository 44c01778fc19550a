"""Amounts of things in words: weights, volumes, lengths, temperatures and money."""

import regex

from core.tts.numerals import AMOUNT, DECIMAL, FRACTION, amount, cardinal, with_article

# A unit's name, with "(s)" where its plural goes, and how it is abbreviated. An abbreviation of
# three letters or more matches in any case; "5G" and "5g" are different things.
_ABBREVIATIONS = {
    "teaspoon(s)": "tsp tsps t",
    "tablespoon(s)": "tbsp tbsps tbs tbl tblsp T",
    "cup(s)": "c",
    "fluid ounce(s)": "fl_oz floz fl.oz",
    "ounce(s)": "oz Oz OZ",
    "pound(s)": "lb Lb LB lbs",
    "pint(s)": "pt",
    "quart(s)": "qt qts",
    "gallon(s)": "gal",
    "microgram(s)": "mcg μg",
    "milligram(s)": "mg",
    "gram(s)": "g gm gms",
    "kilogram(s)": "kg Kg KG kgs",
    "milliliter(s)": "ml mL ML",
    "centiliter(s)": "cl cL",
    "deciliter(s)": "dl dL",
    "liter(s)": "l L",
    "millimeter(s)": "mm",
    "centimeter(s)": "cm",
    "meter(s)": "m",
    "kilometer(s)": "km",
    "inch(es)": "ins",
    "foot": "ft",
    "square foot": "sq_ft",
    "yard(s)": "yd yds",
    "mile(s)": "mi",
    "mile(s) per hour": "mph",
    "kilometer(s) per hour": "kph km/h",
    "millisecond(s)": "ms",
    "second(s)": "s sec secs",
    "minute(s)": "min mins",
    "hour(s)": "h hr hrs",
    "day(s)": "",
    "week(s)": "wk wks",
    "month(s)": "",
    "year(s)": "yr yrs",
    "degree(s) Fahrenheit": "°F °f °_F F degrees_F deg_F °_Fahrenheit °Fahrenheit",
    "degree(s) Celsius": "°C °c °_C C degrees_C deg_C °_Celsius °Celsius",
    "degree(s)": "° deg",
    "calorie(s)": "cal cals kcal",
    "kilojoule(s)": "kJ",
    "watt(s)": "W",
    "kilowatt(s)": "kW",
    "kilowatt hour(s)": "kWh",
    "volt(s)": "V",
    "megabyte(s)": "MB",
    "gigabyte(s)": "GB",
    "package(s)": "pkg pkgs",
    "piece(s)": "pc pcs",
    "stick(s)": "",
    "can(s)": "",
    "serving(s)": "",
    "cent(s)": "¢",
    "percent": "%",
} | {
    f"{kind} {unit}(s)": ""
    for kind in ("US", "metric", "imperial")
    for unit in ("cup", "pint", "quart", "gallon", "tablespoon", "teaspoon")
}
_CURRENCIES = {
    "$": ("dollar(s)", "cent(s)"),
    "£": ("pound(s)", "penny"),
    "€": ("euro(s)", "cent(s)"),
    "₹": ("rupee(s)", ""),
    "¥": ("yen", ""),
}
_SCALES = {"k": "thousand", "m": "million", "b": "billion", "bn": "billion"}
_IRREGULAR_PLURALS = {"foot": "feet", "square foot": "square feet", "penny": "pence"}


def _named(unit: str, *, plural: bool) -> str:
    name = regex.sub(r"\((\w+)\)", r"\1" if plural else "", unit)
    return _IRREGULAR_PLURALS.get(name, name) if plural else name


_UNITS = {
    spelling.replace("_", " "): unit
    for unit, short in _ABBREVIATIONS.items()
    for spelling in (*short.split(), _named(unit, plural=False), _named(unit, plural=True))
}
_ANY_CASE = {spelling.lower(): unit for spelling, unit in _UNITS.items() if len(spelling) > 2}
_SPELLINGS = "|".join(
    f"(?i:{regex.escape(spelling)})" if len(spelling) > 2 else regex.escape(spelling)
    for spelling in sorted(_UNITS, key=len, reverse=True)
)
# "A 5 lb chicken" and "two 14 oz cans" have no plural.
_CONTAINERS = "bag|bottle|box|can|carton|jar|pack|package|packet|pan|tin|tub"
_ARTICLE = r"(?P<article>(?<=\b(?:[Aa]n?|[Oo]ne|[Ee]ach|\d by) ))?"
_SYMBOL = f"[{''.join(_CURRENCIES)}]"

UNIT = rf"(?:{_SPELLINGS})(?![\p{{L}}'’]|(?<=\b\p{{L}})-\p{{L}})"  # not the "T" of "T-bone"
MEASURE = (
    rf"{_ARTICLE}(?:(?P<low>{AMOUNT}) (?P<link>to|or) )?(?P<amount>{AMOUNT})"
    rf"(?P<gap>[ -]?)(?P<unit>{UNIT})(?=(?P<container>\)? (?:{_CONTAINERS})(?:e?s)?\b)|)"
)
MONEY = (
    rf"{_ARTICLE}(?P<symbol>{_SYMBOL}) ?(?:(?P<low>\d++) to {_SYMBOL}?)?(?P<amount>{DECIMAL})"
    r"(?: (?P<scale>thousand|[mb]illion|trillion)\b|(?P<scale>[kKmMB]|bn)\b)?(?: dollars\b)?"
)


def unit_name(spelling: str) -> str:
    """The singular of a unit that matches `UNIT`."""
    return _named(_unit(spelling), plural=False)


def measure(match: regex.Match[str]) -> str:
    """Words for a match of `MEASURE`."""
    number, spelling = match["amount"], match["unit"]
    low = f"{amount(match['low'])} {match['link']} " if match["low"] else ""
    describes = match["article"] is not None or match["gap"] == "-" or match["container"]
    one, many = unit_name(spelling), _named(_unit(spelling), plural=True)
    if regex.fullmatch(FRACTION, number):
        part = amount(number)
        if describes and not low:
            return f"{part.removeprefix('one ')} {one}"
        part = "half" if number == "1/2" else f"{part} of"
        if number[:2] == "1/" and number != "1/2":
            part = with_article(part.removeprefix("one "))
        return f"{low}{part} {with_article(one)}"
    if spelling.lower() in (one.lower(), many.lower()) and "/" not in number:
        return f"{low}{amount(number)} {spelling}"  # whoever spelt it out chose its number
    return f"{low}{amount(number)} {one if describes or number == '1' else many}"


def money(match: regex.Match[str]) -> str:
    """Words for a match of `MONEY`."""
    large, small = _CURRENCIES[match["symbol"]]
    low = f"{cardinal(match['low'])} to " if match["low"] else ""
    whole, _, decimals = match["amount"].partition(".")
    counts = [(match["amount"], large)]
    if small and len(decimals) == 2 and not match["scale"]:
        counts = [(whole.lstrip("0"), large), (decimals.lstrip("0"), small)]
        counts = [(count, unit) for count, unit in counts if count] or [("0", large)]
    scale = f" {_SCALES.get(match['scale'].lower(), match['scale'])}" if match["scale"] else ""
    return low + " and ".join(
        f"{amount(count)}{scale} "
        + _named(unit, plural=match["article"] is None and (count != "1" or bool(scale)))
        for count, unit in counts
    )


def _unit(spelling: str) -> str:
    # Matching without case is looser than `lower`: a Turkish dotless i passes for an "i".
    return _UNITS.get(spelling) or _ANY_CASE.get(spelling.lower(), spelling)
