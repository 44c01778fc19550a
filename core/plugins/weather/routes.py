"""For the plugin's page: which place was found, and its weather."""

from typing import Any

from .source import Trouble
from .tools import NO_PLACE, located, report


def get_status(settings: dict[str, Any], **_: object) -> dict[str, Any]:
    try:
        place, weather = located(settings), report(settings)
    except Trouble as trouble:
        if str(trouble) == NO_PLACE:
            return {"level": "info", "text": "Name the place where you live."}
        return {"level": "error", "text": str(trouble)}
    names = dict.fromkeys(filter(None, (place.name, place.admin1, place.country)))
    return {"level": "success", "text": f"{', '.join(names)}. {weather}"}
