"""Hanging up on a server from another thread.

Closing an HTTP response does not wake a thread that is blocked reading it, and the server
goes on computing until it sees the connection drop. Shutting the socket down does both.
"""

import contextlib
import socket
import struct
import threading
from collections.abc import Callable, Generator, Iterator
from typing import Any

from core.llm.providers.base import Event

# A server that has filled our buffer would not notice a polite close for up to a minute.
_RESET_ON_CLOSE = struct.pack("ii", 1, 0)


class Line:
    """The connection that one request is using."""

    def __init__(self) -> None:
        self.hung_up = False
        self.lets_it_load = False
        """A hang-up then waits until the answer begins. Ollama drops a model that it is loading,
        or a prompt that it is reading, when its caller goes: a slow one would never be ready."""
        self._awaits_answer = False
        self._socket: socket.socket | None = None
        self._lock = threading.Lock()

    def trace(self, step: str, details: dict[str, Any]) -> None:
        """For httpx's `trace` extension, the only way to the socket before the headers come."""
        if step.endswith("connect_tcp.complete"):
            self.release()
            with self._lock:
                # A copy, because TLS detaches the original.
                self._socket = details["return_value"].get_extra_info("socket").dup()
        elif step.endswith("send_request_body.started"):
            self._awaits_answer = True
        elif step.endswith("receive_response_headers.complete"):
            self._awaits_answer = False
        if self.hung_up:
            self.hang_up()

    def hang_up(self) -> None:
        with self._lock, contextlib.suppress(OSError):
            self.hung_up = True
            if self._socket and not (self.lets_it_load and self._awaits_answer):
                self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
                self._socket.shutdown(socket.SHUT_RDWR)

    def release(self) -> None:
        with self._lock:
            if self._socket:
                self._socket.close()
            self._socket, self._awaits_answer = None, False


class LiveStream(Iterator[Event]):
    """A provider's events, with the line on which they arrive."""

    def __init__(self, events: Callable[[Line], Generator[Event]]) -> None:
        self.line = Line()
        self._events = events(self.line)

    def __next__(self) -> Event:
        return next(self._events)

    def close(self) -> None:
        self._events.close()
