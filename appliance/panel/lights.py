"""The kinds of LED that Hearth can drive."""

from typing import Protocol

import gpiozero

Colour = tuple[float, float, float]


class Light(Protocol):
    def show(self, colour: Colour, level: float) -> None: ...

    def close(self) -> None: ...


class PlainLight:
    def __init__(self, pin: int) -> None:
        self._led = gpiozero.PWMLED(pin)

    def show(self, colour: Colour, level: float) -> None:
        self._led.value = level

    def close(self) -> None:
        self._led.close()


class RgbLight:
    def __init__(self, red: int, green: int, blue: int) -> None:
        self._led = gpiozero.RGBLED(red, green, blue)

    def show(self, colour: Colour, level: float) -> None:
        self._led.value = tuple(part * level for part in colour)

    def close(self) -> None:
        self._led.close()


class Apa102Strip:
    """Four zero bytes, then brightness, blue, green and red for each LED, then closing clocks."""

    _BRIGHTNESS = 0b1110_0000 | 12  # of 31, which dazzles

    def __init__(self, count: int) -> None:
        self._count = count
        gpiozero.Device.ensure_pin_factory()
        self._spi = gpiozero.Device.pin_factory.spi(port=0, device=1)

    def show(self, colour: Colour, level: float) -> None:
        led = [self._BRIGHTNESS, *(round(255 * part * level) for part in reversed(colour))]
        self._spi.transfer([0] * 4 + led * self._count + [0] * 4)

    def close(self) -> None:
        self._spi.close()
