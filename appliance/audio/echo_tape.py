"""The last few seconds at each stage of the echo canceller, for a second look at a word."""

from collections import deque
from typing import NamedTuple

import numpy as np

from core.base.sound import Samples

_MOST_PIECES = 300  # each of 10 ms or more


class Stages(NamedTuple):
    played: Samples
    heard: Samples
    subtracted: Samples
    """Less the echo as it was foreseen. Some is left, but a voice is whole."""
    cancelled: Samples


class EchoTape:
    """One thread writes, and another reads. Neither waits."""

    def __init__(self) -> None:
        self._pieces: deque[Stages] = deque(maxlen=_MOST_PIECES)

    def add(self, piece: Stages) -> None:
        self._pieces.append(piece)

    def last(self, count: int) -> Stages | None:
        if not (pieces := self._pieces.copy()):
            return None
        return Stages(*(np.concatenate(stage)[-count:] for stage in zip(*pieces, strict=True)))
