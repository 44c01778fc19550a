"""The replies that are worth having ready."""

from core import hearth
from core.hooks import HookEvent

from .talk import NO_STEPS
from .volume import STEP


def on_wake(event: HookEvent) -> None:
    levels = (hearth.volume() + change for change in (STEP, -STEP))
    hearth.rehearse([NO_STEPS, *(f"Volume {n} percent." for n in levels if 0 < n <= 100)])
