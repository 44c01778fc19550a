"""A real Icecast, from the request to the speaker."""

import numpy as np

from tests.broadcasters import icecast
from tests.playing import encoded, tone
from tests.room.room import wait_until


def test_a_station_is_asked_for_aloud_and_heard(kitchen):
    def is_on():
        sound = kitchen.room.tape(kitchen.room.now - 0.5, kitchen.room.now)
        spectrum = np.abs(np.fft.rfft(sound.samples))
        hertz = spectrum.argmax() * sound.rate / len(sound.samples)
        return abs(hertz - 1000) < 5 and np.abs(sound.samples).max() > 0.01

    http, sound = kitchen.service.http, encoded(tone(1000, seconds=2), "mp3")
    with icecast() as server, server.broadcasting("a", sound, every=1) as url:
        http.put("/api/webui/plugins/toggle/radio", json={"enabled": True})
        try:
            http.post("/api/plugin/radio/stations", json={"url": url, "name": "Country Radio"})

            exchange = kitchen.ask("Play Country Radio.")

            assert exchange.turn["reply"] == "Playing Country Radio."
            wait_until(is_on, 20, "the station")
            assert "radio plugin failed" not in kitchen.service.log
        finally:
            http.put("/api/webui/plugins/toggle/radio", json={"enabled": False})
        wait_until(lambda: not is_on(), 20, "silence")
