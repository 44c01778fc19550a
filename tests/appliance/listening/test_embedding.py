import numpy as np
from pyopen_wakeword import OpenWakeWordFeatures

from appliance.listening.embedding import STEP, WIDTH, Embedding
from core.base.sound import to_pcm
from tests.speech import hiss, joined


def speech():
    said = joined(1, "Preheat the oven, and then whisk the eggs with the sugar.")
    return (said.samples + hiss(said.seconds, 0.002).samples)[: 40 * STEP]


def test_it_is_the_same_however_the_sound_is_cut_up():
    embedding = Embedding()

    in_frames = np.concatenate([embedding.of(frame) for frame in speech().reshape(-1, 512)])

    np.testing.assert_allclose(in_frames, Embedding().of(speech()), atol=0.01)


def test_it_agrees_with_the_network_that_it_was_rebuilt_from():
    original = OpenWakeWordFeatures.from_builtin()
    steps = (original.process_streaming(to_pcm(step)) for step in speech().reshape(-1, STEP))
    theirs = np.concatenate([row for rows in steps for row in rows]).reshape(-1, WIDTH)

    ours = Embedding().of(speech()[992:])  # its steps fall so much later

    assert np.abs(ours[-20:-1, None] - theirs).mean(axis=2).min(axis=1).max() < theirs.std() / 50
