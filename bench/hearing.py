"""How well Hearth hears, with no room: `python -m bench.hearing`.

Each clip goes through the same recorder as live sound. The spoken sentences are model-labelled.
"""

import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from appliance.home import Home
from appliance.service import Abilities, Mind
from core.event_bus import EventBus
from core.sound import SPEECH_RATE, Sound
from tests.hearing import recorded
from tests.speech import DATA, far_field_commands, hiss, joined, recording, spoken

COMMANDS = """What time is it?|Tell me the time.|What's the date today?|What day is it?|
Set a timer for ten minutes.|Set a timer for fifteen minutes.|Set a timer for fifty minutes.|
Start a ninety second timer.|Set a timer for an hour and a half.|Two minute timer.|
Set a pasta timer for eight minutes.|Cancel the timer.|Cancel all timers.|How much time is left?|
Turn it up.|Volume down.|Set the volume to forty percent.|Volume five.|Stop.|Never mind."""
NEAR_MISSES = """What time is dinner?|Pause the timer.|What is a timer?|What's the tide?|
What day is Easter?|Cancel the dinner.|Set a table for five.|Turn it off.|What's the data?|
Add five minutes to the timer.|Don't set a timer for ten minutes.|What's the volume of a sphere?|
Thank you.|What time is it in Tokyo?|Set the volume to|Set a timer for|Set a timer for five|
Turn up the heat.|Set the oven for ten minutes.|Turn down the lights.|Boil it for ten minutes."""


def heard(mind, sound):
    return recorded(mind.transcriber, joined(0.7, sound, 6))[0] or ""


def pieces(sound, seconds):
    length = seconds * SPEECH_RATE
    whole = sound.samples[: len(sound.samples) // length * length]
    return [Sound(piece, SPEECH_RATE) for piece in whole.reshape(-1, length)]


def over(noise, sound):
    """With the noise 10 dB below."""
    speech = joined(0.3, sound, 0.5).samples
    noise = np.resize(noise.samples, len(speech))
    return Sound(speech + noise * (0.316 * sound.samples.std() / noise.std()), SPEECH_RATE)


def by_two_voices(sentences):
    texts = [text.strip() for text in sentences.split("|")]
    return [(text, spoken(text, voice)) for text in texts for voice in ("john", "ljspeech")]


def clips(pattern):
    return [("", recording(path)) for path in sorted(DATA.glob(pattern))]


def score(title, mind, cases):
    """Right is the action that the true words would get, or none if they would get none."""

    def action(text):
        match = mind.abilities.matcher.match(text)
        return match if match and match.complete else None

    tally = Counter()
    for text, sound in cases:
        words = heard(mind, sound)
        verdict = (
            "right" if action(words) == action(text) else "wrong" if action(words) else "missed"
        )
        tally[verdict] += 1
        tally["gave words"] += bool(words)
        if verdict != "right":
            print(f"    {verdict}: {text!r} as {words!r}")
    print(f"{title}: {len(cases)} clips, {dict(tally)}", flush=True)


def main():
    with tempfile.TemporaryDirectory() as home:
        mind = Mind(Abilities(Home(Path(home)), EventBus()))
        dishes = recording("noise/dishes.flac")
        real = [
            (text, joined(offset / SPEECH_RATE, clip))  # Silero's frames fall differently
            for text, clip in far_field_commands()
            for offset in (0, 130, 260, 390)
        ]
        offered = [case for case in real if mind.abilities.matcher.match(case[0])]
        commands = by_two_voices(COMMANDS)
        score("far-field commands that Hearth offers", mind, offered)
        score("other far-field commands", mind, [c for c in real[::4] if c not in offered])
        score("spoken commands", mind, commands)
        score("the same over dishes", mind, [(t, over(dishes, sound)) for t, sound in commands])
        score("near misses", mind, by_two_voices(NEAR_MISSES))
        score("coffee orders", mind, clips("speech/coffee/*.flac")[:40])
        score("noise", mind, [("", piece) for piece in (*pieces(dishes, 4), hiss(4), hiss(4, 0.3))])
        mind.close()


if __name__ == "__main__":
    main()
