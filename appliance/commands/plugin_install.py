"""`hearth plugin install` and `remove`."""

import shlex
from contextlib import suppress
from pathlib import Path

from appliance.commands.config import read_settings
from appliance.commands.plugin_control import (
    Card,
    Host,
    find_card,
    plugin_host,
    tell_the_service,
)
from appliance.commands.plugin_pip import PipOffer
from appliance.commands.plugin_signing import describe
from appliance.commands.plugin_switch import start
from appliance.home import Home
from core.errors import HearthError
from core.paths import SYSTEM_PLUGINS_DIR
from core.plugin_host.install import Candidate, Installer


def install(home: Home, source: str, offer: PipOffer) -> None:
    installer = Installer(home.user)
    with installer.staged(source) as candidate:
        name, verdict = candidate.manifest.name, candidate.verdict
        may_load = verdict.trusted or read_settings(home).ALLOW_UNSIGNED_PLUGINS
        if may_load:
            offer.make(candidate.manifest)
        with plugin_host(home) as host:
            folder, errors = _put_in_place(installer, host, candidate, may_load=may_load)
    print(f"Installed {name} {candidate.manifest.version}".rstrip(), f"in {folder}")
    print(describe(verdict))
    if errors:
        raise HearthError(" ".join(errors))
    if may_load:
        print("It is on.")
    else:
        print(
            "It will not load unsigned. A plugin has all of Hearth's rights, so read it first. "
            f"Then:\n  hearth plugin sign {shlex.quote(str(folder))}\n"
            f"  hearth plugin enable {shlex.quote(name)}"
        )


def remove(home: Home, name: str) -> None:
    """Like `disable`, it runs no plugin, so it works on one that crashes whatever loads it."""
    installer = Installer(home.user)
    shipped = [path.name for path in SYSTEM_PLUGINS_DIR.iterdir()]
    if name in shipped and not installer.folder_of(name):
        raise HearthError(f"{name} is part of Hearth. `hearth plugin disable` switches it off.")
    kept = installer.remove(name)
    tell_the_service(home)
    print(f"Removed {name}. Its settings and state stay, and its folder is now {kept}")


def _put_in_place(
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
