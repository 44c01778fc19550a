"""The player. Controls give False if there was nothing to do it to."""

from collections.abc import Sequence

from core.hearth.host import host
from core.language.en.wishes import Wish
from core.player.sources import Offer
from core.player.tracks import Playing, Repeat, Track
from core.plugin_calls.worker import calling_plugin


def play(tracks: Sequence[Track], name: str = "", shuffle: bool = False) -> None:
    """In place of whatever is playing. Returns at once. `NotDone` if there is no speaker."""
    host().player.play(calling_plugin(), tracks, name, shuffle=shuffle)


def find(wish: Wish, search: bool = False) -> Offer | None:
    """The best that any plugin has. With `search`, those that use the network are asked too."""
    return host().sources.best(wish, search=search)


def names() -> list[str]:
    """Of what the plugins have on the device, the likeliest to be asked for."""
    return host().sources.names()


def can_search() -> bool:
    """Whether `search` would ask anybody."""
    return host().sources.can_search


def accept(offer: Offer, shuffle: bool = False) -> None:
    """Play what `find` gave."""
    host().player.play(offer.plugin, offer.tracks, offer.name, shuffle=shuffle or offer.shuffle)


def now() -> Playing | None:
    return host().player.now()


def pause() -> bool:
    return host().player.pause()


def resume() -> bool:
    return host().player.resume()


def stop() -> bool:
    return host().player.stop()


def skip(by: int) -> bool:
    """So many tracks on or back. 0 is the start of this one."""
    return host().player.skip(by)


def seek(seconds: float) -> bool:
    return host().player.seek(seconds)


def shuffle(on: bool) -> bool:
    return host().player.shuffle(on)


def repeat(what: Repeat) -> bool:
    return host().player.repeat(what)


def sleep_in(seconds: float | None) -> bool:
    """Stop after so long. None calls that off."""
    return host().player.sleep_in(seconds)


def bookmark() -> str:
    """A name for how things stand, for an undo. The last few are kept."""
    return host().player.bookmark()


def return_to(bookmark: str) -> bool:
    return host().player.return_to(bookmark)
