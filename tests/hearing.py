"""Puts a sound through the recorder, with no room and on a clock of the sound's own."""

from collections import Counter
from concurrent.futures import wait

from appliance.audio.microphone import FRAME, FRAME_S
from appliance.listening.recording import Recording

TRANSCRIBING_FRAMES = 6  # each transcription is taken to last this long


def frames_of(sound):
    return list(sound.samples[: len(sound.samples) // FRAME * FRAME].reshape(-1, FRAME))


def recorded(transcriber, sound, *, woken=False):
    """The words in the end, after any afterthought, and each second at which the turn ended."""
    frames = frames_of(sound)
    recording = Recording(transcriber, frames[:2] if woken else [])
    ages, endings = Counter(), []
    for count, frame in enumerate(frames, 1):
        was_finished = recording.finished
        recording.add(frame)
        ages.update(recording.guesses())
        wait([guess for guess in recording.guesses() if ages[guess] >= TRANSCRIBING_FRAMES])
        if recording.finished and not was_finished:
            endings.append(count * FRAME_S)
        if recording.goes_on:
            recording.reopen()
        if not recording.listening:
            break
    words = recording.transcript()
    return words and words.result().text, endings
