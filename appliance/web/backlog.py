"""What other threads have for one client's stream."""

import asyncio
from contextlib import suppress
from typing import Generic, TypeVar

T = TypeVar("T")


class Backlog(Generic[T]):
    """Made on the server's loop. A client that stops reading loses items, not Hearth its memory."""

    def __init__(self, most: int) -> None:
        self._loop = asyncio.get_running_loop()
        self._waiting: asyncio.Queue[T] = asyncio.Queue(most)

    def keep(self, item: T) -> None:
        with suppress(asyncio.QueueFull):
            self._waiting.put_nowait(item)

    def hand_over(self, item: T) -> None:
        """`keep`, from any thread."""
        with suppress(RuntimeError):  # the server has just shut down
            self._loop.call_soon_threadsafe(self.keep, item)

    async def take(self) -> T:
        return await self._waiting.get()
