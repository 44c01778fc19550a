"""The plugin.json of a tool that the model wrote."""

import re
from typing import Any

from core.hearth import HearthError

from .source import Source

_SECRET = re.compile(r"(key|token|secret|passw(or)?d|passphrase)$", re.IGNORECASE)


def file_of(name: str) -> str:
    return f"tools/{name}.py"


def manifest_of(name: str, source: Source) -> dict[str, Any]:
    settings = [
        {"key": key, "label": _title(key), "type": _type_of(key, default), "default": default}
        | ({"help": str(source.settings_help[key])} if key in source.settings_help else {})
        for key, default in source.settings.items()
    ]
    return {
        "name": name,
        "display_name": _title(name),
        "icon": "tool",
        "description": source.description,
        "default_enabled": True,
        "capabilities": {"tools": [file_of(name)], "settings": settings},
    }


def _title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _type_of(key: str, default: object) -> str:
    match default:
        case bool():
            return "boolean"
        case int() | float():
            return "number"
        case str() | None if _SECRET.search(key):
            return "password"
        case str() | None:
            return "textarea" if "\n" in (default or "") else "string"
        case list() if all(isinstance(item, str) for item in default):
            return "list"
    raise HearthError(
        f"SETTINGS[{key!r}] must be a text, a number, True or False, or a list of texts."
    )
