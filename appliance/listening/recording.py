"""One utterance as it is being said, and the decision that it is over."""

from concurrent.futures import Future

from appliance.audio.chimes import without_wake_chime
from appliance.listening.speech_span import SpeechSpan
from appliance.listening.transcriber import Shape, Transcriber, Words
from core.cancel import CancelToken
from core.chat.turn import LONGEST_UTTERANCE_S
from core.deadline import in_background
from core.sound import Samples

WAIT_FOR_SPEECH_S = 5
_WAIT_FOR_MORE_S = 3
# Transcribing starts at the first pause, so it is done by the time the pause has proved long.
_FIRST_PAUSE_S = 0.06
_PATIENCE_S = {Shape.COMMAND: 0.35, Shape.SENTENCE: 0.7, Shape.UNFINISHED: 1.6}
# Engines fire up to half a second before a drawn-out wake word ends, and Whisper makes words of
# the rest: "left" for the end of "Mycroft".
_WAKE_WORD_TAIL_S = 0.6


class Recording:
    def __init__(self, transcriber: Transcriber, wake_word_end: list[Samples]) -> None:
        self._transcriber = transcriber
        self._span = SpeechSpan(wake_word_end)
        self._tail_s = _WAKE_WORD_TAIL_S if wake_word_end else 0
        self._held = False
        self._cancel = CancelToken()
        self.guess: Future[Words] | None = None
        self._set_aside: Future[Words] | None = None
        self.finished = False

    def add(self, frame: Samples) -> None:
        span = self._span
        if span.add(frame):
            self.drop()
        elif span.found and span.quiet_s >= _FIRST_PAUSE_S and (words := self._doubted_words()):
            # A quick "thank you" looks the same, so several words count if nothing else is said.
            self._set_aside = self.guess if len(words.text.split()) > 1 else self._set_aside
            span.forget()
            self.drop()
        self.finished = span.elapsed_s >= LONGEST_UTTERANCE_S or (
            not self._held and self._is_over()
        )

    def hold(self) -> None:
        """The button is down: no pause ends the utterance."""
        self._held = True

    def release(self) -> None:
        """Letting go ends the utterance, unless it has not begun: that was just a slow press."""
        self.finished |= self._held and self._span.found
        self._held = False

    def drop(self) -> None:
        """Stop transcribing what has been said so far."""
        self._cancel.cancel()
        self._cancel, self.guess = CancelToken(), None

    def transcript(self) -> Future[Words] | None:
        """The words so far, or None if nobody has spoken."""
        if self.guess is None and self._span.found:
            speech, cancel = self._span.speech(), self._cancel
            self.guess = in_background(
                lambda: self._transcriber.transcribe(without_wake_chime(speech), cancel), "stt"
            )
        return self.guess or self._set_aside

    def _words(self) -> Words | None:
        guess = self.transcript()
        return guess.result() if guess and guess.done() and not guess.exception() else None

    def _may_be_wake_word(self) -> bool:
        return self._span.ended_at_s <= self._tail_s

    def _doubted_words(self) -> Words | None:
        """The words so far, if they are none at all, or may be just the end of the wake word."""
        words = self._words()
        if words is None or words.shape is Shape.COMMAND:
            return None
        return words if not words.text or self._may_be_wake_word() else None

    def _is_over(self) -> bool:
        span = self._span
        if not span.found:
            wait_s = _WAIT_FOR_MORE_S if self._set_aside else WAIT_FOR_SPEECH_S
            return span.elapsed_s >= wait_s and span.quiet_s > 0
        if self.guess is None:
            return False
        if words := self._words():
            return span.pause_s >= _PATIENCE_S[words.shape] and not self._doubted_words()
        if self._may_be_wake_word():
            return span.elapsed_s >= WAIT_FOR_SPEECH_S
        return span.pause_s >= _PATIENCE_S[Shape.UNFINISHED]
