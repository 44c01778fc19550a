"""Looks for a known sentence that Whisper finds nearly as likely as what it wrote freely."""

import heapq
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from core.intents.grammar import squeezed
from core.stt.vocabulary import Vocabulary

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
    vocabulary: Vocabulary
    prompt: tuple[int, ...]


def likeliest_known(decoder: Decoder, guide: Guide, largest_loss: float) -> str | None:
    """A sentence's loss is how far its tokens' logits fall short of the likeliest, summed.

    The search is best first, so the first sentence to be finished has the least.
    """
    end, paths = decoder.vocabulary.end, [(0.0, decoder.prompt, "")]
    for _ in range(_MOST_STEPS):
        if not paths:
            break
        loss, tokens, text = heapq.heappop(paths)
        if tokens[-1] == end:
            return text.strip()
        logits = decoder.logits_after(tokens)[: end + 1]
        losses = loss + logits.max() - logits
        near = np.flatnonzero(losses <= largest_loss)
        for token in near[losses[near].argsort()][:_MOST_BRANCHES].tolist():
            longer = text if token == end else text + decoder.vocabulary.texts[token]
            if guide.knows(longer) if token == end else guide.may_begin(longer):
                heapq.heappush(paths, (float(losses[token]), (*tokens, token), longer))
    return None


def least_loss(decoder: Decoder, sentences: Sequence[str], largest_loss: float) -> float:
    """Of these sentences in any case and punctuation; infinite if above `largest_loss`."""
    vocabulary, wanted = decoder.vocabulary, [squeezed(sentence) for sentence in sentences]
    paths, spelt = [(0.0, decoder.prompt, "")], set()
    while paths:
        loss, tokens, letters = heapq.heappop(paths)
        if tokens[-1] == vocabulary.end:
            return loss
        # Only the likeliest spelling of the same letters goes on, with a mark and without.
        marked = len(tokens) > len(decoder.prompt) and not squeezed(vocabulary.texts[tokens[-1]])
        if (letters, marked) in spelt:
            continue
        spelt.add((letters, marked))
        logits = decoder.logits_after(tokens)[: vocabulary.end + 1]
        best = logits.max()
        rests = [whole[len(letters) :] for whole in wanted if whole.startswith(letters)]
        for token in {t for rest in rests for t in vocabulary.starting(rest)}:
            if (more := loss + float(best - logits[token])) <= largest_loss:
                longer = letters + squeezed(vocabulary.texts[token])
                heapq.heappush(paths, (more, (*tokens, token), longer))
        if "" in rests and (more := loss + float(best - logits[-1])) <= largest_loss:
            heapq.heappush(paths, (more, (*tokens, vocabulary.end), letters))
    return math.inf
