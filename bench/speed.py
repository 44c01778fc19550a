"""Hearth against the peer in one room, and Hearth's idle cost. Run it with `scripts/bench`."""

import argparse
import math
import statistics
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import psutil

from appliance.home import Home
from appliance.service import Abilities
from core.event_bus import EventBus
from core.models.catalogue import Kind
from core.settings import Settings
from core.sound import SPEECH_RATE
from tests.room.room import Room
from tests.running import Owner, Service
from tests.speech import far_field_commands, hiss, joined, model, recording, spoken, trimmed

ECHO = 0.1
IDLE_S = 30
WINDOW = SPEECH_RATE // 50


def speech_ends_s(clip):
    """The end of the last 20 ms that stand 9 dB above the clip's own noise.

    The recordings run on with room noise, so their last audible sample is not the end of speech.
    """
    whole = clip.samples[: len(clip.samples) // WINDOW * WINDOW]
    levels = whole.reshape(-1, WINDOW).std(axis=1)
    return (np.flatnonzero(levels > 2.8 * np.percentile(levels, 25))[-1] + 1) * WINDOW / SPEECH_RATE


def time_one(room, clip, run):
    """Seconds from the end of the command to the first sound after it."""
    wake_word = trimmed(recording(f"wake/hey_jarvis/{run % 3 + 1}.wav"))
    last_audible_s = np.flatnonzero(np.abs(clip.samples) > 0.01)[-1] / SPEECH_RATE
    ended = room.say(joined(wake_word, 0.4, clip)) - last_audible_s + speech_ends_s(clip)
    sounded = room.first_sound(ended, within=4)
    while room.first_sound(room.now, within=1.2):
        pass
    return float(sounded - ended) if sounded else math.inf


def time_peer(room, commands, runs, python, whisper):
    """Its mistakes cost it nothing: any words count, and runs that it cuts off or misses don't."""
    voice = model(Kind.TTS, Settings().TTS_VOICE)
    command = [python, Path(__file__).with_name("peer.py"), whisper, voice]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=room.env, text=True, **streams) as peer:
        try:
            assert peer.stdout.readline() == "ready\n", "The peer did not start."
            room.wait(2)
            times = {t: [time_one(room, clip, n) for n in range(runs)] for t, clip, _ in commands}
            return {t: [s for s in times[t] if 0.1 < s < math.inf] for t in times}
        finally:
            peer.kill()


def time_hearth(room, service, commands, runs):
    """A command that is not understood counts as never answered."""
    times = {}
    for text, clip, expected in commands:
        for run in range(runs):
            service.chat("cancel all timers")
            service.chat("set a timer for 20 minutes")  # something for "cancel timer" to do
            room.wait(1)
            before = len(service.turns)
            seconds = time_one(room, clip, run)
            turns = [(turn["route"], turn["calls"]) for turn in service.turns[before:]]
            if turns != [("intent", expected)]:
                print(
                    f"  {text!r} was heard as {[turn['heard'] for turn in service.turns[before:]]}"
                )
                seconds = math.inf
            times.setdefault(text, []).append(seconds)
    return times


def idle_cost(room, service):
    """Percent of a core, the model's server included, while the microphone hears room noise."""
    process = psutil.Process(service.process.pid)
    family = [process, *process.children(recursive=True)]
    room.wait(5)
    for member in family:
        member.cpu_percent()
    room.say(hiss(IDLE_S, level=0.01))
    return sum(member.cpu_percent() for member in family)


def take_the_largest_turn(room, service):
    """Speech up to the cap, and the model's spoken answer to it."""
    question = spoken("Tell me a long story about a cook who bakes bread for a whole town")
    room.say(joined("Hey Jarvis.", 0.5, *[question] * math.ceil(30 / question.seconds)))
    service.await_state("idle", seconds=180)


def peak_megabytes(service):
    """Of the service's own process: the language model has another."""
    status = Path(f"/proc/{service.process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def offered_commands(home):
    matcher = Abilities(Home(home), EventBus()).matcher
    for text, clip in far_field_commands():
        if match := matcher.match(text):
            call = {"tool": match.tool, "arguments": match.arguments, "ok": True}
            yield text, clip, [] if match.plugin == "hearth" else [call]


def report(hearth, peer):
    print(f"{'Median seconds':<42}{'Hearth':>8}{'Peer':>8}")
    for times in (hearth, peer):
        times["all"] = [seconds for runs in times.values() for seconds in runs]
    for text in hearth:
        ours, theirs = statistics.median(hearth[text]), statistics.median(peer[text] or [math.nan])
        print(f"{text:<42}{ours:8.2f}{theirs:8.2f}")
    answered = sum(map(math.isfinite, hearth["all"]))
    print(f"The peer answered {len(peer['all'])}.")
    print(f"Ratio {ours / theirs:.2f}. Hearth understood {answered} of {len(hearth['all'])}.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer_python")
    parser.add_argument("peer_whisper")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Room(ECHO) as room:
        commands = list(offered_commands(Path(folder)))
        with Service(Owner(Path(folder), room.env)) as service:
            service.chat("Say hello.")  # by now the language model is loaded and warm
            hearth = time_hearth(room, service, commands, options.runs)
            idle = idle_cost(room, service)
            take_the_largest_turn(room, service)
            memory = peak_megabytes(service)
        peer = time_peer(room, commands, options.runs, options.peer_python, options.peer_whisper)
    report(hearth, peer)
    print(f"Idle listening: {idle:.1f}% of a core. Peak memory: {memory:.0f} MB.")


if __name__ == "__main__":
    main()
