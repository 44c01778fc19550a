"""These fail, or crash, if the pinned library's layout changes."""

from contextlib import closing
from importlib.metadata import version

import numpy as np
import pytest

from core.cancel import Cancelled, CancelToken
from core.models.catalogue import Kind
from core.stt import c_api
from tests.speech import joined, model


@pytest.fixture(scope="module")
def tiny():
    with closing(c_api.Model(model(Kind.STT, "whisper-tiny.en"))) as tiny:
        yield tiny


class CancelledMidway(CancelToken):
    """At the tenth time of asking."""

    asked = 0

    @property
    def cancelled(self):
        self.asked += 1
        return self.asked >= 10


def test_the_library_is_the_one_whose_layout_was_checked():
    assert version("pywhispercpp") == "1.5.1", "Check core/stt/c_api.py against the new whisper.cpp"


def test_the_context_and_its_backend_are_where_they_are_looked_for(tiny):
    [backend] = tiny._backends

    assert c_api._LIBRARY.whisper_n_vocab(tiny._pointer) == 51_864
    assert c_api._LIBRARY.ggml_backend_is_cpu(backend) & 0xFF  # a C bool


def test_logits_are_the_same_for_tokens_given_singly_or_together(tiny):
    speech = joined(0.3, "Good morning.", 0.3).samples
    tiny.encode(speech, 200, CancelToken())
    tokens = []
    for _ in range(2):
        tokens.append(int(tiny.logits_after(tokens).argmax()))
    singly = tiny.logits_after(tokens).copy()
    tiny.logits_after([])

    assert b"".join(tiny.spellings[token] for token in tokens).lower() == b" good morning"
    assert np.allclose(tiny.logits_after(tokens), singly, atol=0.3)


def test_cancelling_stops_the_encoder_midway_and_leaves_it_usable(tiny):
    cancel, speech = CancelledMidway(), joined(0.3, "Good morning.", 0.3).samples

    with pytest.raises(Cancelled):
        tiny.encode(speech, 200, cancel)
    tiny.encode(speech, 200, CancelToken())

    assert cancel.asked == 11  # by ggml until it is told to stop, and once more after that
    assert tiny.spellings[tiny.logits_after([]).argmax()].lower() == b" good"
