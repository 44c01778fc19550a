"""The controls, whichever plugin's queue is playing."""

from typing import Annotated, Literal

from pydantic import Field

from core import hearth
from core.hearth import NotDone, player

from .playing import LONGEST_SLEEP_S
from .undoing import control, topic
from .words import named, say

SKIP_S = 30

Count = Annotated[int, Field(ge=1, le=10_000)]


@control(hidden=False)
def pause_playback() -> str:
    """Pause the music or the radio."""
    _now()
    player.pause()
    return say("paused")


@control()
def stop_playback() -> str:
    _now()
    player.stop()
    return say("stopped")


@control(hidden=False)
def resume_playback() -> str:
    """Go on playing what was paused."""
    was = player.now()
    if was and not was.paused:
        return say("already_playing")
    if not player.resume():
        raise NotDone(say("nothing_to_resume"))
    return say("resuming")


@control(hidden=False)
def next_track(by: Count = 1) -> str:
    """Skip to the next song."""
    now = _now()
    if not player.skip(by):
        raise NotDone(say("is_live" if now.track.live else "no_more" if by == 1 else "too_few"))
    return _now_playing()


@control()
def previous_track(by: Count = 1) -> str:
    """With nothing playing, "the last song" is the one that was."""
    if not (now := player.now()):
        return restart_track()
    if now.track.live and now.count == 1:
        raise NotDone(say("is_live"))
    if (now.track.talk or now.track.live) and not now.before:  # starting again would lose the place
        raise NotDone(say("none_before"))
    if not player.skip(-by):
        player.skip(1 - now.number)
        return say("from_the_first")
    return _now_playing()


@control()
def go_to_track(number: Count) -> str:
    now = _now()
    if number > now.count:
        raise NotDone(say("only_so_many", tracks=hearth.counted(now.count, say("track"))))
    player.skip(number - now.number)
    return _now_playing()


@control()
def restart_track() -> str:
    if (now := player.now()) and now.track.live:
        raise NotDone(say("is_live"))
    if not player.skip(0):
        raise NotDone(say("nothing_playing"))
    return _now_playing()


@control()
def seek_playback(
    way: Literal["back", "on", "to"], seconds: Annotated[int, Field(ge=0)] = SKIP_S
) -> str:
    now = _now()
    to = {"back": now.position - seconds, "on": now.position + seconds, "to": seconds}[way]
    if now.length and to >= now.length and not now.track.live:
        raise NotDone(
            say("past_the_end", length=hearth.spoken_length(int(now.length - now.position)))
        )
    if not player.seek(to):
        raise NotDone(say("is_live"))
    return say("from_the_start") if to <= 0 else say(way, length=hearth.spoken_length(seconds))


@control()
def set_shuffle(on: bool = True) -> str:
    _now()
    player.shuffle(on)
    return say("shuffle_on" if on else "shuffle_off")


@control()
def set_repeat(what: Literal["off", "one", "all"] = "one") -> str:
    if _now().track.live:
        raise NotDone(say("is_live"))
    player.repeat(what)
    return say(f"repeat_{what}")


@control()
def set_sleep_timer(seconds: Annotated[int, Field(ge=1, le=LONGEST_SLEEP_S)] | None = None) -> str:
    _now()
    if seconds is None:
        return hearth.Reply(say("how_long"), "sleep_length", asks=True)
    player.sleep_in(seconds)
    return say("sleeps_in", length=hearth.spoken_length(seconds))


@control()
def stop_after_track() -> str:
    """A sleep timer, for as long as the track has left."""
    now = _now()
    if now.track.live or not now.length:
        raise NotDone(say("no_known_end"))
    player.sleep_in(left := max(now.length - now.position, 1))
    return say("sleeps_in", length=hearth.spoken_length(round(left)))


@control()
def cancel_sleep_timer() -> str:
    if not ((now := player.now()) and now.sleeps_in):
        raise NotDone(say("no_sleep_timer"))
    player.sleep_in(None)
    return say("stays_awake")


@hearth.tool(reads_only=True, hidden=True)
def get_sleep_timer() -> hearth.Reply:
    if not ((now := player.now()) and now.sleeps_in):
        return hearth.Reply(say("no_sleep_timer"))
    seconds = round(now.sleeps_in / 60) * 60 or round(now.sleeps_in)
    return hearth.Reply(say("sleeps_in", length=hearth.spoken_length(seconds)), topic())


@hearth.tool(reads_only=True)
def describe_playback() -> hearth.Reply:
    """Tell which song or station is playing."""
    if not (now := player.now()):
        return hearth.Reply(say("nothing_playing"))
    track, what = now.track, named(now.track)
    if track.on_air:
        what = say("on_air", title=track.on_air, name=track.title)
    elif track.album:
        what = say("from_album", what=what, album=track.album)
    text = say("is_paused" if now.paused else "this_is", what=what)
    return hearth.Reply(text, topic(), quotes=True)


@hearth.tool(reads_only=True, hidden=True)
def describe_queue(about: Literal["before", "after", "order", "length", "count"]) -> hearth.Reply:
    now = _now()
    if about == "order":
        shuffle = say("shuffle_on" if now.shuffled else "shuffle_off")
        return hearth.Reply(f"{shuffle} {say(f'repeat_{now.repeat}')}", topic())
    if about == "count":
        left = hearth.counted(now.count - now.number, say("track"))
        return hearth.Reply(say("to_come", tracks=left) if now.after else say("no_more"), topic())
    if about == "length":
        return hearth.Reply(_length_of(now), topic())
    track = now.before if about == "before" else now.after
    text = say(f"track_{about}", what=named(track)) if track else say(f"none_{about}")
    return hearth.Reply(text, topic(), quotes=bool(track))


@hearth.tool(hidden=True)
def restore_playback(bookmark: str) -> hearth.Reply:
    """Undo a control."""
    if not player.return_to(bookmark):
        raise NotDone(say("cannot_undo"))
    return hearth.Reply(say("undone"))


def _now() -> hearth.Playing:
    if not (now := player.now()):
        raise NotDone(say("nothing_playing"))
    return now


def _length_of(now: hearth.Playing) -> str:
    if now.track.live or not now.length:
        return say("no_known_end")
    whole, left = (max(round(seconds), 1) for seconds in (now.length, now.length - now.position))
    return say("lasts", length=hearth.spoken_length(whole), left=hearth.spoken_length(left))


def _now_playing() -> str:
    return say("playing", name=_now().track.title)
