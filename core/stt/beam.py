"""A beam search through the known sentences, beside Whisper's own free reading."""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.stt.network.decoder import Tokens
from core.stt.network.ggml_file import Floats
from core.stt.vocabulary import Vocabulary
from core.understanding.templates.automaton import Rests
from core.understanding.templates.grammar import END, FREE
from core.understanding.templates.guide import Guide, onward

OddsAfter = Callable[[Sequence[Tokens]], Floats]

# Scores and costs are natural logarithms of odds. Tuned on half of bench/hearing.py's clips.
_WIDTH, _WILDCARD_WIDTH = 8, 4
_FIRST_WIDTH, _FIRST_TOKENS = 14, 2  # a request's first word is the one that Whisper least expects
_UNLIKELY, _BEYOND_UNLIKELY = -4.0, 0.3
_BEHIND_THE_BEST, _BEHIND_A_WHOLE_ONE = 9.0, 6.0
_BEHIND_WHISPERS_OWN, _SURE = 5.0, 0.25  # while it writes a known sentence unguided, and surely
_BEHIND_WHISPERS_WHOLE = 2.5
_BEHIND_WHISPER, _MORE_PER_TOKEN = 12.0, 1.5
_LIKELY = 60  # tokens. Only a narrow place has to look further, and there all can be listed
_SPARE_LETTERS, _PER_LETTER_LEFT_OUT = 4, 0.4  # a sentence's start must not pass for the whole
_MOST_ADDED_LETTERS = 12  # once pushed off its path, Whisper may babble on at no further loss
# Any words fit a wildcard, so a template's own are likelier, and next the expected ones. With a
# wider gap, a clear rare word would give way to a common one: "water" for "marmite".
_EXPECTED_SPAN, _FREE_SPAN, _PER_FREE_WORD = 1.0, 3.0, 0.5
_FREE_CHOICES, _FREE_LOSS = 2, 2.0


class Draft(NamedTuple):
    tokens: Tokens = ()
    odds: float = 0
    """Whisper's own, for these tokens."""
    loss: float = 0
    """How far each token falls short of the likeliest in its place, summed."""
    cost: float = 0
    """Of its wildcards."""
    place: Rests = frozenset()
    letters: str = ""
    is_free: bool = False
    """Its last word is any that Whisper likes, and `place` is where that wildcard will end."""

    @property
    def score(self) -> float:
        return self.odds - self.cost


class Found(NamedTuple):
    own: Draft
    """What Whisper writes when nothing guides it."""
    known: list[Draft]
    """The sentences that the guide foresees, the likeliest first."""


_Offer = tuple[float, Draft, int]
"""Minus the score that a draft would have with one more token."""


