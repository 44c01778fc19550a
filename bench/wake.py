"""How well Hearth hears its wake word and a bare "stop": `python -m bench.wake [PART ...]`.

Real time would take hours, so all but the last part feed the echo canceller and the Watch offline.
Thresholds were tuned on half of the clips, chosen by a hash of their names.
"""

import argparse
import multiprocessing
import os
import statistics
import tempfile
from itertools import islice, product
from pathlib import Path

import numpy as np

from appliance.audio.chimes import without_wake_chime
from appliance.audio.echo_tape import EchoTape
from appliance.audio.microphone import FRAME
from appliance.listening.watch import Stop, Wake
from bench import wake_scenes as scenes
from bench.wake_scenes import Listener, is_held_back, level, padded, paths, word
from core.base.sound import SPEECH_RATE, Sound
from tests.room.kitchen import kitchen_with
from tests.room.room import AUDIBLE, MICROPHONE
from tests.scripted_llm import ScriptedLLM
from tests.speech import joined, recording

WAKE_WORDS = ("alexa", "hey_jarvis", "okay_nabu", "hey_mycroft")
LEVEL = 0.05
TRIES_IN_THE_ROOM = 8


def tally(title, clips, heard):
    """`heard` has, for each clip, the events that it caused."""
    halves = [
        [bool(events) for path, events in zip(clips, heard, strict=True) if is_held_back(path) == h]
        for h in (False, True)
    ]
    tuning, held_back = (f"{sum(half)}/{len(half)}" for half in halves)
    share = sum(map(sum, halves)) / len(clips)
    line = f"{title}: {share:.1%} (tuning half {tuning}, held back {held_back})"
    firsts = [events[0] for events in heard if events]
    if at_once := sum(isinstance(event, Wake) and not event.since for event in firsts):
        line += f", {at_once} with no check"
    return line


def only(kind, events):
    return [event for _, event in events if isinstance(event, kind)]


def in_noise(noise, pattern, kind):
    clips, heard = paths(pattern), []
    for seed, path in enumerate(clips):
        sound = padded(word(path), 2, 1)
        sound = sound if noise == "quiet" else scenes.over(noise, sound, seed)
        heard.append(only(kind, Listener("alexa").events(sound, sounding=kind is Stop)))
    return tally(f"{pattern}, {noise}", clips, heard)


