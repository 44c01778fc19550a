"""What is wrong right now, part by part, each with its fix."""

from collections.abc import Collection

from core.event_bus import EventBus, Events


class Faults:
    def __init__(self, bus: EventBus) -> None:
        self._bus = bus
        self._messages: dict[str, str] = {}

    def current(self) -> dict[str, str]:
        return self._messages.copy()

    def report(self, part: str, message: str) -> None:
        if self._messages.get(part) != message:
            self._messages[part] = message
            self._bus.publish(Events.FAULT, {"part": part, "message": message})

    def clear(self, part: str) -> None:
        if self._messages.pop(part, None):
            self._bus.publish(Events.FAULT_CLEARED, {"part": part})

    def clear_all(self, prefix: str, but: Collection[str] = ()) -> None:
        for part in self.current():
            if part.startswith(prefix) and part not in but:
                self.clear(part)
