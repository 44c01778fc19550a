"""The plugin host as a command reaches it: in the running service, or else in this process."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout
from typing import Any, Protocol
from urllib.parse import quote

from appliance.commands.remote import Remote, service_or_claim
from appliance.home import Home
from core.errors import HearthError
from core.event_bus import EventBus

Card = dict[str, Any]


class Host(Protocol):
    def cards(self) -> list[Card]: ...
    def rescan(self) -> object: ...
    def switch(self, name: str, on: bool) -> None: ...
    def reload(self, name: str) -> None: ...


class RemoteHost:
    def __init__(self, service: Remote) -> None:
        self._service = service

    def cards(self) -> list[Card]:
        return list(self._service.request("GET", "/api/webui/plugins")["plugins"])

    def rescan(self) -> object:
        return self._service.request("POST", "/api/plugins/rescan")

    def switch(self, name: str, on: bool) -> None:
        if card_of(self, name)["enabled"] != on:
            self._service.request("PUT", f"/api/webui/plugins/toggle/{quote(name, safe='')}")

    def reload(self, name: str) -> None:
        self._service.request("POST", f"/api/plugins/{quote(name, safe='')}/reload")


@contextmanager
def plugin_host(home: Home) -> Iterator[Host]:
    """What plugins print in this process goes to stderr, so print results after the block."""
    with service_or_claim(home) as service:
        if service:
            yield RemoteHost(service)
            return
        from appliance.service import Abilities, Mind

        with redirect_stdout(sys.stderr), closing(Mind(Abilities(home, EventBus()))) as mind:
            yield mind.plugins


def tell_the_service(home: Home) -> None:
    """That keys or signatures have changed, if it is running."""
    with service_or_claim(home) as service:
        if service:
            RemoteHost(service).rescan()


def find_card(host: Host, name: str) -> Card | None:
    return next((card for card in host.cards() if card["name"] == name), None)


def card_of(host: Host, name: str) -> Card:
    if card := find_card(host, name):
        return card
    raise HearthError(f"There is no plugin {name!r}. `hearth plugin list` shows them all.")
