"""Routes that tell how Hearth is: now, and as it changes."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import asdict

from sse_starlette import EventSourceResponse
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from appliance.state import State
from core.event_bus import Event, EventBus, Events
from core.faults import Faults

_BACKLOG = 256  # a client that stops reading loses events, not Hearth its memory


def status_routes(state: Callable[[], State], faults: Faults, *buses: EventBus) -> list[Route]:
    async def health(request: Request) -> JSONResponse:
        now = state()
        return JSONResponse({"ok": now not in (State.STARTING, State.FAULT), "state": now})

    async def current_faults(request: Request) -> JSONResponse:
        found = [{"part": part, "message": text} for part, text in faults.current().items()]
        return JSONResponse({"faults": found})

    async def stream() -> AsyncIterator[str]:
        loop = asyncio.get_running_loop()
        waiting: asyncio.Queue[Event] = asyncio.Queue(_BACKLOG)

        def keep(event: Event) -> None:
            with suppress(asyncio.QueueFull):
                waiting.put_nowait(event)

        def hand_over(event: Event) -> None:
            with suppress(RuntimeError):  # the server has just shut down
                loop.call_soon_threadsafe(keep, event)

        for bus in buses:
            bus.subscribe(hand_over)
        try:
            keep(Event(Events.STATE, {"state": state()}))
            while True:
                yield json.dumps(asdict(await waiting.get()))
        finally:
            for bus in buses:
                bus.unsubscribe(hand_over)

    async def events(request: Request) -> EventSourceResponse:
        return EventSourceResponse(stream(), sep="\n")

    return [
        Route("/api/health", health),
        Route("/api/faults", current_faults),
        Route("/api/events", events),
    ]
