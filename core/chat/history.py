"""Stored turns, and the part of them that the model is reminded of."""

import json
from collections.abc import Callable
from typing import Any

from core.chat.calls import Call
from core.chat.turn import Route, Turn
from core.storage.database import Database

Message = dict[str, Any]

# A Pi 4 reads 27 tokens a second, and reads the history again whenever its oldest turn drops out.
REMEMBERED_TURNS = 6
REMEMBERED_CHARACTERS = 2_000


class History:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database = database
        self._clock = clock

    def save(self, turn: Turn) -> None:
        calls = json.dumps([call.stored() for call in turn.calls], default=str)
        row = (self._clock(), turn.heard, turn.reply, turn.route, calls)
        with self._database.transaction() as db:
            db.execute("INSERT OR IGNORE INTO chats (name) VALUES (?)", (turn.chat,))
            db.execute(
                "INSERT INTO turns (at, heard, reply, route, calls, timings_ms, error, chat)"
                " SELECT ?, ?, ?, ?, ?, ?, ?, id FROM chats WHERE name = ?",
                (*row, json.dumps(turn.timings_ms), turn.error, turn.chat),
            )

    def latest(self, count: int, chat: str | None = None) -> list[Turn]:
        """Oldest first, from one chat or from all."""
        with self._database.transaction() as db:
            rows: list[Any] = db.execute(
                "SELECT heard, name, reply, route, calls, timings_ms, error"
                " FROM turns JOIN chats ON chats.id = chat WHERE ?1 IS NULL OR name = ?1"
                " ORDER BY turns.id DESC LIMIT ?2",
                (chat, count),
            ).fetchall()
        return [
            Turn(heard, name, reply, Route(route), _calls(calls), json.loads(timings), error)
            for heard, name, reply, route, calls, timings, error in reversed(rows)
        ]

    def messages(self, chat: str) -> list[Message]:
        """The latest turns that fit, in OpenAI's format. Apologies would only be imitated."""
        messages: list[Message] = []
        room = REMEMBERED_CHARACTERS
        turns = [t for t in self.latest(REMEMBERED_TURNS, chat) if t.reply and not t.error]
        for number, turn in reversed(list(enumerate(turns))):
            room -= len(turn.heard) + len(turn.reply) + sum(len(c.text) for c in turn.calls)
            if room < 0 and messages:
                break
            messages[:0] = _as_messages(turn, number)
        return messages


def _calls(stored: str) -> list[Call]:
    return [Call.from_stored(fields) for fields in json.loads(stored)]


def _as_messages(turn: Turn, number: int) -> list[Message]:
    """Calls are shown too, or the model would learn that saying a thing is done does it."""
    limit = REMEMBERED_CHARACTERS // 2  # the last turn is always kept, however long it was
    messages: list[Message] = [{"role": "user", "content": turn.heard[:limit]}]
    for index, call in enumerate(turn.calls):
        call_id = f"call{number:02}{index:03}"  # Mistral's template wants nine letters or digits
        function = {"name": call.tool, "arguments": json.dumps(call.arguments)}
        request = {"id": call_id, "type": "function", "function": function}
        messages.append({"role": "assistant", "content": "", "tool_calls": [request]})
        messages.append({"role": "tool", "tool_call_id": call_id, "content": call.text[:limit]})
    return [*messages, {"role": "assistant", "content": turn.reply[:limit]}]
