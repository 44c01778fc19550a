"""Today's and tomorrow's weather, which Home Assistant has but its conversation agent does not."""

from datetime import datetime, timedelta
from typing import Any

from core import hearth

from .house import exposed, kind_of
from .link import Link, Trouble

# By their bit in a weather entity's `supported_features`, the handiest first.
_FORECASTS = {1: "daily", 4: "twice_daily", 2: "hourly"}
# The dullest first: of a day's several forecasts, the last of these is the one to mention.
_SKIES = {
    "clear-night": "clear",
    "sunny": "sunny",
    "partlycloudy": "partly cloudy",
    "cloudy": "cloudy",
    "windy": "windy",
    "windy-variant": "windy and cloudy",
    "fog": "fog",
    "lightning": "thunder",
    "snowy": "snow",
    "snowy-rainy": "sleet",
    "hail": "hail",
    "rainy": "rain",
    "pouring": "heavy rain",
    "lightning-rainy": "a thunderstorm",
}
_WET = ("snow", "sleet", "hail", "rain", "heavy rain", "a thunderstorm")


def forecast(day: str, rain: bool, link: Link) -> str:
    now = hearth.now()
    wanted = now.date() + timedelta(days=day == "tomorrow")
    parts = [
        part
        for part in _forecasts(link)
        if datetime.fromisoformat(part["datetime"]).astimezone(now.tzinfo).date() == wanted
    ]
    if not parts:
        raise Trouble(f"Home Assistant has no forecast for {day}.")
    conditions = {part.get("condition") for part in parts}
    sky = next((words for key, words in reversed(_SKIES.items()) if key in conditions), "")
    chances = _values(parts, "precipitation_probability")
    if rain:
        chance = f" The chance is {max(chances):.0f} percent." if chances else ""
        return f"{sky.capitalize() if sky in _WET else 'No rain'} is forecast {day}.{chance}"
    degrees = _values(parts, "temperature") + _values(parts, "templow")
    facts = [sky] if sky else []
    facts += [f"a high of {round(max(degrees))}"] if degrees else []
    facts += [f"a low of {round(min(degrees))}"] if len(degrees) > 1 else []
    return f"{day.capitalize()}: {hearth.listed(facts)}."


def _forecasts(link: Link) -> list[dict[str, Any]]:
    """Those of the entity that answers "what's the weather"."""
    state = next((s for s in exposed(link) if kind_of(s["entity_id"]) == "weather"), None)
    if state is None:
        raise Trouble("Home Assistant has no weather that is exposed to Assist.")
    features = state["attributes"].get("supported_features", 0)
    if not (kind := next((kind for bit, kind in _FORECASTS.items() if features & bit), None)):
        return []
    result = link.ask(
        "call_service",
        domain="weather",
        service="get_forecasts",
        service_data={"type": kind},
        target={"entity_id": state["entity_id"]},
        return_response=True,
    )
    return list(result["response"][state["entity_id"]]["forecast"])


def _values(parts: list[dict[str, Any]], key: str) -> list[float]:
    return [part[key] for part in parts if part.get(key) is not None]
