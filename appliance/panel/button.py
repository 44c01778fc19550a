"""The button's presses, read as gestures."""

import time
from collections.abc import Callable
from enum import Enum, auto

import gpiozero

_DOUBLE_PRESS_S = 0.45
_HOLD_S = 0.5
_BOUNCE_S = 0.02


class Gesture(Enum):
    PRESS = auto()
    DOUBLE_PRESS = auto()
    HOLD = auto()
    RELEASE = auto()


class Button:
    """A press is passed on at once, without waiting to see if a second one follows."""

    def __init__(
        self,
        pin: int,
        on_gesture: Callable[[Gesture], None],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._on_gesture = on_gesture
        self._clock = clock
        self._pressed_at = float("-inf")
        self._button = gpiozero.Button(pin, bounce_time=_BOUNCE_S, hold_time=_HOLD_S)
        self._button.when_pressed = self._pressed
        self._button.when_held = lambda: on_gesture(Gesture.HOLD)
        self._button.when_released = lambda: on_gesture(Gesture.RELEASE)

    def close(self) -> None:
        self._button.close()

    def _pressed(self) -> None:
        now = self._clock()
        double = now - self._pressed_at < _DOUBLE_PRESS_S
        self._pressed_at = float("-inf") if double else now
        self._on_gesture(Gesture.DOUBLE_PRESS if double else Gesture.PRESS)
