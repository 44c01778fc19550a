"""One stopwatch, which counts up. It is only a stored time, so it costs nothing while it runs."""

from pydantic import BaseModel, ValidationError

from core import hearth
from core.plugin_loader import plugin_loader

from .language import say
from .system_clock import boot_id, wall

TOPIC = "stopwatch"


class Moment(BaseModel, frozen=True):
    boot: str
    monotonic: float
    wall: float

    @classmethod
    def now(cls) -> "Moment":
        return cls(boot=boot_id(), monotonic=hearth.monotonic(), wall=wall())

    def ago(self) -> float:
        """The wall clock may be set at any time, so it counts only across a reboot."""
        if self.boot == boot_id():
            return hearth.monotonic() - self.monotonic
        return max(wall() - self.wall, 0)


class Stopwatch(BaseModel, frozen=True):
    banked: float = 0
    """The seconds before it was last started."""
    started: Moment | None = None
    last_lap: float = 0

    @property
    def seconds(self) -> float:
        return self.banked + (self.started.ago() if self.started else 0)


@hearth.tool
def start_stopwatch(afresh: bool = False) -> hearth.Reply:
    """Start the stopwatch from zero. One that is running is left alone, unless `afresh`."""
    watch = _stored()
    if watch.started and not afresh:
        return _reply("stopwatch_already", watch)
    return _changed("stopwatch_started", watch, Stopwatch(started=Moment.now()))


@hearth.tool(reads_only=True)
def read_stopwatch() -> hearth.Reply:
    """Tell the time on the stopwatch."""
    watch = _stored()
    if watch.started:
        return _reply("stopwatch_at", watch)
    return _reply("stopwatch_stopped_at" if watch.banked else "no_stopwatch", watch)


@hearth.tool
def stop_stopwatch() -> hearth.Reply:
    """Stop or pause the stopwatch, and tell its time."""
    if not (watch := _stored()).started:
        return read_stopwatch()
    stopped = Stopwatch(banked=watch.seconds, last_lap=watch.last_lap)
    return _changed("stopwatch_stopped", watch, stopped)


@hearth.tool
def resume_stopwatch() -> hearth.Reply:
    """Let a stopped stopwatch carry on."""
    watch = _stored()
    if watch.started or not watch.banked:
        return start_stopwatch()
    return _changed("stopwatch_resumed", watch, watch.model_copy(update={"started": Moment.now()}))


@hearth.tool
def reset_stopwatch() -> hearth.Reply:
    """Stop the stopwatch, and put it back to zero."""
    return _changed("stopwatch_reset", _stored(), Stopwatch())


@hearth.tool
def lap_stopwatch() -> hearth.Reply:
    """Tell the time since the last lap, and begin another."""
    if not (watch := _stored()).started:
        return read_stopwatch()
    lapped = watch.model_copy(update={"last_lap": watch.seconds})
    return _changed("stopwatch_lap", watch, lapped, lap=_said(lapped.last_lap - watch.last_lap))


@hearth.tool(hidden=True)
def restore_stopwatch(watch: Stopwatch) -> hearth.Reply:
    _store(watch)
    return read_stopwatch()


def is_running() -> bool:
    return _stored().started is not None


def _changed(reply: str, old: Stopwatch, new: Stopwatch, **blanks: str) -> hearth.Reply:
    _store(new)
    undo = ("restore_stopwatch", {"watch": old.model_dump()})
    said = _reply(reply, new, **blanks)
    return hearth.Reply(said, TOPIC, said.carry, undo=undo)


def _reply(reply: str, watch: Stopwatch, **blanks: str) -> hearth.Reply:
    carry = {hearth.ON_STOP: "stop_stopwatch"} if watch.started else {}
    return hearth.Reply(say(reply, time=_said(watch.seconds), **blanks), TOPIC, carry)


def _said(seconds: float) -> str:
    return hearth.spoken_length(round(seconds))


def _stored() -> Stopwatch:
    try:
        return Stopwatch.model_validate(plugin_loader.get_plugin_state("timers").get(TOPIC, {}))
    except ValidationError:  # a time that cannot be read is as good as none
        return Stopwatch()


def _store(watch: Stopwatch) -> None:
    plugin_loader.get_plugin_state("timers").save(TOPIC, watch.model_dump())
