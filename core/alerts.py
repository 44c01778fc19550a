"""What Hearth has to say unasked. Plugins put it here; the voice loop takes it when it is free."""

import threading
from dataclasses import dataclass

from core.event_bus import Event, Events


@dataclass(eq=False)
class Alert:
    text: str
    rings: bool
    unheeded: bool = False
    """It rang for as long as a ring may, and nobody answered."""


class Alerts:
    """An alert that is taken stays first in line until it is dismissed."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: list[Alert] = []
        self._current: Alert | None = None

    def add(self, text: str, *, rings: bool = False) -> Alert:
        alert = Alert(text, rings)
        with self._lock:
            self._waiting.append(alert)
        return alert

    def take(self, *, rings_only: bool = False) -> Alert | None:
        with self._lock:
            due = [alert for alert in self._waiting if alert.rings or not rings_only]
            if self._current is None and due:
                self._current = due[0]
                self._waiting.remove(due[0])
            return self._current

    def holds(self, alert: Alert) -> bool:
        with self._lock:
            return alert is self._current or alert in self._waiting

    def dismiss(self, alert: Alert) -> None:
        with self._lock:
            if alert is self._current:
                self._current = None
            elif alert in self._waiting:
                self._waiting.remove(alert)

    def silence_ring(self) -> None:
        """Dismiss the ring that has been heard, if there is one."""
        if (alert := self._current) and alert.rings:
            self.dismiss(alert)


class FaultAnnouncer:
    """Says a fault once, unless it has cleared by the time Hearth can speak."""

    def __init__(self, alerts: Alerts, parts: tuple[str, ...]) -> None:
        self._alerts = alerts
        self._parts = parts
        self._said: dict[str, Alert] = {}

    def __call__(self, event: Event) -> None:
        part = event.data["part"]
        if event.type == Events.FAULT_CLEARED:
            if alert := self._said.pop(part, None):
                self._alerts.dismiss(alert)
        elif part in self._parts and part not in self._said:
            self._said[part] = self._alerts.add(f"My {part} isn't working.")
