"""The volume of replies."""

from typing import Any

from core import hearth

STEP = 10

TOOLS = [
    hearth.tool(
        "set_volume",
        "Set the volume of your own voice to a level.",
        required={"level": {"type": "integer", "minimum": 0, "maximum": 100}},
    ),
    hearth.tool(
        "change_volume",
        "Make your own voice louder (up) or quieter (down).",
        required={"direction": {"type": "string", "enum": ["up", "down"]}},
    ),
    hearth.tool("get_volume", "Tell the volume of your own voice.", reads_only=True),
]


def execute(name: str, arguments: dict[str, Any], config: object) -> tuple[str, bool]:
    if name == "get_volume":
        return hearth.Reply(f"The volume is {hearth.volume()} percent."), True
    if name == "set_volume":
        level = int(arguments["level"])
    elif arguments["direction"] == "up":
        level = min(hearth.volume() + STEP, 100)
    else:
        # "Quieter" never means silent: nobody would hear what had happened.
        level = max(hearth.volume() - STEP, min(hearth.volume(), STEP))
    hearth.set_volume(level)
    return hearth.Reply(f"Volume {level} percent."), True
