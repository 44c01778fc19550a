from functools import partial

import pytest

from appliance.own_phrase.wording import check_learnable, is_command, tidied
from core.base.errors import HearthError

REFUSED = {
    "Type the phrase": ["", " , "],
    "too short": ["go", "Hearth", "hello"],
    "too common": ["hello there", "kitchen", "excuse me", "hey everybody", "bananas"],
    "too like a command": ["stop", "set a timer", "pasta timer", "flip a coin", "never mind"],
    "too long": ["one two three four five", "x" * 900, "1234567 7654321"],
    "only letters": ["<b>chef</b>", "../../etc", "привет дом", "hey\0chef"],
}


def test_a_poor_phrase_is_refused_with_the_reason_and_a_good_one_is_not(headless):
    def check(typed):
        check_learnable(tidied(typed), partial(is_command, headless.abilities.commands))

    for reason, phrases in REFUSED.items():
        for phrase in phrases:
            with pytest.raises(HearthError, match=reason):
                check(phrase)
    for phrase in ("computer", "smart mirror", "Jarvis", "hey Hearth", "Hey, kitchen!", "R2D2"):
        check(phrase)


def test_a_phrase_is_shown_without_its_punctuation():
    assert tidied("  hey,  McGregor’s cook! ") == "Hey McGregor's Cook"


def test_the_phrase_is_no_part_of_a_request_and_replies_name_it(headless, ask):
    a = headless.abilities
    (a.home.user / "wake_phrases").mkdir()
    (a.home.user / "wake_phrases/magic_kitchen.phrase").touch()
    a.config.set("WAKE_WORD", "Magic Kitchen")

    assert ask("Magic kitchen, what time is it?")["calls"][0]["tool"] == "get_time"
    assert a.commands.unaddressed("kitchen lights off") == "kitchen lights off"
    assert a.commands.unaddressed("Jarvis, lights off") == "lights off"
    assert '"Magic Kitchen"' in ask("what's your wake word")["reply"]
