"""An alarm that plays music, and rings if it cannot."""

import math
import threading

from appliance.waking_sound import WakingSound
from tests.playing import pitch


class Passing:
    """A cancel token whose waits are spent listening."""

    def __init__(self, ears, then=lambda: None):
        self.heard, self._ears, self._then = [], ears, then

    def sleep(self, seconds):
        for thread in threading.enumerate():
            if thread.name == "waking sound":
                thread.join()
        if len(block := self._ears.hear(seconds)):
            self.heard.append(pitch(block)[0])
            self._then()


def ring(headless, wish, cancel):
    a = headless.abilities
    alert = a.alerts.add("Your alarm is ringing.", rings=True, wish=wish)
    a.alerts.take()
    rang = WakingSound(a.player, a.sources, a.alerts).rings(alert, math.inf, 70, cancel)
    a.alerts.dismiss(alert)
    return rang


def test_an_alarm_keeps_its_sound(say, headless, clock):
    conversation = [
        ("wake me with music at 7 am", "Alarm set for tomorrow at 7:00 AM, with music."),
        ("move my alarm to 7:30 am", "Alarm set for tomorrow at 7:30 AM, with music."),
        (
            "wake me up at 8 am to Miles Davis",
            "Alarm set for tomorrow at 8:00 AM, with Miles Davis.",
        ),
        (
            "set an alarm for 9 am with some jazz",
            "Alarm set for tomorrow at 9:00 AM, with some jazz.",
        ),
        ("wake me up with the Beatles", "For what time?"),
        ("six am", "Alarm set for tomorrow at 6:00 AM, with the Beatles."),
        (
            "wake me at 10 am with the radio",
            "Alarm set for tomorrow at 10:00 AM. I can't find the radio to play, so it will ring.",
        ),
        (
            "wake me up to Metallica at 10:30 am",
            "Alarm set for tomorrow at 10:30 AM. I can't find Metallica to play, so it will ring.",
        ),
        ("wake me at 11 am to feed the cat", "Alarm set for tomorrow at 11:00 AM."),
    ]
    assert [(text, say(text)) for text, _ in conversation] == conversation

    clock.now += 16 * 3600 - 5 * 60
    headless.plugins.loaded["timers"].module("ringing.py").ring_those_due()

    assert headless.abilities.alerts.take().wish == "the Beatles"


def test_it_plays_until_somebody_says_stop(headless, ears, say):
    assert ring(headless, "some jazz", cancel := Passing(ears, lambda: say("stop")))

    assert cancel.heard == [700]
    assert not ears.player.is_playing


def test_the_ring_takes_over_if_the_music_is_missing_or_ends(headless, ears):
    assert not ring(headless, "Taylor Swift", Passing(ears))
    assert not ring(headless, "Halo", cancel := Passing(ears))
    assert 600 in cancel.heard


def test_it_does_not_keep_a_timer_waiting(headless, ears):
    cancel = Passing(ears, lambda: headless.abilities.alerts.add("Done.", rings=True))

    assert ring(headless, "some jazz", cancel)
    assert cancel.heard == [700]
