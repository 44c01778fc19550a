"""whisper.cpp on a context cut to the utterance, which is several times quicker than its 30 s."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from core.cancel import CancelToken
from core.sound import SPEECH_RATE, Samples
from core.stt.c_api import Model
from core.stt.decoder import Decoder, Tokens
from core.stt.doubt import Doubt, doubted_number, sureness
from core.stt.expected import as_expected
from core.stt.guided import Draft, Guide, sentences
from core.stt.transcript import unlooped, words_in
from core.stt.vocabulary import Vocabulary

Rewording = Callable[[Doubt], str | None]

_SAMPLES_PER_POSITION = 320
_FULL_CONTEXT = 1500
_TOKENS_PER_SECOND = 7  # above the quickest talker; it cuts a loop short
_HOPELESS_LOSS = 25.0

# All that follows is tuned against the first half of each row of bench/hearing.py.
# With less room after the speech, Whisper drops last words or loops.
# A loop shows that it has lost its place, so then it gets a second try with more.
_SPARE_POSITIONS, _SPARE_FOR_SPOTTING = (300, 700), 150
_LOSS_FOR_SPOTTING = 3.0
_LOSS_FOR_A_SPAN = 3.0  # with more, a rare word gives way to a common one: "water" for "marmite"
# The careful model is bent further the less sure it is of its own words.
_LOSS_WHEN_SURE, _LARGEST_LOSS = 3.0, 6.0
_MOST_STEPS, _MOST_STEPS_FOR_SPOTTING = 40, 20
_SURE_OF_A_WORD, _SURPRISE_PER_TOKEN = 0.9, 1.0
# They are long because Whisper favours "15" over "50" whichever was said.
_ODDS_TO_SPOT_A_NUMBER, _ODDS_TO_ACT_ON_A_NUMBER = 20, 8


class Whisper:
    def __init__(self, model: Path) -> None:
        self._model = Model(model)
        self._vocabulary = Vocabulary(self._model.spellings)
        self._lock = threading.Lock()

    def transcribe(
        self,
        speech: Samples,
        cancel: CancelToken,
        guide: Guide | None = None,
        reword: Rewording | None = None,
    ) -> str:
        """The words as heard or, if `guide` knows a sentence nearly as likely, that sentence.

        If a known sentence has a doubtful number, `reword` may give another in its place.
        """
        with self._lock:
            for spare in _SPARE_POSITIONS:
                decoder = self._listen(speech, spare, cancel)
                tokens = max(decoder.freely(_most_tokens(speech)), key=len, default=())
                written = words_in(decoder.text(tokens))
                if (words := unlooped(written)) == written:
                    break
            if not (words and guide):
                return words
            known = guide.knows(words)
            loss = min(_LOSS_WHEN_SURE + decoder.surprise(tokens), _LARGEST_LOSS)
            if draft := next(sentences(decoder, guide, 0 if known else loss, _MOST_STEPS), None):
                tokens = as_expected(decoder, guide, draft, _LOSS_FOR_A_SPAN).tokens
                words = decoder.text(tokens).strip()
            elif not known:
                return words
            doubt = doubted_number(decoder, tokens, _ODDS_TO_ACT_ON_A_NUMBER)
        return (reword(doubt) if doubt and reword else None) or words

    def spot(self, speech: Samples, cancel: CancelToken, guide: Guide) -> str | None:
        """The known sentence that was plainly said, if one was."""
        with self._lock:
            decoder = self._listen(speech, _SPARE_FOR_SPOTTING, cancel)
            return _plainly(decoder, guide, _most_tokens(speech))

    def sift(self, speech: Samples, cancel: CancelToken, guide: Guide) -> tuple[str | None, bool]:
        """What `spot` gives, and whether any known sentence is near enough for a closer listen."""
        with self._lock:
            decoder = self._listen(speech, _SPARE_FOR_SPOTTING, cancel)
            words = _plainly(decoder, guide, _most_tokens(speech))
            near = sentences(decoder, guide, _LARGEST_LOSS, _MOST_STEPS_FOR_SPOTTING)
            return words, bool(words or next(near, None))

    def loss_of(self, speech: Samples, cancel: CancelToken, wanted: Sequence[str]) -> float:
        with self._lock:
            decoder = self._listen(speech, _SPARE_FOR_SPOTTING, cancel)
            return decoder.least_loss(wanted, _HOPELESS_LOSS)

    def close(self) -> None:
        with self._lock:
            self._model.close()

    def _listen(self, speech: Samples, spare: int, cancel: CancelToken) -> Decoder:
        audio = np.pad(speech, (0, SPEECH_RATE // 4))
        positions = min(len(audio) // _SAMPLES_PER_POSITION + spare, _FULL_CONTEXT)
        self._model.encode(audio, positions, cancel)
        return Decoder(self._model.logits_after, self._vocabulary, cancel)


def _most_tokens(speech: Samples) -> int:
    return 10 + _TOKENS_PER_SECOND * len(speech) // SPEECH_RATE


def _plainly(decoder: Decoder, guide: Guide, most_tokens: int) -> str | None:
    tokens = _spotted(decoder, guide, most_tokens)
    if not tokens or doubted_number(decoder, tokens, _ODDS_TO_SPOT_A_NUMBER):
        return None
    return decoder.text(tokens).strip()


def _spotted(decoder: Decoder, guide: Guide, most_tokens: int) -> Tokens | None:
    def likeliest(largest_loss: float) -> Draft | None:
        return next(sentences(decoder, guide, largest_loss, _MOST_STEPS_FOR_SPOTTING), None)

    draft = likeliest(0)
    if not draft and (own := _own_words(decoder, guide, most_tokens)):
        return own
    if draft := draft or likeliest(_LOSS_FOR_SPOTTING):
        draft = as_expected(decoder, guide, draft, _LOSS_FOR_A_SPAN)
        # In a mumble, some known sentence is always nearly as likely as any other words.
        plain = decoder.surprise(draft.tokens) <= _SURPRISE_PER_TOKEN * (len(draft.tokens) + 1)
        if plain and all(
            sureness(decoder, draft.tokens, at) >= _SURE_OF_A_WORD for at in draft.free
        ):
            return draft.tokens
    return None


def _own_words(decoder: Decoder, guide: Guide, most_tokens: int) -> Tokens | None:
    """If they are all sure, and known. The guide does not foresee every wording that it knows."""
    tokens: Tokens = ()
    for tokens in decoder.freely(most_tokens):
        if sureness(decoder, tokens, len(tokens) - 1) < _SURE_OF_A_WORD:
            return None
    text = decoder.text(tokens).strip()
    return tokens if text == unlooped(words_in(text)) and guide.knows(text) else None
