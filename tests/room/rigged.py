"""`hearth`, with mock GPIO pins and engines that can be made to fail, both worked from stdin.

With HEARTH_RIGGED_GB set, it believes that the board has that much memory.
"""

import os
import sys
import threading
import time

from gpiozero import Device
from gpiozero.pins.mock import MockFactory, MockPWMPin

from appliance.cli import main
from appliance.panel.button import LOOK_EVERY_S
from appliance.system.malloc import keep_the_heap_small
from core.models import machine
from core.stt.whisper import Whisper
from core.tts.providers.piper import Piper

BUTTON, LED = 23, 25
ENGINES = {"stt": (Whisper, "hear"), "tts": (Piper, "synthesise")}
WORKING = {engine: getattr(*place) for engine, place in ENGINES.items()}


def rig(engine, how):
    """Piper fails only on a word, since it also rehearses unasked."""

    def broken(*arguments):
        if engine == "tts" and "volume" not in arguments[1]:
            return WORKING[engine](*arguments)
        if how == "hangs":
            threading.Event().wait()
        raise RuntimeError("rigged to fail")

    setattr(*ENGINES[engine], WORKING[engine] if how == "works" else broken)


def obey():
    pins = Device.pin_factory
    for line in sys.stdin:
        match line.split():
            case ["down"]:
                pins.pin(BUTTON).drive_low()
                time.sleep(4 * LOOK_EVERY_S)  # as long as a finger takes
            case ["up"]:
                pins.pin(BUTTON).drive_high()
                time.sleep(4 * LOOK_EVERY_S)
            case ["led", request]:
                levels = [state.state for state in pins.pin(LED).states]
                print("led", request, *levels[-8:], flush=True)
            case [engine, how]:
                rig(engine, how)


if __name__ == "__main__":
    keep_the_heap_small()  # before there is a second thread, as in `hearth` itself
    if gigabytes := os.environ.get("HEARTH_RIGGED_GB"):
        machine.total_memory = lambda: int(gigabytes) * 2**30
    Device.pin_factory = MockFactory(pin_class=MockPWMPin)
    threading.Thread(target=obey, daemon=True).start()
    main()
