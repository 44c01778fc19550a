"""Every control can be undone, so Hearth may act on it at the first pause in speech."""

from collections.abc import Callable
from typing import Any

from core import hearth


def control(*, hidden: bool = True) -> hearth.Decorator:
    return hearth.tool(through=_with_an_undo, undoable=True, hidden=hidden)


def _with_an_undo(tool: Callable[..., str], **arguments: Any) -> hearth.Reply:
    bookmark = hearth.player.bookmark()
    reply = tool(**arguments)
    if not isinstance(reply, hearth.Reply):
        reply = hearth.Reply(reply, topic(), undo=("restore_playback", {"bookmark": bookmark}))
    now = hearth.player.now()
    return reply.quoting() if now and (now.name in reply or now.track.title in reply) else reply


def topic() -> str:
    """The host keeps these open too, but hearing listens hardest for the last reply's."""
    now = hearth.player.now()
    return "playing" if now and not now.paused else "paused"
