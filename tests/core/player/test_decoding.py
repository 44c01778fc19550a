import io
import random

import pytest

from core.player.decoding import NotAudio, decoded
from tests.playing import encoded, tone

ICECASTS_BURST = 65_536


@pytest.mark.parametrize("kind", ["mp3", "aac"])
@pytest.mark.parametrize("joined_at", [0, 1401, 5000, 9001])
def test_a_broadcast_plays_from_its_first_burst_wherever_it_is_joined(kind, joined_at):
    burst = encoded(tone(1000, seconds=10), kind)[joined_at:][:ICECASTS_BURST]

    assert next(decoded(Trickle(burst), 0, live=True)).samples.any()


def test_a_broadcast_of_noise_is_no_audio():
    with pytest.raises(NotAudio):
        next(decoded(io.BytesIO(random.Random(0).randbytes(300_000)), 0, live=True))


class Trickle:
    def __init__(self, content):
        self._content = io.BytesIO(content)

    def read(self, size):
        piece = self._content.read(min(size, 1400))
        assert piece, "It waited for more."
        return piece
