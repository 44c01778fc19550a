"""Stored turns, and the part of them that the model is reminded of."""

import json
from collections.abc import Callable
from typing import Any

from core.base.calls import RISK, Call, Reply
from core.base.turn import KITCHEN, Turn
from core.base.turn_result import Route, TurnResult
from core.chats.store.chat_list import ChatList
from core.chats.store.cipher import PLAIN
from core.chats.store.retention import Retention
from core.language.addresses import without_addresses
from core.settings.config import Config

Message = dict[str, Any]

# A Pi 4 reads 27 tokens a second, and reads the history again whenever its oldest turn drops out.
REMEMBERED_TURNS = 6
REMEMBERED_CHARACTERS = 2_000
KITCHEN_FORGETS_AFTER_S = 600
_ALL = -1  # as SQLite's LIMIT


class History:
    def __init__(self, chat_list: ChatList, config: Config, clock: Callable[[], float]) -> None:
        self._chat_list = chat_list
        self._clock = clock
        with chat_list.transaction() as db:
            self._retention = Retention(db, config, chat_list.stopwatch)

    def save(self, turn: Turn) -> None:
        """Store `turn` in its chat as that is now, and note in its result where and when.

        If the chat has been deleted or hidden meanwhile, nothing is stored, and the turn
        counts as private from here on.
        """
        with self._chat_list.transaction() as db:
            entry = self._chat_list.view.follow(turn.chat)
            if entry is None or (turn.private and not entry.private):
                turn.control.make_private()
                return
            result, at = turn.result, self._clock()
            result.chat, result.at = entry.name, at
            if entry.private:
                turn.control.make_private()
                if turn.request.spoken:  # these begin at a wake word, without `Chats.open`
                    self._chat_list.touch()
            elapsed = self._retention.prune(db, at) if entry.name == KITCHEN else None
            db.execute(
                "INSERT INTO turns (chat, at, elapsed, body) VALUES (?, ?, ?, ?)",
                (entry.id, at, elapsed, entry.cipher.pack(entry.id, _stored(result))),
            )

    def retract(self, turn: Turn) -> None:
        """Forget a turn, if it was stored."""
        with self._chat_list.transaction() as db:
            if entry := self._chat_list.view.follow(turn.chat):
                db.execute(
                    "DELETE FROM turns WHERE id ="
                    " (SELECT max(id) FROM turns WHERE chat = ? AND at = ?)",
                    (entry.id, turn.result.at),
                )

    def latest(self, count: int, chat: str | None = None) -> list[TurnResult]:
        """Oldest first, from one chat or from all that are not private. A hidden one has none."""
        rows: list[Any]
        with self._chat_list.transaction() as db:
            if chat is None:
                rows = db.execute(
                    "SELECT chat, name, at, turns.body FROM turns CROSS JOIN chats"
                    " WHERE chats.id = chat AND name NOT NULL ORDER BY turns.id DESC LIMIT ?",
                    (count,),
                ).fetchall()
                cipher = PLAIN
            elif entry := self._chat_list.view.follow(chat):
                rows = db.execute(
                    "SELECT chat, ?, at, body FROM turns WHERE chat = ? ORDER BY id DESC LIMIT ?",
                    (entry.name, entry.id, count),
                ).fetchall()
                cipher = entry.cipher
            else:
                return []
        return [
            _turn(cipher.unpack(chat_id, body), name, at)
            for chat_id, name, at, body in reversed(rows)
        ]

    def transcript(self, chat: str) -> list[Message]:
        """All that was said in the chat, as `{role, content}`."""
        return [
            {"role": role, "content": content}
            for turn in self.latest(_ALL, chat)
            for role, content in (("user", turn.heard), ("assistant", turn.reply))
            if content
        ]

    def messages(self, chat: str) -> list[Message]:
        """The latest turns that fit, in OpenAI's format. Apologies would only be imitated."""
        messages: list[Message] = []
        room = REMEMBERED_CHARACTERS
        turns = [t for t in self._in_context(chat) if t.reply and not t.error]
        turns = [t for t in turns if not (any(call.quotes for call in t.calls) or _is_risky(t))]
        for number, turn in reversed(list(enumerate(turns))):
            room -= len(turn.heard) + len(turn.reply) + sum(len(c.text) for c in turn.calls)
            if room < 0 and messages:
                break
            messages[:0] = _as_messages(turn, number)
        return messages

    def _in_context(self, chat: str) -> list[TurnResult]:
        """Whoever next speaks in the kitchen, after a quiet spell, is starting afresh."""
        turns = self.latest(REMEMBERED_TURNS, chat)
        later = self._clock()
        for index, turn in reversed(list(enumerate(turns))):
            at = turn.at or 0
            if turn.chat == KITCHEN and abs(later - at) >= KITCHEN_FORGETS_AFTER_S:
                return turns[index + 1 :]
            later = at
        return turns


def _is_risky(turn: TurnResult) -> bool:
    """Shown a question that Hearth would not guess at, a model answers it at the next chance."""
    return turn.own_reply is not None and turn.own_reply.topic == RISK


def _stored(turn: TurnResult) -> dict[str, Any]:
    calls = json.dumps([call.stored() for call in turn.calls], default=str)
    return {
        "heard": turn.heard,
        "reply": turn.reply,
        "route": turn.route,
        "calls": json.loads(calls),  # a plugin may have left anything among the arguments
        "timings_ms": turn.timings_ms,
        "error": turn.error,
    } | ({"own_reply": {"text": str(own), **vars(own)}} if (own := turn.own_reply) else {})


def _turn(stored: dict[str, Any], chat: str, at: float) -> TurnResult:
    calls = [Call.from_stored(fields) for fields in stored["calls"]]
    fields: dict[str, Any] = stored | {"route": Route(stored["route"]), "calls": calls}
    if "own_reply" in stored:
        fields["own_reply"] = Reply(**stored["own_reply"])
    return TurnResult(chat=chat, at=at, **fields)


def _as_messages(turn: TurnResult, number: int) -> list[Message]:
    """Calls are shown too, or the model would learn that saying a thing is done does it."""
    messages: list[Message] = [{"role": "user", "content": _shown(turn.heard)}]
    for index, call in enumerate(turn.calls):
        call_id = f"call{number:02}{index:03}"  # Mistral's template wants nine letters or digits
        function = {"name": call.tool, "arguments": json.dumps(_hidden(call.arguments))}
        request = {"id": call_id, "type": "function", "function": function}
        messages.append({"role": "assistant", "content": "", "tool_calls": [request]})
        messages.append({"role": "tool", "tool_call_id": call_id, "content": _shown(call.text)})
    return [*messages, {"role": "assistant", "content": _shown(turn.reply)}]


def _shown(text: str) -> str:
    """An address that was given in a chat may have been stored since, and a model sees none."""
    return without_addresses(text)[: REMEMBERED_CHARACTERS // 2]  # however long the last turn was


def _hidden(value: Any) -> Any:
    match value:
        case dict():
            return {key: _hidden(item) for key, item in value.items()}
        case list():
            return [_hidden(item) for item in value]
    return without_addresses(value) if isinstance(value, str) else value
