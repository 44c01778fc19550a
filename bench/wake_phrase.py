"""How well a phrase that was only typed is heard: `python -m bench.wake_phrase [PHRASE ...]`.

`hearth wake learn` learns each, and the rest is measured offline, as in bench/wake.py. Constants
were tuned on the tuning half of "computer" and "smart mirror", and on all of "snowboy".
"""

import argparse
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL

import numpy as np
import psutil

from appliance.listening.watch import Wake
from appliance.own_phrase.store import PhraseStore
from bench import wake_scenes as scenes
from bench.wake import NOISES, false_events, only, tally
from bench.wake_scenes import Listener, padded, paths, word
from core.base.sound import SPEECH_RATE
from core.settings.wake_names import name_of
from tests.running import HEARTH, Owner

CLIPS = {
    "computer": "wake/other_words/computer-*",
    "smart mirror": "wake/other_words/smart_mirror-*",
    "snowboy": "wake/other_words/snowboy-*",
    "alexa": "wake/alexa/*",
}
IDLE_S = 180


def learn(owner, phrase):
    """The command and its child are sampled ten times a second."""
    began, seconds, peak = time.monotonic(), {}, 0
    command = psutil.Popen([*HEARTH, "wake", "learn", phrase], env=owner.env, stderr=DEVNULL)
    while command.poll() is None:
        with suppress(psutil.Error):
            processes = [command, *command.children()]
            seconds |= {one.pid: sum(one.cpu_times()[:2]) for one in processes}
            sizes = [one.memory_info().rss for one in processes]
            peak = max(peak, sum(sizes[1:]))
        time.sleep(0.1)
    assert command.returncode == 0, f"{phrase} was not learnt"
    return (
        f"learning: {sum(seconds.values()):.0f} s of CPU in {time.monotonic() - began:.0f} s; "
        f"its process peaks at {peak / 2**20:.0f} MB"
    )


def in_noise(engine, clips, noise):
    heard = []
    for seed, path in enumerate(clips):
        sound = padded(word(path), 2, 1)
        sound = sound if noise == "quiet" else scenes.over(noise, sound, seed)
        heard.append(only(Wake, Listener(engine()).events(sound)))
    return tally(noise, clips, heard)


def idle(engine, noise):
    """The engine and Whisper's checks, without the microphone's share."""
    sound, listener = np.resize(scenes.noise(noise), IDLE_S * SPEECH_RATE), Listener(engine)
    began = time.process_time()
    listener.events(sound)
    share = (time.process_time() - began) / IDLE_S
    return f"listening to {noise}: {share:.1%} of a core, with {listener.checks} checks"


def measure(owner, phrase):
    store, name, clips = PhraseStore(owner.user), name_of(phrase), paths(CLIPS[phrase])
    if name not in store.listed():
        yield learn(owner, phrase)

    def engine():
        return store.engine(name, Listener.sensitivity)

    yield from (in_noise(engine, clips, noise) for noise in NOISES)
    others = [path for path in paths("**/*") if path not in clips]
    yield f"false wakes: {false_events(engine(), others, Wake)}"
    yield from (idle(engine(), noise) for noise in NOISES[1:])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("phrases", nargs="*", metavar="PHRASE", help=", ".join(CLIPS))
    parser.add_argument("--sensitivity", choices=("low", "normal", "high"), default="normal")
    parser.add_argument("--home", type=Path, help="keep what is learnt here, for the next run")
    options = parser.parse_args()
    if unknown := set(options.phrases) - set(CLIPS):
        parser.error(f"No clips of {', '.join(unknown)}. Choose from {', '.join(CLIPS)}.")
    Listener.sensitivity = options.sensitivity
    with tempfile.TemporaryDirectory() as folder:
        owner = Owner(options.home or Path(folder), LLM_PROVIDER="none")
        for phrase in options.phrases or CLIPS:
            for line in measure(owner, phrase):
                print(f"{phrase}, {line}", flush=True)


if __name__ == "__main__":
    main()
