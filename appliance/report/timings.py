"""Times each stage of a turn, on sentences of Hearth's own. Nothing is played, stored or sent."""

import random
import statistics
import time
from collections.abc import Callable
from typing import TypeVar

import numpy as np

from appliance.audio.microphone import FRAME
from appliance.listening.wake_word import WakeWord
from core.base.cancel import CancelToken
from core.base.sound import SPEECH_RATE
from core.llm.providers.local import LocalProvider
from core.stt.recogniser import Recogniser
from core.tts.providers.piper import Piper
from core.understanding.templates.guide import Guide, sounds

T = TypeVar("T")

_RUNS = 3
_COMMAND = "Set a timer for five minutes."
_QUESTION = "Tell me, in a few sentences, why bread rises and what the yeast does."
_TOKENS = 24


def voice(piper: Piper) -> str:
    seconds, said = _timed(lambda: piper.synthesise(_COMMAND))
    length = statistics.median(len(sound.samples) / sound.rate for sound in said)
    return f"{seconds:.2f} s to make {length:.1f} s of speech"


def waking(piper: Piper, engine: WakeWord) -> str:
    """On an engine of its own, since the one in use is listening to the room."""
    spent, length, woken = 0.0, 0, 0
    for _ in range(_RUNS):
        said = np.pad(piper.synthesise(f"{engine.phrase}.").at(SPEECH_RATE), 2 * SPEECH_RATE)
        frames = said[: len(said) - len(said) % FRAME].reshape(-1, FRAME)
        began = time.thread_time()
        hits = [engine.hears(frame) for frame in frames]
        spent, length = spent + time.thread_time() - began, length + frames.size
        woken += any(hits)
    return f"{spent * SPEECH_RATE / length:.1%} of a core; noticed {woken} of {_RUNS}"


def hearing(piper: Piper, stt: Recogniser, guide: Callable[[], Guide]) -> str:
    """What it wrote down is left out: a slip could be one of the household's words."""
    said = np.pad(piper.synthesise(_COMMAND).at(SPEECH_RATE), SPEECH_RATE // 5)
    seconds, heard = _timed(lambda: stt.quick.hear(said, CancelToken(), guide()))
    right = sum(sounds(one.text) == sounds(_COMMAND) for one in heard)
    length = len(said) / SPEECH_RATE
    return f"{seconds:.2f} s for {length:.1f} s of speech; right {right} of {_RUNS}"


def model(llm: LocalProvider) -> str:
    # The number keeps it from finding the prompt in its cache.
    asked = [
        {"role": "system", "content": f"{random.randrange(10**6):06}. You help in a kitchen."},
        {"role": "user", "content": _QUESTION},
    ]
    options = {"max_tokens": _TOKENS, "side_job": True, "disable_thinking": True}
    began = time.monotonic()
    stream = llm.chat_completion_stream(asked, None, options)
    times = [time.monotonic() for event in stream if event["type"] in ("content", "thinking")]
    uses = " ".join(llm.kernels)
    if len(times) < 2:
        return f"gave no answer; uses {uses}"
    rate = (len(times) - 1) / (times[-1] - times[0])
    return f"{times[0] - began:.2f} s to the first word, then {rate:.1f} tokens/s; uses {uses}"


def _timed(work: Callable[[], T]) -> tuple[float, list[T]]:
    """The median seconds, and each result."""
    seconds, results = [], []
    for _ in range(_RUNS):
        began = time.monotonic()
        results.append(work())
        seconds.append(time.monotonic() - began)
    return statistics.median(seconds), results
