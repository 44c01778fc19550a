"""The service that a plugin runs in: its page, its other plugins, its deadlines and faults."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from core.base.deadline import in_background
from core.hearth.host import host
from core.plugin_calls.guard import fault_part
from core.plugin_calls.worker import calling_plugin
from core.settings.wake_names import phrase_of

_T = TypeVar("_T")


def address() -> str | None:
    """The URL of Hearth's page, while it is being served."""
    return host().address()


def wake_phrase() -> str | None:
    """What wakes Hearth. None if only the button does, or Porcupine listens."""
    settings = host().config.current
    is_used = settings.WAKE_WORD_ENABLED and not settings.PORCUPINE_ACCESS_KEY
    return phrase_of(settings.WAKE_WORD) if is_used else None


def say_code() -> bool:
    """Have Hearth say a code that sets its first password. False if it has one, or no page."""
    return host().say_code()


def abilities() -> list[str]:
    """The descriptions of the plugins that are loaded."""
    return host().abilities()


def media_folder(plugin: str) -> Path:
    """A place for that plugin's large files, which backups leave out. It may not exist yet."""
    return host().media / plugin


def within(seconds: float, work: Callable[[], _T]) -> _T:
    """What `work` gives, or `TimeoutError`. Late work runs on unheeded: let it change nothing.

    No library's timeout covers looking up a host's name, which can take half a minute.
    """
    return in_background(work, "plugin").result(seconds)


def set_fault(subject: str, message: str | None) -> None:
    """Show the owner what is wrong with something of the calling plugin's. None clears it."""
    part = fault_part(calling_plugin(), subject)
    if message:
        host().faults.report(part, str(message))
    else:
        host().faults.clear(part)
