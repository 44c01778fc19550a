"""A name that is in a template is heard more surely than a wildcard's, and so ends a turn early."""

from functools import lru_cache

from core import hearth
from core.hooks import HookEvent

from .pointing import only_points
from .words import any_of

_MOST_NAMES, _LONGEST_NAME = 2000, 60


def on_wake(event: HookEvent) -> None:
    hearth.supply_names({"known": _plain(tuple(hearth.player.names()[:_MOST_NAMES]))})


@lru_cache(maxsize=1)
def _plain(names: tuple[str, ...]) -> list[str]:
    """A template goes past the reader, so "Next" and "The Game" are left to the wildcard."""
    return [
        name
        for name in dict.fromkeys(names)
        if len(name) <= _LONGEST_NAME
        and hearth.stems(name)
        and not (only_points(name) or any_of("not_audio", "radio", "loudness").search(name))
    ]
