"""Keeps the microphone and the speaker open, and gets them back when they go."""

import logging
import threading
import time
from collections.abc import Callable

from appliance.audio.devices import Device, Role, candidates
from appliance.audio.portaudio import Connect, PortAudio, Stream
from core.config import Config
from core.faults import Faults

log = logging.getLogger(__name__)

_CHECK_S = 0.25
_SEARCH_S = 1.5


class SoundCard:
    def __init__(
        self,
        connections: dict[Role, Connect],
        in_use: Callable[[], bool],
        config: Config,
        faults: Faults,
    ) -> None:
        self._connections = connections
        self._in_use = in_use
        self._config = config
        self._faults = faults
        self._port_audio: PortAudio | None = None
        self._streams: dict[Role, Stream] = {}
        self._last: dict[Role, Device] = {}
        self._wanted: dict[Role, str] = {}
        self._searched_at: float | None = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="sound card", daemon=True)

    @property
    def searched(self) -> bool:
        return self._searched_at is not None

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join(2)

    def _run(self) -> None:
        self._reopen()
        while not self._closing.wait(_CHECK_S):
            if self._needs_reopening():
                self._reopen()
        self._release()

    def _needs_reopening(self) -> bool:
        if self._wanted != self._named() or not all(s.alive for s in self._streams.values()):
            return True
        if len(self._streams) == len(Role):
            return False
        # Searching for one device closes the other for a moment, so it waits for a quiet one.
        due = time.monotonic() - (self._searched_at or 0) > _SEARCH_S
        return due and not (Role.SPEAKER in self._streams and self._in_use())

    def _named(self) -> dict[Role, str]:
        settings = self._config.current
        return {Role.MICROPHONE: settings.MICROPHONE, Role.SPEAKER: settings.SPEAKER}

    def _reopen(self) -> None:
        self._release()
        if self._wanted != self._named():
            self._wanted, self._last = self._named(), {}
        self._port_audio = audio = PortAudio()
        for role in Role:
            devices = candidates(audio.devices, role, self._wanted[role], self._last.get(role))
            if stream := audio.open(devices, role, self._connections[role]):
                if stream.device != self._last.get(role):
                    log.info("Using the %s %r.", role, stream.device.name)
                self._streams[role], self._last[role] = stream, stream.device
                self._faults.clear(role)
            else:
                self._faults.report(role, missing(role, self._wanted[role]))
        self._searched_at = time.monotonic()

    def _release(self) -> None:
        while self._streams:
            self._streams.popitem()[1].close()
        if self._port_audio:
            self._port_audio.close()


def missing(role: Role, wanted: str) -> str:
    if wanted:
        return f"No {role} called {wanted!r} found. Plug it in, or change {role.name}."
    return f"No {role} found. Plug one in; Hearth will pick it up."
