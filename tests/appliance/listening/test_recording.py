import pytest

from tests.hearing import recorded
from tests.speech import joined


@pytest.fixture
def record(mind):
    def record(*parts, woken=False):
        """The words, and how many seconds were taken in."""
        words, endings = recorded(mind.transcriber, joined(*parts, 8), woken=woken)
        return words, endings[-1]

    return record


def test_a_command_ends_sooner_than_a_question_and_a_question_than_half_a_sentence(record):
    texts = ("What time is it?", "Why is the sky blue?", "Set a timer for")

    waits = [record(0.5, text)[1] - joined(0.5, text).seconds for text in texts]

    assert waits[0] < 0.6 < waits[1] < 1.2 < waits[2]


def test_silence_gives_no_words(record):
    assert record(1)[0] is None


def test_b1_the_end_of_the_wake_word_is_not_taken_for_the_request(record):
    assert record("Vis.", 2, "What time is it?", woken=True)[0] == "What time is it?"


def test_b3_a_quick_thank_you_in_the_same_breath_is_kept(record):
    assert record("Thank you.", woken=True)[0].lower().startswith("thank you")


def test_an_utterance_is_capped_at_30_seconds(record):
    sentence = "and then we stir the soup and add some salt and taste it again"

    words, seconds = record(*[sentence] * 14)

    assert seconds == pytest.approx(30, abs=0.1)
    assert "soup" in words
