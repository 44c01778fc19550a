"""What sentences call. A model has the four tools of knowledge_tools.py instead."""

from typing import Any

from core import hearth

from .. import addresses, saves
from ..answers import UNKNOWN, answer
from ..persons import subjects_of
from ..statements import remember
from ..words import ROLES, terms

_TEXT = {"type": "string"}
_RECEIPT = {"type": "object", "properties": {"entry": {"type": "integer"}, "person": _TEXT}}

TOOLS = [
    hearth.tool(
        "remember_fact",
        "Keep what was said.",
        optional={"fact": _TEXT, "who": _TEXT},
        hidden=True,
        undoable=True,
    ),
    hearth.tool(
        "recall_fact",
        "Answer from what is kept.",
        optional={"question": _TEXT, "name": _TEXT, "who": _TEXT},
        hidden=True,
        reads_only=True,
    ),
    hearth.tool("forget_last_save", "Undo a save.", optional={"receipt": _RECEIPT}, hidden=True),
]


def execute(name: str, arguments: dict[str, Any], config: object) -> tuple[str, bool]:
    who = arguments.pop("who", "")
    try:
        if name == "recall_fact":
            question = arguments.get("question", "").replace("NAME", arguments.get("name", ""))
            said = answer(question, who) or UNKNOWN
            if said == UNKNOWN and _may_be_famous(question):
                said += " If that's somebody famous, say the full name."
        elif name == "forget_last_save":
            said = saves.take_back(arguments.get("receipt"))
        else:
            fact = addresses.as_said(arguments.get("fact", ""))
            said = remember(fact.strip().rstrip(".!"), who, arguments)
    except hearth.HearthError as error:
        return hearth.Reply(hearth.without_addresses(str(error))), False
    return said if isinstance(said, hearth.Reply) else hearth.Reply(said), True


def _may_be_famous(question: str) -> bool:
    """A model would invent Tim's birthday as readily as it tells Shakespeare's."""
    return question.endswith("birthday") and not (terms(question) & ROLES or subjects_of(question))
