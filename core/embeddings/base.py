"""What an embedding provider is. Plugins import this name, so it is fixed."""

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]
"""A row for each text, each of length one."""


class BaseEmbeddingProvider:
    PROVIDER_ID = ""
    """Vectors are compared only with those of the same id."""
    DIMENSION = 0

    @property
    def available(self) -> bool:
        return True

    def embed(self, texts: list[str], prefix: str = "search_document") -> Vectors | None:
        """A query's prefix is "search_query". None if it failed."""
        raise NotImplementedError(f"{type(self).__name__} has no embed")
