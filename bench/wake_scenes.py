"""The sounds that bench/wake.py listens to, and a listener that needs no room."""

import functools
import zlib

import numpy as np

from appliance.audio import chimes
from appliance.audio.echo import Echo
from appliance.audio.gain import Gain
from appliance.audio.microphone import FRAME, Converter
from appliance.audio.mixer import MIXER_RATE
from appliance.listening.offline import OfflineWatch
from appliance.listening.wake_word import Micro
from core.base.sound import SPEECH_RATE, Sound
from core.models.catalogue import Kind
from core.stt.recogniser import Recogniser
from core.stt.whisper import Whisper
from tests.speech import DATA, joined, model, recording, spoken

HEARTHS_VOICE = "ljspeech"
RECIPE = """Preheat the oven, then whisk the eggs with the sugar until they are pale.
Fold in the flour a spoonful at a time, and pour the batter into a buttered tin.
Bake it for half an hour, and let it cool before you cut it."""
WINDOW = SPEECH_RATE // 50


def paths(pattern):
    return [path for path in sorted(DATA.glob(pattern)) if path.suffix in (".flac", ".wav")]


def is_held_back(path):
    return zlib.crc32(path.name.encode()) % 2 == 1


def word(path):
    """From the first to the last 20 ms within 20 dB of the loudest, and a margin of 0.1 s."""
    samples = recording(path).samples
    levels = _levels(samples)
    first, last = np.flatnonzero(levels > 0.1 * levels.max())[[0, -1]]
    return samples[max(first - 5, 0) * WINDOW : (last + 6) * WINDOW]


def level(speech):
    """While it is being spoken: pauses do not count."""
    levels = _levels(speech)
    return float(np.sqrt(np.mean(levels[levels > 0.1 * levels.max()] ** 2)))


def _levels(samples):
    return samples[: len(samples) // WINDOW * WINDOW].reshape(-1, WINDOW).std(axis=1)


def padded(samples, before_s, after_s):
    return np.pad(samples, (round(before_s * SPEECH_RATE), round(after_s * SPEECH_RATE)))


@functools.cache
def noise(name):
    pattern = {"dishes": "noise/dishes.flac", "a talker": "speech/reading/*"}[name]
    return np.concatenate([recording(path).samples for path in paths(pattern)])


def over(name, speech, seed):
    """With a stretch of this noise 10 dB below."""
    start = np.random.default_rng(seed).integers(len(noise(name)) - len(speech))
    stretch = noise(name)[start : start + len(speech)]
    return speech + stretch * np.float32(0.316 * level(speech) / stretch.std())


def reply(*texts):
    sentences = [spoken(text, HEARTHS_VOICE) for text in texts or RECIPE.splitlines()]
    return joined(*[part for sentence in sentences for part in (sentence, 0.5)]).samples


def ring():
    return joined(chimes.RING, spoken("Your timer is done.", HEARTHS_VOICE), 1.5).samples


def echo_of(played, at_level):
    """0.1 s late, from a speaker that distorts by about 3%, in a room that rings for 0.3 s."""
    peak = np.abs(played).max()
    tail = np.random.default_rng(0).normal(size=4800) * np.exp(-np.arange(4800) / 700)
    response = padded(np.concatenate(([1], 0.5 * tail / np.linalg.norm(tail))), 0.1, 0)
    size = 1 << (len(played) + len(response)).bit_length()
    spectrum = np.fft.rfft(np.tanh(0.8 * played / peak), size) * np.fft.rfft(response, size)
    echo = np.fft.irfft(spectrum)[: len(played)]
    hiss = np.random.default_rng(1).normal(0, 3e-4, len(echo))
    return (echo * at_level / level(echo) + hiss).astype(np.float32)


def cancelled(heard, played, tape):
    """The frames that Hearth's microphone would make of it, each only when it is wanted."""
    converter, blocks = Converter(SPEECH_RATE, 1, Gain(), Echo(tape=tape)), len(heard) // FRAME
    played = Sound(played, SPEECH_RATE).at(MIXER_RATE)[: blocks * FRAME * 3].reshape(blocks, -1)
    pairs = zip(heard[: blocks * FRAME].reshape(blocks, -1), played, strict=True)
    for mic, out in pairs:
        yield from converter.frames(captured(mic), [out])


def captured(samples):
    """As a 16-bit card would deliver them."""
    return (np.round(np.clip(samples, -1, 1) * 32_767).astype("<i4") << 16).tobytes()


@functools.cache
def _recogniser():
    return Recogniser(Whisper(model(Kind.STT, "whisper-base.en")))


class Listener(OfflineWatch):
    sensitivity = "normal"

    def __init__(self, wake_word, tape=None):
        """`wake_word` is an engine, or the name of a built-in one."""
        engine = Micro(wake_word, self.sensitivity) if isinstance(wake_word, str) else wake_word
        super().__init__(engine, _recogniser(), tape)
