"""What the voice loop has done out loud: answering, announcing and ringing."""

import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial

from appliance.audio import chimes
from appliance.audio.mixer import Mixer, Track
from appliance.listening.transcriber import Words
from core.cancel import CancelToken
from core.chat.assistant import Assistant, Say
from core.chat.turn import Turn
from core.config import Config
from core.deadline import await_result
from core.errors import HearthError
from core.sound import Sound
from core.tts.voice import Voice

log = logging.getLogger(__name__)

RING_FOR_S = 600
QUIETEST_RING = 70
_BETWEEN_RINGS_S = 2.5  # long enough to get the wake word in
_TRANSCRIPT_DEADLINE_S = 60  # the transcriber's own deadline comes first


class Performer:
    """The long methods block until their sound is over, or raise `Cancelled`."""

    def __init__(self, assistant: Assistant, voice: Voice, mixer: Mixer, config: Config) -> None:
        self._assistant = assistant
        self._voice = voice
        self._mixer = mixer
        self._config = config

    def chime(self, sound: Sound) -> None:
        track = Track(CancelToken(), echoes=sound is not chimes.WAKE)
        self._mixer.play(track, sound, self._config.current.VOLUME)

    def answer(self, words: Future[Words], turn: Turn, on_sound: Callable[[], None]) -> None:
        heard = partial(await_result, words, _TRANSCRIPT_DEADLINE_S, turn.cancel)
        with self._speaking(turn, on_sound) as say:
            self._assistant.answer_spoken(turn, heard, say)

    def announce(self, text: str, cancel: CancelToken) -> None:
        with self._speaking(Turn(cancel=cancel)) as say:
            say(text)

    def toggle_mute(self, cancel: CancelToken) -> None:
        muted = not self._config.current.MUTED
        self._config.set("MUTED", muted)
        self.announce("Microphone off." if muted else "Microphone on.", cancel)

    def ring(self, text: str, cancel: CancelToken) -> None:
        until = time.monotonic() + RING_FOR_S
        words: list[Sound] = []
        track = Track(cancel, echoes=True)
        self._play_loud(track, [chimes.RING])
        try:
            with self._voice.speech(Turn(cancel=cancel), words.append) as say:
                say(text)
        except HearthError as error:
            log.warning("Ringing without words: %s", error)
        self._play_loud(track, words)
        while time.monotonic() < until:
            track.drain()
            cancel.sleep(_BETWEEN_RINGS_S)
            self._play_loud(track, [chimes.RING, *words])
        track.drain()

    def _play_loud(self, track: Track, sounds: list[Sound]) -> None:
        for sound in sounds:
            self._mixer.play(track, sound, max(self._config.current.VOLUME, QUIETEST_RING))

    @contextmanager
    def _speaking(self, turn: Turn, on_sound: Callable[[], None] = lambda: None) -> Iterator[Say]:
        track = Track(turn.cancel, echoes=True)

        def play(sound: Sound) -> None:
            self._mixer.play(track, sound, self._config.current.VOLUME)
            on_sound()

        try:
            with self._voice.speech(turn, play, track.drain) as say:
                yield say
        except HearthError as error:
            log.warning("%s", error)
            play(self._voice.apology or chimes.FAILED)
            track.drain()
