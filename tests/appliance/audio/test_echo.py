import numpy as np

from appliance.audio import chimes
from appliance.audio.echo import Echo
from appliance.audio.mixer import MIXER_RATE
from core.sound import SPEECH_RATE
from tests.speech import joined


def decibels(after, before):
    return 20 * np.log10(after.std() / before.std())


def cancelled(played, heard):
    echo, clean = Echo(), []
    for block in range(len(heard) // 512):
        echo.expect(played[block * 1536 :][:1536])
        clean.append(echo.cancel(heard[block * 512 :][:512]))
    return np.concatenate(clean)


def test_its_own_voice_is_removed():
    reply = joined(
        1, "Preheat the oven, then whisk the eggs with the sugar until they are pale.", 1
    )
    heard = 0.5 * np.roll(reply.samples, SPEECH_RATE // 10)

    assert decibels(cancelled(reply.at(MIXER_RATE), heard), heard) < -20


def test_a_person_is_untouched_while_it_is_silent():
    heard = joined("What time is it?").samples

    clean = cancelled(np.zeros(3 * len(heard), np.float32), heard)

    assert np.array_equal(clean, heard[: len(clean)])


def test_b2_the_chime_is_removed_and_the_words_under_it_are_not():
    chime, words = joined(0.1, chimes.WAKE, 1).samples, joined("Five minute timer.").samples

    assert decibels(chimes.without_wake_chime(chime), chime) < -25
    assert decibels(chimes.without_wake_chime(words), words) > -0.5
