"""Which plugins there are, and which of them are on."""

from pathlib import Path

from pydantic import BaseModel

from core.errors import HearthError
from core.faults import Faults
from core.paths import SYSTEM_PLUGINS_DIR
from core.plugin_host.manifest import Manifest
from core.plugin_host.plugin import Plugin
from core.storage.files import read_as


class Choices(BaseModel):
    enabled: list[str] = []
    disabled: list[str] = []


def enabled_plugins(user_dir: Path, faults: Faults, *, allow_unsigned: bool) -> list[Plugin]:
    """Shipped plugins, then the owner's, which displace shipped namesakes."""
    choices = read_as(Choices, user_dir / "webui" / "plugins.json")
    plugins: dict[str, Plugin] = {}
    for root in (SYSTEM_PLUGINS_DIR, user_dir / "plugins"):
        for folder in sorted(path.parent for path in root.glob("*/plugin.json")):
            try:
                manifest = read_as(Manifest, folder / "plugin.json")
            except HearthError as error:
                faults.report(f"plugin {folder.name}", str(error))
                continue
            name, shipped = manifest.name, root == SYSTEM_PLUGINS_DIR
            by_default = manifest.default_enabled and name not in choices.disabled
            if not (by_default or name in choices.enabled):
                continue
            if shipped or allow_unsigned:
                plugins[name] = Plugin(manifest, folder.resolve(), shipped)
            else:
                faults.report(
                    f"plugin {name}",
                    f"The {name} plugin is not verified, so it was not loaded. If you trust it, "
                    "set ALLOW_UNSIGNED_PLUGINS to true and restart.",
                )
    return list(plugins.values())
