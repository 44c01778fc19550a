import numpy as np

from appliance.audio.microphone import FRAME
from appliance.listening.meter import Meter, Reading


def test_a_watcher_gets_the_peaks_and_nothing_is_worked_out_without_one():
    meter, readings = Meter(), []
    with meter.watched_by(readings.append):
        for amplitude, score in [(0, 0), (10 ** (-30 / 20), 0), (0, 0.8), (0, 0), *[(0, 0)] * 4]:
            meter.note(np.full(FRAME, amplitude, np.float32), score)
    for _ in range(8):
        meter.note("which would fail if it were looked at", 0)

    assert readings == [Reading(level=0.5, score=0.8), Reading(level=0, score=0)]
