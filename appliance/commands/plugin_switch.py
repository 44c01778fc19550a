"""`hearth plugin enable` and `disable`."""

from pathlib import Path

from appliance.commands.config import read_settings
from appliance.commands.plugin_control import RemoteHost, plugin_host
from appliance.commands.plugin_pip import PipOffer
from appliance.commands.remote import service_or_claim
from appliance.home import Home
from core.config import Config
from core.errors import HearthError
from core.event_bus import EventBus
from core.faults import Faults
from core.plugin_host.manifest import read_manifest
from core.plugin_host.shelf import Shelf
from core.plugin_host.starting import card_of, find_card, start


def enable(home: Home, name: str, offer: PipOffer) -> None:
    with plugin_host(home) as host:
        host.rescan()
        card = card_of(host, name)
        if card["verified"] or (
            card["verify_tier"] == "unsigned" and read_settings(home).ALLOW_UNSIGNED_PLUGINS
        ):
            offer.make(read_manifest(Path(card["path"])))
        errors = start(host, name)
    if errors:
        raise HearthError(" ".join(errors))
    print(f"{name} is on.")


def disable(home: Home, name: str) -> None:
    with service_or_claim(home) as service:
        if service:
            host = RemoteHost(service)
            if not find_card(host, name):
                host.rescan()
            host.switch(name, False)
        else:
            bus = EventBus()
            shelf = Shelf(home.user, Config(home.settings, bus), Faults(bus))
            shelf.scan(only=name)
            shelf.choose(name, on=False)
    print(f"{name} is off.")
