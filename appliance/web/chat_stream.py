"""A typed turn, sent as it is taken. It goes on if the phone hangs up, so it has a way to stop."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator
from contextlib import suppress

from pydantic import BaseModel, ConfigDict
from sse_starlette import EventSourceResponse
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from appliance.desk import Desk
from appliance.web.chats import shown_turn
from appliance.web.endpoints import Json
from core.chat.chats import Chats
from core.chat.store.view import NoSuchChat
from core.chat.turn import LONGEST_MESSAGE, Turn, checked_message
from core.chat.turns import turn_in
from core.deadline import in_background
from core.errors import NotFound

_LARGEST_BODY = 13 * LONGEST_MESSAGE  # JSON may spend 12 bytes on a character


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str
    chat: str


def chat_stream_routes(desk: Desk, chats: Chats) -> list[Route]:
    under_way: dict[str, Turn] = {}

    def new_turn(message: Message) -> Turn:
        heard = checked_message(message.text)
        try:
            chats.get(message.chat)  # or words meant for a deleted private chat make a plain one
        except NoSuchChat as error:
            raise NotFound(str(error)) from None
        return turn_in(chats.open(message.chat), heard=heard)

    async def start(request: Request) -> EventSourceResponse:
        turn = await run_in_threadpool(new_turn, Message.model_validate_json(await request.body()))
        key, loop = secrets.token_hex(8), asyncio.get_running_loop()
        steps: asyncio.Queue[Json] = asyncio.Queue()

        def send(step: Json) -> None:
            with suppress(RuntimeError):  # the server has just shut down
                loop.call_soon_threadsafe(steps.put_nowait, step)

        def take() -> None:
            try:
                desk.answer(turn)
            finally:
                del under_way[key]
                send({"type": "done", "turn": shown_turn(turn)})

        turn.watcher, under_way[key] = send, turn
        steps.put_nowait({"type": "started", "id": key})
        in_background(take, "turn")
        return EventSourceResponse(_until_done(steps), sep="\n")

    async def stop(request: Request) -> JSONResponse:
        if turn := under_way.get(request.path_params["id"]):
            turn.cancel.cancel()
        return JSONResponse({"stopped": bool(turn)})

    return [
        Route("/api/chat/stream", start, methods=["POST"], max_body_size=_LARGEST_BODY),
        Route("/api/chat/stream/{id}", stop, methods=["DELETE"]),
    ]


async def _until_done(steps: asyncio.Queue[Json]) -> AsyncIterator[str]:
    while True:
        step = await steps.get()
        yield json.dumps(step)
        if step["type"] == "done":
            return