def over_itself(name, pattern, kind):
    """One long sound, at the level of the words, which come a few seconds apart."""
    clips = paths(pattern)
    words = [padded(said * LEVEL / level(said), 1.2, 1) for said in map(word, clips)]
    words = [np.pad(said, (0, -len(said) % FRAME)) for said in (padded(np.zeros(0), 4, 0), *words)]
    person, tape = np.concatenate(words), EchoTape()
    played = np.resize(scenes.ring() if name == "ring" else scenes.reply(), len(person))
    frames = scenes.cancelled(person + scenes.echo_of(played, LEVEL), played, tape)
    heard = []
    for said in words:  # a new Watch each time: after a wake, it would leave Whisper alone
        its_frames = islice(frames, len(said) // FRAME)
        events = Listener("alexa", tape).events_in(its_frames, sounding=kind is Stop)
        heard.append(only(kind, events))
    del heard[0]  # the canceller's first seconds
    return tally(f"{pattern}, over its own {name} at equal level", clips, heard)


def false_events(name, clips, kind):
    listener, seconds, culprits = Listener(name), 0, []
    for path in clips:
        sound = padded(recording(path).samples, 0, 0.3)
        seconds += len(sound) / SPEECH_RATE
        culprits += [path.name for _ in only(kind, listener.events(sound, sounding=kind is Stop))]
    return f"{len(culprits)} in {seconds / 3600:.2f} h, {listener.checks} checks {culprits or ''}"


def false_wakes(name):
    clips = [path for path in paths("**/*") if path.parent.name != name]
    return f"false wakes, {name}: {false_events(name, clips, Wake)}"


def false_stops():
    words = [path for path in paths("speech/words/*/*") if path.parent.name != "stop"]
    clips = paths("speech/reading/*")[::3] + paths("noise/*") + words
    found = false_events("hey_jarvis", clips, Stop)
    return f"false stops, by reading, dishes and other single words: {found}"


def by_itself():
    """From the first sound that the canceller ever meets, at three levels of echo."""
    taunt = scenes.reply("Stop.", "Alexa.", "Stir it, and then", "Stop!", "Say Alexa, then stop.")
    sounds = [np.tile(taunt, 3), np.tile(scenes.ring(), 3)]
    count = 0
    for played, times in product((padded(sound, 1, 0) for sound in sounds), (0.3, 1, 3)):
        tape = EchoTape()
        frames = scenes.cancelled(scenes.echo_of(played, LEVEL * times), played, tape)
        count += len(Listener("alexa", tape).events_in(frames, sounding=True))
    return f'wakes and stops by its own ring, 27 "stop"s and 18 "Alexa"s: {count}'


def silence_after(kitchen, said):
    """Seconds from the end of the wake word to the last sound of the reply."""
    room = kitchen.room
    kitchen.llm.add(scenes.RECIPE * 2)
    request = joined(0.4, "Tell me a story.")
    kitchen.press()
    kitchen.say(request)
    kitchen.service.await_state("speaking")
    room.wait(3)
    said = said * level(room.tape(room.now - 2, room.now, MICROPHONE).at(SPEECH_RATE)) / level(said)
    after_audible_s = (len(said) - np.flatnonzero(np.abs(said) > AUDIBLE)[-1]) / SPEECH_RATE
    ended = room.say(Sound(said, SPEECH_RATE)) + after_audible_s - 0.1  # less the margin
    tape = room.tape(ended - 2, ended + 1.5).at(SPEECH_RATE)
    played = without_wake_chime(padded(tape, 0, 1), 4)[: len(tape)]  # its filter wraps around
    return np.flatnonzero(np.abs(played) > AUDIBLE).max(initial=0) / SPEECH_RATE - 2


def in_the_room():
    words = [said for said in map(word, paths("wake/alexa/*")) if len(said) < 1.2 * SPEECH_RATE]
    with tempfile.TemporaryDirectory() as home, ScriptedLLM() as llm:
        settings = {"WAKE_WORD": "alexa", "LLM_PROVIDER": "openai", "LLM_URL": llm.url}
        settings["WAKE_SENSITIVITY"] = Listener.sensitivity
        with kitchen_with(Path(home), echo=0.5, **settings) as kitchen:
            kitchen.llm = llm
            times = [silence_after(kitchen, said) for said in words[:TRIES_IN_THE_ROOM]]
    each = " ".join(f"{1000 * seconds:.0f}" if seconds < 1 else "missed" for seconds in times)
    return f"silence after the wake word: median {1000 * statistics.median(times):.0f} ms ({each})"


NOISES = ("quiet", "dishes", "a talker")
PARTS = {
    "noise": [(in_noise, noise, "wake/alexa/*", Wake) for noise in NOISES],
    "echo": [(over_itself, "voice", "wake/alexa/*", Wake), (by_itself,)],
    "false": [(false_wakes, name) for name in WAKE_WORDS],
    "stop": [
        (false_stops,),
        *[(in_noise, noise, "speech/words/stop/*", Stop) for noise in NOISES],
        *[(over_itself, name, "speech/words/stop/*", Stop) for name in ("voice", "ring")],
    ],
    "room": [],
}


def run(job):
    return job[0](*job[1:])


def take_a_core(cores):
    """Whisper then uses one thread, and the workers do not get in each other's way."""
    os.sched_setaffinity(0, {cores.get()})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--sensitivity", choices=("low", "normal", "high"), default="normal")
    options = parser.parse_args()
    parts, Listener.sensitivity = options.parts or list(PARTS), options.sensitivity
    if unknown := set(parts) - set(PARTS):
        parser.error(f"No such part: {', '.join(unknown)}. Choose from {', '.join(PARTS)}.")
    cores, free = os.sched_getaffinity(0), multiprocessing.SimpleQueue()
    for core in cores:
        free.put(core)
    with multiprocessing.Pool(len(cores), take_a_core, [free]) as pool:
        for line in pool.imap_unordered(run, [job for part in parts for job in PARTS[part]]):
            print(line, flush=True)
    if "room" in parts:
        print(in_the_room())


if __name__ == "__main__":
    main()
