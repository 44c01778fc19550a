"""What Whisper may write next, for one piece of speech."""

import heapq
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.cancel import CancelToken
from core.intents.grammar import squeezed
from core.stt.vocabulary import Vocabulary

Tokens = tuple[int, ...]

_MOST_CHOICES, _NEGLIGIBLE = 100, 9


class Choice(NamedTuple):
    token: int
    text: str
    loss: float
    """How far its logit falls short of the likeliest token's."""
    chance: float


class Decoder:
    def __init__(
        self,
        logits_after: Callable[[Tokens], NDArray[np.float32]],
        vocabulary: Vocabulary,
        cancel: CancelToken,
    ) -> None:
        self.text, self.end = vocabulary.text, vocabulary.end
        self._logits_after, self._vocabulary, self._cancel = logits_after, vocabulary, cancel
        self._choices: dict[Tokens, list[Choice]] = {}

    @property
    def steps(self) -> int:
        """How many times the model has been run."""
        return len(self._choices)

    def choices(self, tokens: Tokens) -> list[Choice]:
        """The likeliest first."""
        self._cancel.check()
        if tokens not in self._choices:
            losses = self._losses(tokens)
            near = np.flatnonzero(losses < _NEGLIGIBLE)
            total = float(np.exp(-losses[near]).sum())
            near = near[losses[near].argsort()[:_MOST_CHOICES]]
            self._choices[tokens] = [
                Choice(token, self.text([token]), loss, math.exp(-loss) / total)
                for token, loss in zip(near.tolist(), losses[near].tolist(), strict=True)
            ]
        return self._choices[tokens]

    def freely(self, most_tokens: int) -> Iterator[Tokens]:
        """Whisper's own text, as it grows."""
        tokens: Tokens = ()
        while len(tokens) < most_tokens and (best := self.choices(tokens)[0].token) != self.end:
            yield (tokens := (*tokens, best))

    def surprise(self, tokens: Tokens) -> float:
        """How unlikely Whisper finds a text made of its choices: minus the log of its chance."""
        return -sum(
            math.log(choice.chance)
            for at, token in enumerate(tokens)
            for choice in self.choices(tokens[:at])
            if choice.token == token
        )

    def least_loss(self, sentences: Sequence[str], largest_loss: float) -> float:
        """Of these sentences in any case and punctuation; infinite if above `largest_loss`."""
        wanted, spelt = [squeezed(sentence) for sentence in sentences], set()
        paths: list[tuple[float, Tokens]] = [(0, ())]
        while paths:
            loss, tokens = heapq.heappop(paths)
            if self.end in tokens:
                return loss
            # Only the likeliest spelling of the same letters goes on, with a mark and without.
            letters = squeezed(self.text(tokens))
            marked = bool(tokens) and not squeezed(self.text(tokens[-1:]))
            if (letters, marked) in spelt:
                continue
            spelt.add((letters, marked))
            losses = self._losses(tokens)
            rests = [whole[len(letters) :] for whole in wanted if whole.startswith(letters)]
            onward = {token for rest in rests for token in self._vocabulary.starting(rest)}
            for token in onward | ({self.end} if "" in rests else set()):
                if (more := loss + float(losses[token])) <= largest_loss:
                    heapq.heappush(paths, (more, (*tokens, token)))
        return math.inf

    def _losses(self, tokens: Tokens) -> NDArray[np.float32]:
        self._cancel.check()
        logits = self._logits_after(tokens)
        return float(logits.max()) - logits
