"""What is taken for a request, and what is not."""

import numpy as np
import pytest

from core.base.sound import Sound
from tests.room.kitchen import WAKE_WORD
from tests.room.room import wait_until
from tests.speech import hiss, needs_recordings, recording, spoken

FIVE_MINUTES = [{"tool": "start_timer", "arguments": {"seconds": 300}, "ok": True}]


@pytest.mark.parametrize(
    "words",
    [
        ["Hey Jarvis, five minute timer."],
        [WAKE_WORD, "Five minute timer."],
        [WAKE_WORD, 2.0, "Five minute timer."],
    ],
    ids=["one breath", "no gap", "after 2 s"],
)
@pytest.mark.thorough
def test_b1_the_first_word_is_kept(kitchen, words):
    assert kitchen.ask(*words, wake=()).turn["calls"] == FIVE_MINUTES


def test_b2_its_own_reply_does_not_wake_it(kitchen):
    kitchen.llm.add("Hey Jarvis. That is my wake word. Hey Jarvis. What time is it? Who knows.")
    before = len(kitchen.service.states)

    exchange = kitchen.ask("Why is the sky blue?")
    kitchen.room.wait(1)

    exchange.said.assert_includes("what time is it")
    assert kitchen.service.states[before:] == ["listening", "thinking", "speaking", "idle"]


def dishes():
    sound = recording("noise/dishes.flac")
    return Sound(sound.samples[10 * sound.rate : 14 * sound.rate], sound.rate)


@pytest.mark.parametrize(
    "noise",
    [lambda: 1.0, lambda: hiss(4), pytest.param(dishes, marks=needs_recordings)],
    ids=["its own chime", "hiss", "dishes"],
)
def test_b2_b3_a_wake_with_no_request_goes_quietly_idle(kitchen, noise):
    before, turns = len(kitchen.service.states), len(kitchen.service.turns)
    kitchen.say(WAKE_WORD, 0.8, noise())
    after_chime = kitchen.room.now

    wait_until(lambda: "idle" in kitchen.service.states[before:], 30, "idle")

    assert kitchen.service.states[before] == "listening"
    assert not np.any(kitchen.room.tape(after_chime, kitchen.room.now).samples)
    assert (kitchen.service.turns[turns:], kitchen.llm.requests) == ([], [])


def test_b3_a_real_thank_you_is_heard(kitchen):
    exchange = kitchen.ask("Thank you.")

    assert exchange.turn["heard"].lower().startswith("thank you")
    exchange.said.assert_is_just("You're welcome.")


def test_holding_the_button_listens_through_a_pause_until_it_is_let_go(kitchen):
    kitchen.rig("down")
    kitchen.service.await_state("listening")
    kitchen.say("Set a timer for three hours", 1.5, "and ten minutes.", 1.0)
    assert kitchen.service.state == "listening"
    kitchen.rig("up")

    kitchen.service.await_state("speaking")

    assert kitchen.service.turns[-1]["calls"][0]["arguments"] == {"seconds": 11_400}


@pytest.mark.thorough
def test_a_double_press_mutes_the_microphone_and_another_unmutes_it(kitchen):
    began = kitchen.room.now
    kitchen.press(times=2)
    kitchen.service.await_state("muted")
    kitchen.listen(began).assert_includes("microphone off")
    assert kitchen.service.owner.output("config", "get", "MUTED") == "true"

    ended = kitchen.say(WAKE_WORD, 0.4, "What time is it?")
    assert kitchen.room.first_sound(ended - 2, within=4) is None

    kitchen.press()
    kitchen.service.await_state("speaking")
    kitchen.listen(ended).assert_includes("microphone is off")

    kitchen.press(times=2)
    kitchen.service.await_state("idle")
    kitchen.room.wait(1)
    kitchen.assert_tells_the_time()


def test_a_new_wake_word_works_without_a_restart(kitchen):
    kitchen.service.owner.output("config", "set", "WAKE_WORD", "alexa")
    try:
        kitchen.room.wait(1.5)
        kitchen.ask("What time is it?", wake=(spoken("Alexa."), 0.6)).assert_told_the_time()
    finally:
        kitchen.service.set("WAKE_WORD", "hey_jarvis")
