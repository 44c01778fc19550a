"""Looks for a known sentence that Whisper finds nearly as likely as what it wrote freely."""

import heapq
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

_MOST_STEPS = 30
_MOST_BRANCHES = 30


class Guide(Protocol):
    def may_begin(self, text: str) -> bool:
        """Whether some known sentence starts like this."""

    def knows(self, text: str) -> bool:
        """Whether this is a known sentence."""


@dataclass(frozen=True)
class Decoder:
    logits_after: Callable[[Sequence[int]], NDArray[np.float32]]
    text_of: Callable[[int], str]
    prompt: tuple[int, ...]
    end: int
    """The token that ends the text. Those above it are not text."""


def likeliest_known(decoder: Decoder, guide: Guide, largest_loss: float) -> str | None:
    """A sentence's loss is how far its tokens' logits fall short of the likeliest, summed.

    The search is best first, so the first sentence to be finished has the least.
    """
    paths = [(0.0, decoder.prompt, "")]
    for _ in range(_MOST_STEPS):
        if not paths:
            break
        loss, tokens, text = heapq.heappop(paths)
        if tokens[-1] == decoder.end:
            return text.strip()
        logits = decoder.logits_after(tokens)[: decoder.end + 1]
        losses = loss + logits.max() - logits
        near = np.flatnonzero(losses <= largest_loss)
        for token in near[losses[near].argsort()][:_MOST_BRANCHES].tolist():
            longer = text if token == decoder.end else text + decoder.text_of(token)
            if guide.knows(longer) if token == decoder.end else guide.may_begin(longer):
                heapq.heappush(paths, (float(losses[token]), (*tokens, token), longer))
    return None
