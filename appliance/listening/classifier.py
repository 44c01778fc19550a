"""A network of one hidden layer, which tells from the latest embeddings that a phrase has ended."""

import io
from dataclasses import dataclass

import numpy as np

from appliance.listening.embedding import WIDTH, Floats

EVERY = 2
"""It takes every second embedding, back from the latest."""


@dataclass(frozen=True, eq=False)
class Classifier:
    inner: Floats
    """For each embedding that it takes, the oldest first, a matrix."""
    inner_bias: Floats
    outer: Floats
    outer_bias: Floats

    @classmethod
    def from_bytes(cls, content: bytes) -> "Classifier":
        """Raises ValueError if it is not one."""
        file = io.BytesIO(content)
        loaded = cls(*(np.lib.format.read_array(file) for _ in range(4)))
        loaded.score(np.zeros((loaded.steps, WIDTH), np.float32))
        return loaded

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        for array in (self.inner, self.inner_bias, self.outer, self.outer_bias):
            np.save(file, array)
        return file.getvalue()

    @property
    def steps(self) -> int:
        return EVERY * (len(self.inner) - 1) + 1

    def score(self, latest: Floats) -> float:
        """From 0 to 1, for `steps` embeddings."""
        # Not `@`, which would wake OpenBLAS's threads and leave them spinning.
        hidden = np.einsum("se,seh->h", latest[::EVERY], self.inner) + self.inner_bias
        odds = (hidden.clip(0) * self.outer).sum() + self.outer_bias.item()
        return float(1 / (1 + np.exp(-np.clip(float(odds), -30, 30))))