class Beam:
    """For one search. Each step takes every draft a token further, in one call of the decoder."""

    def __init__(
        self,
        odds_after: OddsAfter,
        vocabulary: Vocabulary,
        guide: Guide,
        *,
        any_opening: bool = False,
    ) -> None:
        """With `any_opening`, a first word that Whisper finds unlikely is held against it less."""
        self._any_opening = any_opening
        self._odds_after, self._vocabulary, self._guide = odds_after, vocabulary, guide
        self._odds: dict[Tokens, Floats] = {}
        self._highest: dict[Tokens, float] = {}

    def search(self, most_tokens: int) -> Found:
        own, drafts, whole = Draft(), [Draft(place=self._guide.beginning)], list[Draft]()
        end = self._vocabulary.end
        for step in range(most_tokens):
            writing = [] if end in own.tokens else [own]
            if not (texts := list(dict.fromkeys(draft.tokens for draft in (*drafts, *writing)))):
                break
            self._look_beyond(texts)
            own = self._with(own, int(self._odds[own.tokens].argmax())) if writing else own
            whole += [self._with(draft, end) for draft in drafts if onward(draft.place, END)]
            floor = _floor(own, whole if end in own.tokens else [])
            longest = len(own.letters) + _MOST_ADDED_LETTERS if end in own.tokens else math.inf
            longer = self._step(drafts, floor, _FIRST_WIDTH if step < _FIRST_TOKENS else _WIDTH)
            drafts = [draft for draft in longer if len(draft.letters) <= longest]
        return Found(own, sorted((_beside(d, own) for d in whole), key=lambda draft: -draft.score))

    def _look_beyond(self, texts: list[Tokens]) -> None:
        odds = self._odds_after(texts)
        odds[:, self._vocabulary.quotes] = -math.inf  # in quotes, it spells any word as a name
        if self._any_opening and len(texts[0]) < _FIRST_TOKENS:
            odds = np.maximum(odds, _UNLIKELY + _BEYOND_UNLIKELY * (odds - _UNLIKELY))
        self._odds = dict(zip(texts, odds, strict=True))
        self._highest = dict(zip(texts, odds.max(axis=1).tolist(), strict=True))

    def _step(self, drafts: list[Draft], floor: float, width: int) -> list[Draft]:
        """Drafts with a wildcard have places of their own, or they would crowd out the rest."""
        spelt = self._best(self._spelt([d for d in drafts if not d.cost], floor), width)
        floor = max([floor, *map(_below, spelt[:1])])
        wild = [draft for draft in drafts if draft.cost]
        for draft in drafts:
            if place := self._guide.into_expected(draft.place):
                wild.append(draft._replace(place=place, cost=draft.cost + _EXPECTED_SPAN))
        free = [one for draft in drafts for one in self._free(draft) if one.score > floor]
        either = self._best(self._spelt(wild, floor), _WILDCARD_WIDTH) + free
        return spelt + self._best(sorted(either, key=lambda d: -d.score), _WILDCARD_WIDTH)

    def _best(self, ranked: Iterable[Draft], width: int) -> list[Draft]:
        """Of those that differ only in case, the likeliest goes on."""
        kept: dict[tuple[str, bool, bool, float], Draft] = {}
        for draft in ranked:
            kept.setdefault(
                (draft.letters, self._is_marked(draft), draft.is_free, draft.cost), draft
            )
            if len(kept) == width:
                break
        return list(kept.values())

    def _spelt(self, drafts: list[Draft], floor: float) -> Iterator[Draft]:
        """The ways to go on as a known sentence does, the likeliest first."""
        offers = heapq.merge(*(self._offers(d, floor) for d in drafts), key=lambda o: o[0])
        for loss, draft, token in offers:
            if -loss < floor:
                return
            if place := self._place_after(draft, token):
                longer = self._with(draft, token)._replace(place=place, is_free=False)
                floor = max(floor, _below(longer))
                yield longer

    def _offers(self, draft: Draft, floor: float) -> Iterator[_Offer]:
        odds, least = self._odds[draft.tokens], floor - draft.score
        likely = _likeliest(np.flatnonzero(odds[: self._vocabulary.end] > least), odds)
        yield from ((-draft.score - odds.item(token), draft, token) for token in likely)
        if len(likely) == _LIKELY and not draft.cost:
            allowed = np.array(self._vocabulary.allowed(draft.place), int)
            further = _likeliest(allowed[odds[allowed] < odds[likely[-1]]], odds)
            yield from ((-draft.score - odds.item(token), draft, token) for token in further)

    def _place_after(self, draft: Draft, token: int) -> Rests | None:
        """Spaces and marks come only between a sentence's words."""
        if (letters := self._vocabulary.letters[token]) is None:
            return None
        is_marked = self._is_marked(draft)
        if self._vocabulary.opens_a_word[token]:
            return onward(draft.place, letters if is_marked else f" {letters}")
        if draft.is_free or (is_marked and not letters):
            return None
        return onward(draft.place, letters or " ")

    def _free(self, draft: Draft) -> Iterator[Draft]:
        """A wildcard holds what Whisper would write anyway."""
        if not (place := draft.place if draft.is_free else onward(draft.place, FREE)):
            return
        odds, least = self._odds[draft.tokens], self._highest[draft.tokens] - _FREE_LOSS
        for token in _likeliest(np.flatnonzero(odds > least), odds)[:_FREE_CHOICES]:
            is_a_word = self._vocabulary.opens_a_word[token]
            if self._vocabulary.letters[token] is not None and (is_a_word or draft.is_free):
                cost = draft.cost + (_PER_FREE_WORD * is_a_word if draft.is_free else _FREE_SPAN)
                yield self._with(draft, token)._replace(cost=cost, place=place, is_free=True)

    def _with(self, draft: Draft, token: int) -> Draft:
        odds = self._odds[draft.tokens].item(token)
        return draft._replace(
            tokens=(*draft.tokens, token),
            odds=draft.odds + odds,
            loss=draft.loss + self._highest[draft.tokens] - odds,
            letters=draft.letters + (self._vocabulary.letters[token] or ""),
        )

    def _is_marked(self, draft: Draft) -> bool:
        """Whether no word is under way."""
        return not (draft.tokens and self._vocabulary.letters[draft.tokens[-1]])


def _floor(own: Draft, whole: list[Draft]) -> float:
    """The score below which a draft is given up."""
    floors = [own.odds - _BEHIND_WHISPER - _MORE_PER_TOKEN * len(own.tokens)]
    for draft in whole:
        is_whispers = draft.tokens == own.tokens and not draft.cost
        behind = _BEHIND_WHISPERS_WHOLE if is_whispers else _BEHIND_A_WHOLE_ONE
        floors.append(_beside(draft, own).score - behind)
    return max(floors)


def _below(best: Draft) -> float:
    is_sure = not best.loss and -best.odds < _SURE * (len(best.tokens) + 1)
    return best.score - (_BEHIND_WHISPERS_OWN if is_sure and best.tokens[1:] else _BEHIND_THE_BEST)


def cost_of_free(words: str) -> float:
    return _FREE_SPAN + _PER_FREE_WORD * words.count(" ")


def _likeliest(tokens: NDArray[np.intp], odds: Floats) -> list[int]:
    if len(tokens) > _LIKELY:
        tokens = tokens[np.argpartition(-odds[tokens], _LIKELY)[:_LIKELY]]
    return list(tokens[np.argsort(-odds[tokens])].tolist())


def _beside(whole: Draft, own: Draft) -> Draft:
    left_out = max(len(own.letters) - len(whole.letters) - _SPARE_LETTERS, 0)
    return whole._replace(cost=whole.cost + _PER_LETTER_LEFT_OUT * left_out)
