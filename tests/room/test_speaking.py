"""What comes out of the speaker."""

import numpy as np
import pytest

from tests.room.kitchen import WAKE_WORD
from tests.scripted_llm import Hold, Thinking, Tool
from tests.speech import transcribed, trimmed


def test_the_first_clause_is_heard_while_the_model_is_still_writing(kitchen):
    kitchen.llm.add(
        [
            Thinking("hm"),
            "It is because of the hot air, ",
            gate := Hold(),
            "which makes it grow larger.",
        ]
    )
    ended = kitchen.say(WAKE_WORD, 0.4, "Why is the sky blue?")

    kitchen.service.await_state("speaking")
    so_far = transcribed(kitchen.room.tape(ended, kitchen.room.now + 3))
    rest_from = kitchen.room.now
    gate.release()

    so_far.assert_includes("because of the hot air")
    kitchen.listen(rest_from).assert_is_just("which makes it grow larger")


@pytest.mark.parametrize(
    ("replies", "expected"),
    [
        pytest.param(
            [["<thi", "nk>secret plans</think>Good morning to you"]],
            "good morning to you",
            id="D1 thinking",
        ),
        pytest.param(
            [['{"name": "get_vol', 'ume", "arguments": {}}'], "It is quite loud."],
            "it is quite loud",
            id="D1 bare JSON",
        ),
        pytest.param(
            [["## Use *", "*fresh** [ba", "nanas](https://exam", "ple.com/a_b) 🍌", " today."]],
            "use fresh bananas today",
            id="D2",
        ),
        pytest.param(
            [["Ask Dr.", " Lee for 1.", "5 cups and 1/", "2 tsp at 350°", "F."]],
            "ask doctor lee for 1.5 cups and half a teaspoon at 350 degrees fahrenheit",
            id="D3",
        ),
        pytest.param([[""]], "sorry i don't have an answer for that", id="D4 nothing"),
        pytest.param(["I've added milk to your list."], "sorry i can't do that", id="D4 claim"),
        pytest.param([Tool("get_date"), "It is a fine day."], "it is a fine day", id="native tool"),
    ],
)
@pytest.mark.thorough
def test_only_plain_and_true_words_are_spoken(kitchen, replies, expected):
    kitchen.llm.add(*replies)

    kitchen.ask("What is for dinner?").said.assert_is_just(expected)


@pytest.mark.thorough
def test_a8_one_word_is_played_whole_and_at_its_pitch(kitchen):
    """The voice makes 22,050 samples a second, and the speaker takes 48,000."""
    kitchen.llm.add("Absolutely.")
    ended = kitchen.say(WAKE_WORD, 0.4, "Is salt a mineral?")
    kitchen.service.await_state("speaking")

    kitchen.listen(ended).assert_is_just("absolutely")
    played = trimmed(kitchen.room.tape(ended, kitchen.room.now)).samples
    assert np.abs(played[-240:]).max() < 0.1 * np.abs(played).max(), "it was cut off"
    windows = played[: len(played) // 2048 * 2048].reshape(-1, 2048)
    assert 130 < np.median([pitch(w) for w in windows if w.std() > played.std() / 2]) < 330


def pitch(window):
    similarity = np.correlate(window, window, "full")[len(window) - 1 :]
    return 48_000 / (100 + similarity[100:700].argmax())
