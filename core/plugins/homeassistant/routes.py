"""For the plugin's page: whether the address, the token and the room are right."""

from functools import partial
from typing import Any

from core import hearth

from . import daemon, house, link
from .link import NOT_SET_UP, Settings, Trouble, look


def get_status(**_: object) -> dict[str, Any]:
    settings = Settings.now()
    try:
        found = look(settings, partial(house.learn, settings=settings), 3 * link.PATIENCE_S)
    except Trouble as trouble:
        level = "info" if str(trouble) == NOT_SET_UP else "error"
        return {"level": level, "text": str(trouble).replace(", on my page.", ".")}
    daemon.try_again()
    if not found.devices:
        text = (
            "Connected, but nothing is exposed. See Voice assistants in Home Assistant's settings."
        )
        return {"level": "warning", "text": text}
    if settings.room and not found.device_here:
        areas = f" Its areas are {hearth.listed(found.areas)}." if found.areas else ""
        text = f"Connected, but Home Assistant has no device in an area called {settings.room}."
        return {"level": "warning", "text": text + areas}
    things = "1 thing is" if found.devices == 1 else f"{found.devices} things are"
    return {"level": "success", "text": f"Connected. {things} exposed to Assist."}
