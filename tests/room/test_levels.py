"""Microphones at the wrong level. HEARTH_ROOM_GAIN_DB does this to every other test in the room."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.room.kitchen import kitchen_with
from tests.room.room import CLIPPING_DB, TOO_QUIET_DB


@pytest.fixture(scope="module")
def kitchen(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with kitchen_with(home, gain_db=TOO_QUIET_DB, LLM_PROVIDER="none") as kitchen:
        yield kitchen


@pytest.mark.parametrize("gain_db", [TOO_QUIET_DB, CLIPPING_DB])
def test_the_first_request_is_heard_and_the_sound_check_finds_the_level(kitchen, gain_db):
    kitchen.room.set_gain(gain_db)

    kitchen.assert_tells_the_time()

    check = kitchen.service.http.post("/api/audio/check").json()
    assert check["measures"]["level_db"] == pytest.approx(gain_db - 32, abs=3)


def test_a_whistle_that_a_busy_board_breaks_up_is_not_blamed_on_the_speaker(kitchen):
    room = kitchen.room
    room.set_gain(0)
    [speaker] = kitchen.service.children("portaudio speaker")

    with ThreadPoolExecutor() as pool:
        began = room.now
        checking = pool.submit(kitchen.service.http.post, "/api/audio/check")
        assert room.first_sound(began, within=10)
        for _ in range(3):
            speaker.suspend()
            room.wait(0.3)
            speaker.resume()
            room.wait(0.05)

    assert checking.result().json()["verdict"] == "ok"
