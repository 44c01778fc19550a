import os
import subprocess
import sys
import threading
from pathlib import Path
from unittest.mock import create_autospec

import numpy as np
import pvporcupine
import pytest

from appliance.audio.microphone import FRAME
from appliance.listening.porcupine import open_wake_word
from appliance.listening.wake_word import Hit, Micro
from appliance.own_phrase.store import PhraseStore
from core.base.events import EventBus
from core.base.faults import Faults
from core.settings.schema import Settings
from tests.speech import DATA, joined, needs_recordings, recording


def opened(settings, faults):
    return open_wake_word(settings, PhraseStore(Path(os.devnull)), faults)


def wakes(engine, *parts):
    samples = joined(1.5, *parts, 1).samples
    hits = map(engine.hears, samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME))
    return sum(hit.enough for hit in hits if hit)


def test_each_wake_word_wakes_once_and_other_words_do_not():
    assert (
        wakes(Micro("hey_jarvis"), "Hey Jarvis.", 1.5, "Pass the jam, please.", 1, "Hey Jarvis.")
        == 2
    )


@needs_recordings
@pytest.mark.parametrize("name", ["hey_jarvis", "okay_nabu", "hey_mycroft"])
def test_recorded_people_wake_it(name):
    clips = sorted((DATA / "wake" / name).glob("[12].wav"))

    assert [wakes(Micro(name), recording(clip)) for clip in clips] == [1, 1]


@pytest.mark.parametrize(
    ("peak", "expected"),
    [
        (0.007, [None, None, "checked"]),
        (0.4, [None, "checked", "checked"]),
        (0.95, ["checked", "checked", "sure"]),
        (0.99, ["checked", "sure", "sure"]),
        (0.999, ["sure", "sure", "sure"]),
    ],
)
def test_the_more_sensitive_it_is_the_less_a_score_has_to_be(peak, expected):
    def outcome(sensitivity):
        engine = opened(Settings(WAKE_SENSITIVITY=sensitivity), Faults(EventBus()))
        hits = [hit for score in (peak, 0, 0, 0, 0) if (hit := engine._peaks.hit_at(score))]
        return ("sure" if hits[0].sure else "checked") if hits else None

    assert list(map(outcome, ("low", "normal", "high"))) == expected


@pytest.fixture
def create(monkeypatch):
    """The real one checks its key online, so this stands in, held to the real signatures."""
    create = create_autospec(pvporcupine.create)
    create.return_value = create_autospec(pvporcupine.Porcupine, instance=True)
    create.return_value.frame_length = 512
    monkeypatch.setattr(pvporcupine, "create", create)
    return create


def test_porcupine_gets_whole_frames_of_integers_and_its_verdict_counts(create):
    porcupine = create.return_value
    porcupine.process.side_effect = [-1, 0]
    engine = opened(
        Settings(PORCUPINE_ACCESS_KEY="key", PORCUPINE_KEYWORD="Computer"), Faults(EventBus())
    )

    assert [engine.hears(np.full(FRAME, 0.5, np.float32)) for _ in range(2)] == [None, Hit()]
    porcupine.process.assert_called_with([16_383] * 512)
    create.assert_called_once_with(
        access_key="key", keyword_paths=[pvporcupine.KEYWORD_PATHS["computer"]], sensitivities=[0.5]
    )
    assert engine.phrase == "Computer"
    del engine
    porcupine.delete.assert_called_once_with()


def test_porcupine_takes_the_owners_keyword_file(create, tmp_path):
    file = tmp_path / "hey-hearth_en_raspberry-pi_v4_0_0.ppn"
    file.touch()

    engine = opened(
        Settings(PORCUPINE_ACCESS_KEY="key", PORCUPINE_KEYWORD=str(file)), Faults(EventBus())
    )

    assert create.call_args.kwargs["keyword_paths"] == [str(file)]
    assert engine.phrase == "Hey Hearth"


@pytest.mark.parametrize("when", ["starting", "listening"])
def test_a_refused_key_is_a_fault_and_the_default_engine_stands_in(create, when):
    failing = create if when == "starting" else create.return_value.process
    failing.side_effect = pvporcupine.PorcupineActivationRefusedError("AccessKey `s3cret` refused")
    faults = Faults(EventBus())

    engine = opened(Settings(PORCUPINE_ACCESS_KEY="s3cret"), faults)

    assert wakes(engine, "Hey Jarvis.") == 1
    assert "AccessKey" in faults.current()["porcupine"]
    assert "s3cret" not in faults.current()["porcupine"]


def listen_until(engine, done):
    """Its waits are counted in frames, so hours of silence would pass in a few seconds."""
    for _ in range(20_000):
        if done():
            return
        engine.hears(np.zeros(FRAME, np.float32))
    pytest.fail("It did not happen.")


@pytest.mark.parametrize("error", [pvporcupine.PorcupineActivationError(), OSError("no library")])
def test_porcupine_is_tried_again_after_a_start_that_failed(create, error):
    create.side_effect = [error, create.return_value]
    create.return_value.process.return_value = -1
    faults = Faults(EventBus())

    engine = opened(Settings(PORCUPINE_ACCESS_KEY="key"), faults)

    assert faults.current()["porcupine"].endswith("say Hey Jarvis.")
    listen_until(engine, lambda: engine.phrase == "Jarvis")
    assert not faults.current()


def test_the_default_word_works_while_porcupine_waits_for_the_network(create):
    network = threading.Event()
    create.side_effect = lambda **_: network.wait(20) and create.return_value
    create.return_value.process.return_value = -1

    engine = opened(Settings(PORCUPINE_ACCESS_KEY="key"), Faults(EventBus()))

    assert wakes(engine, "Hey Jarvis.") == 1
    network.set()
    listen_until(engine, lambda: engine.phrase == "Jarvis")


def test_hearth_starts_and_wakes_where_porcupine_cannot_be_imported(monkeypatch, http):
    imports = "import sys, appliance.service.web; sys.exit('pvporcupine' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", imports]).returncode == 0
    for name in [name for name in sys.modules if name.startswith("pvporcupine")]:
        monkeypatch.delitem(sys.modules, name)
    faults = Faults(EventBus())

    with monkeypatch.context() as board:
        board.setattr("platform.machine", lambda: "riscv64")
        assert http.get("/api/settings/choices").json()["porcupine_keywords"] == []
        engine = opened(Settings(PORCUPINE_ACCESS_KEY="key"), faults)

    assert wakes(engine, "Hey Jarvis.") == 1
    assert "does not run on this machine" in faults.current()["porcupine"]


def test_with_no_key_porcupine_is_never_started(create):
    assert isinstance(opened(Settings(), Faults(EventBus())), Micro)
    create.assert_not_called()
