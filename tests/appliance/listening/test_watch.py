from concurrent.futures import Future

import numpy as np
import pytest

from appliance.audio import chimes
from appliance.audio.echo_tape import EchoTape, Stages
from appliance.audio.microphone import FRAME
from appliance.listening.wake_word import Hit, Micro, WakeWord
from appliance.listening.watch import Stop, Wake, Watch
from core.base.errors import HearthError
from core.base.events import EventBus
from core.base.faults import Faults
from core.base.sound import SPEECH_RATE, Sound
from core.models.catalogue import Kind
from core.models.engine import Engine
from core.stt.recogniser import Recogniser
from core.stt.whisper import Whisper
from tests.speech import joined, model, spoken


@pytest.fixture(scope="module")
def stt():
    return Recogniser(Whisper(model(Kind.STT, "whisper-base.en")))


class Doubtful(WakeWord):
    """An engine that is unsure at a given time."""

    phrase = "Hey Jarvis"

    def __init__(self, at_s, *, enough=False):
        self._frames_left = round(at_s * SPEECH_RATE / FRAME)
        self._hit = Hit(sure=False, score=0.6, enough=enough)

    def hears(self, frame):
        self._frames_left -= 1
        return self._hit if self._frames_left == 0 else None


class Checks(list):
    """Each is finished `takes` frames after it was started."""

    def __init__(self, takes=8):
        self._takes = takes
        self._due = {}
        self._now = 0

    def start(self, work, name):
        self.append(future := Future())
        self._due[self._now + self._takes] = work, future
        return future

    def tick(self):
        self._now += 1
        if due := self._due.get(self._now):
            work, future = due
            try:
                future.set_result(work())
            except HearthError as error:
                future.set_exception(error)


def engine_of(part):
    engine = Engine("part", lambda _: part, Faults(EventBus()))
    if part:
        engine.get()
    return engine


def frames_of(*parts):
    samples = joined(1.5, *parts, 1.5).samples
    return samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)


def events(wake_word, stt, frames, checks=None, *, sounding=False, wakeable=True):
    """By the number of the frame that brought each."""
    checks = Checks() if checks is None else checks
    watch, heard = Watch(engine_of(wake_word), engine_of(stt), checks.start), {}
    for n, frame in enumerate(frames):
        checks.tick()
        if event := watch.hear(frame, sounding=sounding, wakeable=wakeable):
            heard[n] = event
    return heard


def end_of(words):
    return 1.5 + spoken(words).seconds


def test_a_sure_hit_wakes_at_once_and_nothing_is_checked(stt):
    checks = Checks()

    [wake] = events(Micro("hey_jarvis"), stt, frames_of("Hey Jarvis."), checks).values()

    assert (wake.since, checks) == ([], [])


def test_it_does_not_wake_while_the_wake_word_is_switched_off(stt):
    assert not events(Micro("hey_jarvis"), stt, frames_of("Hey Jarvis."), wakeable=False)


@pytest.mark.parametrize("late_s", [-0.4, 0, 0.25])
def test_b1_a_doubtful_hit_loses_none_of_the_command(stt, late_s):
    frames, at_s = frames_of("Hey Jarvis,", "set a timer."), end_of("Hey Jarvis,") + late_s

    [(n, wake)] = events(Doubtful(at_s), stt, frames).items()

    fired = round(at_s * SPEECH_RATE / FRAME)
    assert np.array_equal(wake.lead_in, frames[fired - 6 : fired])
    assert np.array_equal(wake.since, frames[fired : n + 1])


def test_a_doubtful_hit_straight_after_a_short_turn_is_checked(stt):
    class SureAndThenDoubtful(Doubtful):
        first = True

        def hears(self, frame):
            hit, self.first = Hit() if self.first else super().hears(frame), False
            return hit

    checks = Checks()
    engine = engine_of(SureAndThenDoubtful(end_of("Hey Jarvis.")))
    watch, heard = Watch(engine, engine_of(stt), checks.start), []
    for n, frame in enumerate(frames_of("Hey Jarvis.")):
        checks.tick()
        heard.append(watch.hear(frame, sounding=30 < n < 45, wakeable=True))

    assert [type(event) for event in heard if event] == [Wake, Wake]


@pytest.mark.parametrize("words", ["Pass the jars.", "Good service."])
def test_a_doubtful_hit_on_other_words_is_refused(stt, words):
    assert not events(Doubtful(end_of(words), enough=True), stt, frames_of(words))


@pytest.mark.parametrize("enough", [True, False])
@pytest.mark.parametrize("whisper", ["is not loaded", "fails", "hangs"])
def test_without_whisper_the_engine_decides_alone(stt, monkeypatch, whisper, enough):
    def fail(*arguments):
        raise HearthError("Whisper could not decode.")

    monkeypatch.setattr(stt.quick, "losses", fail)
    checks = Checks(takes=10_000 if whisper == "hangs" else 1)
    stt = None if whisper == "is not loaded" else stt

    heard = events(Doubtful(1, enough=enough), stt, frames_of(45), checks)

    assert [type(event) for event in heard.values()] == [Wake] * enough


@pytest.mark.parametrize("words", ["Stop!", "Stop it."])
def test_c6_a_bare_stop_is_heard_while_it_sounds(stt, words):
    assert list(events(None, stt, frames_of(words), sounding=True).values()) == [Stop()]


@pytest.mark.parametrize("words", ["Shop.", "Don't stop.", "Thanks."])
def test_other_words_do_not_stop_it(stt, words):
    assert not events(None, stt, frames_of(words), sounding=True)


def test_a_radio_that_says_stop_does_not_stop_it(stt):
    news = "The council says that buses will stop outside the station from next week."

    assert not events(None, stt, frames_of(news), sounding=True)


def test_its_ring_and_the_faint_remains_of_its_own_stop_do_not_stop_it(stt):
    remains = Sound(spoken("Stop!").at(SPEECH_RATE) / 100, SPEECH_RATE)

    assert not events(None, stt, frames_of(chimes.RING, 1, remains), sounding=True)


def taped_stop(stt, played, subtracted, cancelled):
    """What is heard, at each of the canceller's stages."""
    tape, checks = EchoTape(), Checks()
    watch, heard = Watch(engine_of(None), engine_of(stt), checks.start, tape), []
    for far, rest, clean in zip(played, subtracted, cancelled, strict=False):
        checks.tick()
        tape.add(Stages(far, far + clean, rest, clean))
        heard.append(watch.hear(clean, sounding=True, wakeable=True))
    return Stop() in heard


def test_a_stop_that_leaks_from_its_own_radio_does_not_stop_it(stt):
    radio = frames_of("Stop!")
    leak = radio / 8

    assert events(None, stt, leak, sounding=True)
    assert not taped_stop(stt, radio, leak, leak)
    assert taped_stop(stt, frames_of("It will rain in the north."), leak, leak)


def test_a_stop_that_the_canceller_has_clipped_is_heard_in_what_subtracting_leaves(stt):
    whole, clipped = frames_of("Stop!"), frames_of("Up!")
    music = np.random.default_rng(0).normal(0, 0.02, whole.shape).astype(np.float32)

    assert taped_stop(stt, music, whole, clipped)
    assert not taped_stop(stt, music, clipped, clipped)


def test_no_word_is_checked_while_it_is_silent(stt):
    checks = Checks()

    assert not events(None, stt, frames_of("Stop!"), checks)
    assert not checks
