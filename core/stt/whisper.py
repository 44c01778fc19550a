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
from core.stt.guided import Guide, likeliest_known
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
_LARGEST_LOSS, _LARGEST_LOSS_FOR_SPOTTING = 3.0, 1.5
_MOST_STEPS, _MOST_STEPS_FOR_SPOTTING = 30, 24
_SURE_OF_A_WORD = 0.6
_ODDS_TO_SPOT_A_NUMBER, _ODDS_TO_ACT_ON_A_NUMBER = 8, 2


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
            if not guide.knows(words):
                if not (path := likeliest_known(decoder, guide, _LARGEST_LOSS, _MOST_STEPS)):
                    return words
                tokens, words = path.tokens, decoder.text(path.tokens).strip()
            doubt = doubted_number(decoder, tokens, _ODDS_TO_ACT_ON_A_NUMBER)
        return (reword(doubt) if doubt and reword else None) or words

    def spot(self, speech: Samples, cancel: CancelToken, guide: Guide) -> str | None:
        """The known sentence that was plainly said, if one was."""
        with self._lock:
            decoder = self._listen(speech, _SPARE_FOR_SPOTTING, cancel)
            tokens = _plain(decoder, guide, _most_tokens(speech)) or _guided(decoder, guide)
            if not tokens or doubted_number(decoder, tokens, _ODDS_TO_SPOT_A_NUMBER):
                return None
            return decoder.text(tokens).strip()

    def loss_of(self, speech: Samples, cancel: CancelToken, sentences: Sequence[str]) -> float:
        with self._lock:
            decoder = self._listen(speech, _SPARE_FOR_SPOTTING, cancel)
            return decoder.least_loss(sentences, _HOPELESS_LOSS)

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


def _guided(decoder: Decoder, guide: Guide) -> Tokens | None:
    path = likeliest_known(decoder, guide, _LARGEST_LOSS_FOR_SPOTTING, _MOST_STEPS_FOR_SPOTTING)
    if path and all(sureness(decoder, path.tokens, at) >= _SURE_OF_A_WORD for at in path.free):
        return path.tokens
    return None


def _plain(decoder: Decoder, guide: Guide, most_tokens: int) -> Tokens | None:
    """Whisper's own words, if known and all sure. The guide does not foresee every wording."""
    tokens: Tokens = ()
    for tokens in decoder.freely(most_tokens):
        if sureness(decoder, tokens, len(tokens) - 1) < _SURE_OF_A_WORD:
            return None
    text = decoder.text(tokens).strip()
    return tokens if text == unlooped(words_in(text)) and guide.knows(text) else None
