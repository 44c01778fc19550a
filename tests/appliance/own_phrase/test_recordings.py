import pytest

from appliance.own_phrase.recordings import decoded
from core.base.errors import HearthError
from core.base.sound import SPEECH_RATE, Sound
from tests.speech import hiss, joined, spoken


def test_each_saying_is_cut_out_of_a_noisy_recording():
    said = joined(1, "Smart mirror.", 0.8, "Smart mirror.", 1)
    noisy = Sound(said.samples + hiss(said.seconds, 0.005).samples, SPEECH_RATE)

    lengths = [len(one) / SPEECH_RATE for one in decoded([("a.wav", noisy.wav())])["a.wav"]]

    assert lengths == pytest.approx([spoken("Smart mirror.").seconds] * 2, abs=0.2)


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        (lambda: [b"no sound"], "a.wav is not audio"),
        (lambda: [joined(2).wav()], "a.wav has no phrase"),
        (lambda: [hiss(5).wav()], "a.wav has no phrase"),
        (lambda: [hiss(16).wav()], "longer than 15 seconds"),
        (lambda: [b""] * 21, "at most 20"),
        (lambda: [bytes(6 * 2**20)] * 2, "over 10 MB"),
    ],
)
def test_a_recording_that_is_of_no_use_is_refused(files, reason):
    with pytest.raises(HearthError, match=reason):
        decoded([("a.wav", content) for content in files()])
