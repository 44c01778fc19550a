"""The `plugin_loader` that plugins import."""

from typing import TYPE_CHECKING, cast

from core.front import Front
from core.paths import PROJECT_ROOT

if TYPE_CHECKING:
    from core.plugin_host.api.loader import Loader

__all__ = ["PROJECT_ROOT", "plugin_loader"]

plugin_loader = cast("Loader", Front())
