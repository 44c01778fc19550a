"""Keeps a crowd of requests from taking the GIL away from hearing and speaking."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from starlette.types import ASGIApp, Message, Receive, Scope, Send

ONE_BROWSER = 6  # the connections that it opens
_LONGEST_HOLD_S = 0.1  # a request that takes longer is likely waiting for something
_REST_PER_WORK = 9


class Paced:
    """Requests begin one at a time. While Hearth is `busy`, a crowd gets a tenth of the time."""

    def __init__(self, app: ASGIApp, busy: Callable[[], bool]) -> None:
        self._app = app
        self._busy = busy
        self._line = asyncio.Lock()
        self._waiting = 0
        self._holders: set[asyncio.Task[None]] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._waiting += 1
        try:
            await self._line.acquire()
        finally:
            self._waiting -= 1
        answered = asyncio.Event()
        self._holders.add(holder := asyncio.create_task(self._hold_the_line(answered)))
        holder.add_done_callback(self._holders.discard)

        async def noting(message: Message) -> None:
            await send(message)
            if message["type"] == "http.response.body":
                answered.set()

        try:
            await self._app(scope, receive, noting)
        finally:
            answered.set()

    async def _hold_the_line(self, answered: asyncio.Event) -> None:
        began = time.monotonic()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_HOLD_S):
                    await answered.wait()
            if self._waiting > ONE_BROWSER and self._busy():
                await asyncio.sleep(_REST_PER_WORK * min(time.monotonic() - began, _LONGEST_HOLD_S))
        finally:
            self._line.release()
