"""The one boundary at which plugin code is called, and anything it does wrong is caught."""

import logging
from collections.abc import Callable
from typing import TypeVar

from core.cancel import Cancelled, CancelToken
from core.deadline import call_within
from core.errors import HearthError
from core.faults import Faults

log = logging.getLogger(__name__)

T = TypeVar("T")


class PluginFailed(HearthError):
    """A plugin raised, exited or was late. It has been logged and shown as a fault."""


class Guard:
    def __init__(self, faults: Faults) -> None:
        self._faults = faults

    def call(
        self,
        plugin: str,
        step: str,
        work: Callable[[], T],
        seconds: float,
        cancel: CancelToken | None = None,
    ) -> T:
        part = f"plugin {plugin}: {step}"
        try:
            result = call_within(seconds, work, cancel)
        except (Cancelled, KeyboardInterrupt):
            raise
        except BaseException as error:
            log.info("Plugin %s failed in %s", plugin, step, exc_info=error)
            reason = " ".join(f"{type(error).__name__}: {error}".split())
            message = f"The {plugin} plugin failed in {step} ({reason})."
            self._faults.report(part, message)
            raise PluginFailed(message) from error
        self._faults.clear(part)
        return result
