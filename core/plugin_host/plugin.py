"""One plugin's folder, whose files import as `plugins.{name}`."""

import importlib
import sys
from dataclasses import dataclass
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType

from core.errors import HearthError
from core.plugin_host.manifest import Manifest


@dataclass(frozen=True)
class Plugin:
    manifest: Manifest
    folder: Path
    shipped: bool

    @property
    def name(self) -> str:
        return self.manifest.name

    @property
    def priority(self) -> int:
        """Shipped plugins go first."""
        return self.manifest.priority if self.shipped else min(self.manifest.priority + 100, 199)

    def file(self, relative: str) -> Path:
        path = (self.folder / relative).resolve()
        if not path.is_relative_to(self.folder):
            raise HearthError(f"{relative} lies outside the plugin's folder")
        return path

    def mount(self) -> None:
        """Make the folder a package, without running its own `__init__.py`."""
        package = f"plugins.{self.name}"
        for stale in [name for name in list(sys.modules) if name.startswith(f"{package}.")]:
            del sys.modules[stale]
        root = sys.modules.setdefault("plugins", _package("plugins", []))
        sys.modules[package] = _package(package, [str(self.folder)])
        setattr(root, self.name, sys.modules[package])

    def module(self, relative: str) -> ModuleType:
        parts = self.file(relative).relative_to(self.folder).with_suffix("").parts
        return importlib.import_module(".".join(("plugins", self.name, *parts)))


def _package(name: str, folders: list[str]) -> ModuleType:
    spec = ModuleSpec(name, loader=None, is_package=True)
    spec.submodule_search_locations = folders
    return module_from_spec(spec)
