"""The weather, for the ear."""

from core import hearth

from .outlook import Hour, Outlook

# By the lowest WMO code of each.
_SKIES = {
    0: "clear",
    2: "partly cloudy",
    3: "cloudy",
    45: "fog",
    51: "drizzle",
    56: "freezing drizzle",
    61: "light rain",
    63: "rain",
    65: "heavy rain",
    66: "freezing rain",
    71: "light snow",
    73: "snow",
    75: "heavy snow",
    77: "light snow",
    80: "showers",
    82: "heavy showers",
    85: "snow showers",
    95: "thunderstorms",
    96: "thunderstorms and hail",
}
_POSSIBLE = 20  # percent


def when(day: str, part: str | None) -> str:
    if day == "today":
        return "tonight" if part == "night" else f"this {part}" if part else day
    return " ".join(filter(None, (day if day == "tomorrow" else f"on {day.title()}", part)))


def at_present(outlook: Outlook, where: str) -> str:
    sky = _sky(outlook.now.code)
    joined = f" and {sky}" if outlook.now.code <= 3 else f", with {sky}"
    return f"It's {_degrees(outlook.now.temperature)} degrees{joined}{where}."


def is_it(falling: str | None, outlook: Outlook) -> str:
    so = outlook.now.falls and outlook.now.snowy == (falling == "snow")
    return "" if not falling else "Yes. " if so else "No. "


def summary(outlook: Outlook, span: str) -> str:
    high, low = _degrees(outlook.high), _degrees(outlook.low)
    text = f"{span[0].upper()}{span[1:]}: {_sky(outlook.code)}, "
    text += f"with a high of {high} and a low of {low}."
    if (outlook.chance or 0) >= _POSSIBLE:
        falling = "snow" if any(hour.snowy for hour in outlook.hours) else "rain"
        text += f" The chance of {falling} is {outlook.chance} percent."
    return text


def will_it(falling: str, outlook: Outlook, span: str) -> str:
    """`falling` is rain or snow."""
    if asked := _hours_of(falling, outlook):
        start = asked[0].at
        since = "now" if start <= outlook.now.at else f"about {hearth.spoken_time(start)}"
        chance = max(hour.chance or 0 for hour in asked)
        odds = f" The chance is {chance} percent." if chance else ""
        return f"Yes, {falling} is forecast {span}, from {since}.{odds}"
    if any(hour.wet for hour in outlook.hours):
        return f"No {falling} is forecast {span}, but {'rain' if falling == 'snow' else 'snow'} is."
    if falling == "rain" and (outlook.chance or 0) >= _POSSIBLE:
        return f"Probably not. The chance of rain {span} is {outlook.chance} percent."
    return f"No {falling} is forecast {span}."


def in_brief(days: dict[str, Outlook], falling: str | None, span: str) -> str:
    highs = [round(day.high) for day in days.values()]
    spread = " to ".join(map(_degrees, sorted({min(highs), max(highs)})))
    sentences = [] if falling else [f"Highs of {spread} {span}."]
    for kind in ("rain", "snow"):
        if wet := [when(name, None) for name, day in days.items() if _hours_of(kind, day)]:
            sentences.append(f"{kind.capitalize()} is forecast {hearth.listed(wet)}.")
        elif kind == (falling or "rain"):
            sentences.append(f"No {kind} is forecast{f' {span}' if falling else ''}.")
    return " ".join(sentences)


def _hours_of(falling: str, outlook: Outlook) -> list[Hour]:
    """An hour that is wet only by its chance does not say what falls. On a snowy day, snow does."""
    wet = [hour for hour in outlook.hours if hour.wet]
    snowy_day = any(hour.snowy for hour in wet)
    return [h for h in wet if h.snowy == (falling == "snow") and (h.falls or not snowy_day)]


def _sky(code: int) -> str:
    return _SKIES[max((lowest for lowest in _SKIES if lowest <= code), default=0)]


def _degrees(temperature: float) -> str:
    whole = round(temperature)
    return f"minus {-whole}" if whole < 0 else str(whole)
