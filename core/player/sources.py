"""Asks the plugins that have things to play for the one that somebody has named."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from core.base.errors import HearthError
from core.base.turn import current_turn
from core.language.en.wishes import Wish
from core.player.tracks import Track
from core.plugin_calls.guard import Guard, PluginFailed

SURE_FIT, LEAST_FIT = 0.8, 0.6
MOST_NAMES = 1000  # of each plugin
_DEADLINES_S = {"find": 5, "search": 8, "names": 2}


@dataclass(frozen=True)
class Offer:
    name: str
    """As it is said after "Playing"."""
    tracks: Sequence[Track]
    fit: float = 1.0
    shuffle: bool = False
    plugin: str = ""

    @property
    def is_sure(self) -> bool:
        return self.fit >= SURE_FIT


Finder = Callable[..., Any]
_T = TypeVar("_T")


class Sources:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._finders: dict[tuple[str, str], Finder] = {}  # replaced whole: readers need no lock

    @property
    def can_search(self) -> bool:
        turn = current_turn.get()
        return not (turn and turn.private) and any(step == "search" for _, step in self._finders)

    def add(self, plugin: str, module: object) -> None:
        steps = (step for step in _DEADLINES_S if callable(getattr(module, step, None)))
        self._finders = self._finders | {(plugin, step): getattr(module, step) for step in steps}

    def remove(self, plugin: str) -> None:
        self._finders = {key: one for key, one in self._finders.items() if key[0] != plugin}

    def best(self, wish: Wish, *, search: bool) -> Offer | None:
        """With `search`, the words may leave the house if nothing in it is sure to be meant."""
        offers = self._offers("find", wish)
        if search and self.can_search and not any(offer.is_sure for offer in offers):
            offers += self._offers("search", wish)
        return max(offers, key=lambda offer: offer.fit, default=None)

    def names(self) -> list[str]:
        """What is on the device, for hearing to listen for."""
        given = self._ask("names", lambda names: list(map(str, islice(names(), MOST_NAMES))))
        return [name for _, some in given for name in some]

    def _offers(self, step: str, wish: Wish) -> list[Offer]:
        given = self._ask(step, partial(_checked, wish=wish))
        return [replace(offer, plugin=plugin) for plugin, offer in given if offer]

    def _ask(self, wanted: str, call: Callable[[Finder], _T]) -> list[tuple[str, _T]]:
        given, cancel = [], turn.cancel if (turn := current_turn.get()) else None
        for (plugin, step), finder in self._finders.items():
            if step == wanted:
                with suppress(PluginFailed):
                    work, seconds = partial(call, finder), _DEADLINES_S[step]
                    given.append((plugin, self._guard.call(plugin, step, work, seconds, cancel)))
        return given


def _checked(finder: Finder, wish: Wish) -> Offer | None:
    if (offer := finder(wish)) is None:
        return None
    if not isinstance(offer, Offer):
        raise HearthError("it must give a hearth.Offer, or None")
    return offer if offer.tracks and offer.fit >= LEAST_FIT else None
