"""What is wrong right now, part by part, each with its fix."""

from collections.abc import Callable, Collection

from core.chat.turn import current_turn
from core.event_bus import EventBus, Events


class Faults:
    def __init__(self, bus: EventBus) -> None:
        self._bus = bus
        self._messages: dict[str, str] = {}
        self._chats: dict[str, str | None] = {}
        """The ordinary chat in whose turn each arose, and whose words its message may quote."""

    def current(self) -> dict[str, str]:
        return self._messages.copy()

    def report(self, part: str, message: str) -> None:
        turn = current_turn.get()
        self._show(part, message, turn.chat if turn and not turn.private else None)

    def withhold(self, is_private: Callable[[str], bool]) -> None:
        """Take the details out of those that arose in a chat that has since become private."""
        for part, chat in self._chats.copy().items():
            if chat and is_private(chat):
                self._show(part, f"{part[:1].upper()}{part[1:]} failed in a private chat.", None)

    def clear(self, part: str) -> None:
        self._chats.pop(part, None)
        if self._messages.pop(part, None) is not None:
            self._bus.publish(Events.FAULT_CLEARED, {"part": part})

    def clear_all(self, prefix: str, but: Collection[str] = ()) -> None:
        for part in self.current():
            if part.startswith(prefix) and part not in but:
                self.clear(part)

    def _show(self, part: str, message: str, chat: str | None) -> None:
        if self._messages.get(part) != message:
            self._messages[part], self._chats[part] = message, chat
            self._bus.publish(Events.FAULT, {"part": part, "message": message})
