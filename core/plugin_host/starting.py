"""Installs a plugin and starts it, for the command and the page alike."""

from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

from core.errors import HearthError
from core.plugin_host.install import Candidate, Installer

Card = dict[str, Any]


class Host(Protocol):
    def cards(self) -> list[Card]: ...
    def rescan(self) -> object: ...
    def switch(self, name: str, on: bool) -> None: ...
    def reload(self, name: str) -> None: ...


def find_card(host: Host, name: str) -> Card | None:
    return next((card for card in host.cards() if card["name"] == name), None)


def card_of(host: Host, name: str) -> Card:
    if card := find_card(host, name):
        return card
    raise HearthError(f"There is no plugin {name!r}. `hearth plugin list` shows them all.")


def start(host: Host, name: str) -> list[str]:
    """Runs what is now in the plugin's folder, and gives all that went wrong."""
    if not (card := find_card(host, name)):
        host.rescan()
    try:
        if not (card and card["enabled"] and _reloaded(host, name)):
            host.switch(name, True)
    except HearthError as error:
        return [str(error)]
    return list(card_of(host, name)["errors"])


def _reloaded(host: Host, name: str) -> bool:
    """False if it was on by default, and its new manifest no longer says so."""
    try:
        host.reload(name)
    except HearthError:
        if card_of(host, name)["enabled"]:
            raise
        return False
    return True


def put_in_place(
    installer: Installer, host: Host, candidate: Candidate, *, may_load: bool
) -> tuple[Path, list[str]]:
    """A copy that works is never given up for one that does not."""
    name = candidate.manifest.name
    old = find_card(host, name)
    protected = _works(old) and not installer.holds(candidate.folder)
    if protected and not may_load:
        raise HearthError(f"This {name} is unsigned and would not load, so the old one is kept.")
    try:
        with installer.placed(candidate) as folder:
            errors = start(host, name) if may_load else []
            if errors and protected:
                raise HearthError(f"{' '.join(errors)} The old {name} is kept.")
    except HearthError:
        if protected:
            with suppress(HearthError):
                host.reload(name)
        raise
    if not may_load:
        host.rescan()
    return folder, errors


def _works(card: Card | None) -> bool:
    return card is not None and card["loaded"] and not card["errors"]
