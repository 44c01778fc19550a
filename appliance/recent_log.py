"""The log's latest lines, in memory, for an owner who has no terminal."""

import logging
from collections import deque
from collections.abc import Callable
from typing import TypedDict

MOST_LINES = 300
_LONGEST_LINE = 4000


class Line(TypedDict):
    at: float
    level: str
    text: str


class RecentLog(logging.Handler):
    def __init__(self, redact: Callable[[str], str]) -> None:
        super().__init__()
        self._redact = redact
        self._lines: deque[Line] = deque(maxlen=MOST_LINES)

    def emit(self, record: logging.LogRecord) -> None:
        try:
            text = self._redact(self.format(record))
        except Exception:  # noqa: BLE001 (as in every handler: a bad format must not fail its caller)
            self.handleError(record)
            return
        if len(text) > _LONGEST_LINE:  # a traceback says most at its two ends
            text = f"{text[: _LONGEST_LINE // 2]}\n…\n{text[-_LONGEST_LINE // 2 :]}"
        text = text.encode(errors="replace").decode()  # a file's name may not be Unicode
        self._lines.append({"at": record.created, "level": record.levelname.lower(), "text": text})

    def lines(self) -> list[Line]:
        """Oldest first."""
        return list(self._lines.copy())
