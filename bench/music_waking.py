"""The wake word and "stop" over the player, faster than real time.

The sound goes through Hearth's own player, mixer, echo canceller and Watch. Only the speaker and
the room are sums: those of bench/wake_scenes.py, with other walls for a second speaker.
"""

import io
import time
from functools import partial

import numpy as np
import soxr

from appliance.audio.echo import Echo
from appliance.audio.echo_tape import EchoTape
from appliance.audio.gain import Gain
from appliance.audio.microphone import FRAME, Converter
from appliance.audio.mixer import MIXER_RATE, Mixer, mono
from appliance.listening.watch import Stop, Wake
from bench.wake import LEVEL, only, tally
from bench.wake_scenes import Listener, captured, level, padded, paths, word
from core.base.alerts import Alerts
from core.base.events import EventBus
from core.base.faults import Faults
from core.base.sound import SPEECH_RATE
from core.player.player import Player
from core.player.tracks import Track
from core.plugin_calls.guard import Guard
from tests.speech import joined, spoken

_STEP = 3 * FRAME
_SOFTEST = 0.5  # nobody whispers because the music has paused
_TAUNTS = ("Stop!", "Alexa.", "Alexa, stop.", "Stop. Stop it.")


def tracks_of(files):
    return [Track(file.name, partial(file.open, "rb")) for file in files]


def talk_radio(*, taunting):
    """Read speech. A taunt is said alone, between pauses, after every few clips."""
    tracks = tracks_of(paths("speech/reading/*"))
    for number in range(len(tracks) // 3) if taunting else ():
        said = spoken(_TAUNTS[number % len(_TAUNTS)])
        wav = joined(1.0, said, 1.0).wav()
        tracks.insert(4 * number + 3, Track("Taunt", partial(io.BytesIO, wav)))
    return tracks


class Scene:
    """A speaker, or two, whose echo is as loud at the microphone as the person is."""

    def __init__(self, tracks, speakers=1):
        bus, alerts = EventBus(), Alerts()
        alerts.audible = lambda: True
        self._player = Player(Guard(Faults(bus), str), alerts, bus, time.time, time.monotonic)
        self._player.play("bench", tracks, "", shuffle=False)
        self._player.repeat("all")
        self._mixer, self.tape = Mixer(self._player), EchoTape()
        self._converter = Converter(SPEECH_RATE, 1, Gain(), Echo(tape=self.tape))
        self._resampler = soxr.ResampleStream(MIXER_RATE, SPEECH_RATE, speakers)
        self._walls = np.column_stack([_response(seed) for seed in range(speakers)])
        self._echo, self._gain = np.zeros(len(self._walls)), None
        self._random = np.random.default_rng(1)

    def heard(self, person):
        """The frames that the microphone makes of the person, over so much more of the sound."""
        person = np.pad(person, (0, -len(person) % FRAME)).reshape(-1, FRAME)
        played, expected = zip(*(self._pull() for _ in person), strict=True)
        echo = self._echo_of(np.concatenate(played), person.size).reshape(-1, FRAME)
        # One song can be 9 dB louder than another, so the voice is matched to this stretch.
        person = person * np.float32(max(level(echo.ravel()) / LEVEL, _SOFTEST))
        for sound, its_cause in zip(person + echo, expected, strict=True):
            yield from self._converter.frames(captured(sound), [its_cause])

    def close(self):
        self._player.stop()

    def _pull(self):
        while not self._player.has(_STEP):
            time.sleep(0.001)
        return self._mixer.pull(_STEP)

    def _echo_of(self, played, count):
        played = played if self._walls.shape[1] == 2 else mono(played)[:, None]
        sound = np.tanh(0.8 * self._resampler.resample_chunk(played) / 0.45)  # 0.45 is full scale
        length = len(sound) + len(self._walls)
        size = 1 << length.bit_length()
        spectrum = np.fft.rfft(sound, size, axis=0) * np.fft.rfft(self._walls, size, axis=0)
        new = np.fft.irfft(spectrum.sum(axis=1))[:length]
        self._gain = self._gain or LEVEL / level(new)
        # What the resampler still holds back has yet to be played.
        due = len(self._echo) - len(self._walls)
        echo = np.pad(self._echo, (0, len(sound)))
        echo[max(due, 0) :] += self._gain * new[max(-due, 0) :]
        self._echo = echo[count:]
        return (echo[:count] + self._random.normal(0, 3e-4, count)).astype(np.float32)


def _response(seed):
    tail = np.random.default_rng(seed).normal(size=4800) * np.exp(-np.arange(4800) / 700)
    response = np.concatenate(([1], 0.5 * tail / np.linalg.norm(tail)))
    return padded(response, 0.1 + 0.001 * seed, 0.001 * (1 - seed))


def over(name, tracks, pattern, kind, speakers=1):
    """The words come a few seconds apart, each as loud as the sound is then."""
    scene, clips, heard = Scene(tracks, speakers), paths(pattern), []
    list(scene.heard(np.zeros(30 * SPEECH_RATE, np.float32)))
    for said in map(word, clips):
        sound = scene.heard(padded(said * LEVEL / level(said), 1.5, 1))
        heard.append(only(kind, Listener("alexa", scene.tape).events_in(sound, sounding=True)))
    scene.close()
    return tally(f"{pattern} over {name}", clips, heard)


def by_itself(minutes):
    scene = Scene(talk_radio(taunting=True))
    listener, events = Listener("alexa", scene.tape), []
    for _ in range(2 * minutes):
        events += listener.events_in(
            scene.heard(np.zeros(30 * SPEECH_RATE, np.float32)), sounding=True
        )
    scene.close()
    counts = f"{len(only(Wake, events))} wakes, {len(only(Stop, events))} stops"
    return (
        f"{minutes} minutes of its own talk radio, with taunts: {counts}, {listener.checks} checks"
    )


def measure(songs):
    music, talk = tracks_of(songs), talk_radio(taunting=False)
    for name, tracks in (("music", music), ("talk radio", talk)):
        print(over(name, tracks, "wake/alexa/*", Wake), flush=True)
        print(over(name, tracks, "speech/words/stop/*", Stop), flush=True)
        print(over(name, tracks, "speech/words/[!sL]*/*", Stop), "(none is wanted)", flush=True)
    print(over("music from two speakers", music, "wake/alexa/*", Wake, speakers=2), flush=True)
