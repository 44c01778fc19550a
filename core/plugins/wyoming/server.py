"""A Wyoming server, and a request to it that fails in one plain line."""

import socket
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, BinaryIO, cast
from urllib.parse import urlsplit

from wyoming.error import Error
from wyoming.event import Event, Eventable, read_event, write_event
from wyoming.info import Describe, Info

from core.hearth import HearthError, within
from core.plugin_loader import plugin_loader

PATIENCE_S = 4.0
_CONNECT_S = 1.5
_USUAL_PORTS = {"stt": 10300, "tts": 10200}
NAMES = {"stt": "Whisper", "tts": "Piper"}


def settings() -> dict[str, Any]:
    return plugin_loader.get_plugin_settings("wyoming")


@dataclass(frozen=True)
class Server:
    host: str
    port: int

    @classmethod
    def of(cls, kind: str) -> "Server":
        """From its setting: a host, with or without `tcp://` and a port."""
        typed = str(settings().get(f"{kind}_address") or "").strip()
        if not typed:
            raise HearthError(f"Enter the {NAMES[kind]} server's address in the plugin's settings.")
        with suppress(ValueError):
            url = urlsplit(typed if "://" in typed else f"tcp://{typed}")
            if url.hostname and url.hostname.encode("idna") and " " not in url.hostname:
                return cls(url.hostname, url.port or _USUAL_PORTS[kind])
        raise HearthError(
            f"{typed!r} is not an address. Write it as desktop.local:{_USUAL_PORTS[kind]}."
        )

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"The server at {host}:{self.port}"

    def describe(self) -> Info:
        return Info.from_event(self.ask([Describe()], "info")[-1])

    def ask(self, request: Iterable[Eventable], until: str, extra_s: float = 0) -> list[Event]:
        """The answer's events, up to the one of the type `until`."""
        seconds = PATIENCE_S + extra_s
        with self._connect() as line, suppress(ConnectionError):
            try:
                return list(self._exchange(line, request, until, time.monotonic() + seconds))
            except TimeoutError:
                raise HearthError(
                    f"{self} gave no answer in {seconds:.0f} s. Check the port, and its load."
                ) from None
        raise HearthError(f"{self} hung up. Check the port, and its log.")

    def _connect(self) -> socket.socket:
        connect = partial(socket.create_connection, (self.host, self.port), _CONNECT_S)
        try:
            return within(PATIENCE_S, connect)  # its own timeout leaves out the name's lookup
        except socket.gaierror:
            raise HearthError(f"No machine called {self.host} was found.") from None
        except OSError:
            raise HearthError(f"{self} cannot be reached. Check that it is running.") from None

    def _exchange(
        self, line: socket.socket, request: Iterable[Eventable], until: str, deadline: float
    ) -> Iterator[Event]:
        def in_time() -> None:
            line.settimeout(max(deadline - time.monotonic(), 0.001))
            if time.monotonic() > deadline:
                raise TimeoutError

        with line.makefile("rwb") as file:
            for message in request:
                in_time()
                write_event(message.event(), cast(BinaryIO, file))
            while True:
                in_time()
                if not (event := read_event(cast(BinaryIO, file))):
                    raise ConnectionError
                if Error.is_type(event.type):
                    raise HearthError(f"{self} says: {Error.from_event(event).text}")
                yield event
                if event.type == until:
                    return
