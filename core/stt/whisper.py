"""whisper.cpp on a context cut to the utterance, which is several times quicker than its 30 s."""

import os
import threading
from collections.abc import Sequence
from pathlib import Path

import _pywhispercpp as cpp  # pywhispercpp's own wrapper crashes on a model that fails to load
import numpy as np

from core.cancel import CancelToken
from core.errors import HearthError
from core.sound import SPEECH_RATE, Samples
from core.stt.c_api import Logits, is_loaded
from core.stt.guided import Decoder, Guide, least_loss, likeliest_known
from core.stt.transcript import unlooped, words_in
from core.stt.vocabulary import Vocabulary

_SAMPLES_PER_POSITION = 320
_FULL_CONTEXT = 1500
# With less room after the speech, Whisper drops last words or loops (bench/hearing.py).
# A loop shows that it has lost its place, so then it gets a second try with more.
_SPARE_POSITIONS = (300, 700)
_SPARE_FOR_SPOTTING = 150
# Tuned against near misses such as "what's the data" for "what's the date" (bench/hearing.py).
_LARGEST_LOSS, _LARGEST_LOSS_FOR_SPOTTING = 3.0, 1.5
_HOPELESS_LOSS = 25.0
_TOKENS_PER_SECOND = 7  # above the quickest talker; it cuts a loop short


class Whisper:
    def __init__(self, model: Path) -> None:
        options = cpp.whisper_context_default_params()
        options.use_gpu = False
        options.flash_attn = False  # it garbles a short context
        self._context = cpp.whisper_init_from_file_with_params(str(model), options)
        if not is_loaded(self._context):
            raise HearthError(f"{model} is not a whole whisper.cpp model. Check STT_MODEL.")
        self._threads = min(len(os.sched_getaffinity(0)), 4)
        self._lock = threading.Lock()
        tokens = range(cpp.whisper_token_eot(self._context))
        texts = [cpp.whisper_token_to_bytes(self._context, token) for token in tokens]
        self._vocabulary = Vocabulary([text.decode(errors="replace") for text in texts])

    def transcribe(self, speech: Samples, cancel: CancelToken, guide: Guide | None = None) -> str:
        """The words as heard or, if `guide` knows a sentence nearly as likely, that sentence."""
        tokens = 10 + _TOKENS_PER_SECOND * len(speech) // SPEECH_RATE
        with self._lock:
            for spare in _SPARE_POSITIONS:
                written = words_in(self._write_down(speech, spare, tokens, cancel))
                if (words := unlooped(written)) == written:
                    break
            if words and guide and not guide.knows(words):
                return likeliest_known(self._decoder(), guide, _LARGEST_LOSS) or words
        return words

    def spot(self, speech: Samples, cancel: CancelToken, guide: Guide) -> str | None:
        """The known sentence that was plainly said, if one was."""
        with self._lock:
            self._write_down(speech, _SPARE_FOR_SPOTTING, 1, cancel)  # the only way to encode short
            return likeliest_known(self._decoder(), guide, _LARGEST_LOSS_FOR_SPOTTING)

    def loss_of(self, speech: Samples, cancel: CancelToken, sentences: Sequence[str]) -> float:
        with self._lock:
            self._write_down(speech, _SPARE_FOR_SPOTTING, 1, cancel)
            return least_loss(self._decoder(), sentences, _HOPELESS_LOSS)

    def close(self) -> None:
        with self._lock:
            cpp.whisper_free(self._context)
            self._context = None

    def _write_down(self, speech: Samples, spare: int, tokens: int, cancel: CancelToken) -> str:
        audio = np.pad(speech, (0, SPEECH_RATE // 4))
        params = cpp.whisper_full_default_params(cpp.WHISPER_SAMPLING_GREEDY)
        params.n_threads = self._threads
        params.audio_ctx = min(len(audio) // _SAMPLES_PER_POSITION + spare, _FULL_CONTEXT)
        params.max_tokens = tokens
        params.temperature_inc = 0  # its retries can take 15 s
        params.no_context = params.no_timestamps = params.single_segment = True
        params.print_progress = False
        params.set_abort_callback(lambda: cancel.cancelled)
        cancel.check()
        if self._context is None or cpp.whisper_full(self._context, params, audio, len(audio)):
            cancel.check()
            raise HearthError("whisper.cpp could not read the audio.")
        segments = range(cpp.whisper_full_n_segments(self._context))
        text = b"".join(cpp.whisper_full_get_segment_text(self._context, n) for n in segments)
        return text.decode(errors="ignore")

    def _decoder(self) -> Decoder:
        """Over the audio that `_write_down` has just encoded."""
        context = self._context
        prompt = [cpp.whisper_token_sot(context)]
        if cpp.whisper_is_multilingual(context):
            english = cpp.whisper_token_lang(context, cpp.whisper_lang_id("en"))
            prompt += [english, cpp.whisper_token_transcribe(context)]
        return Decoder(
            logits_after=Logits(context, self._threads).after,
            vocabulary=self._vocabulary,
            prompt=(*prompt, cpp.whisper_token_not(context)),
        )
