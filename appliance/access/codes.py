"""The code that sets the password. It is a file, so `hearth code` needs no running service."""

import hashlib
import re
import secrets
import time
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel, ValidationError

from core.storage.files import write_json

DIGITS = 8
LASTS_S = 300

_BOOT_ID = Path("/proc/sys/kernel/random/boot_id")


class Code(BaseModel):
    digest: str
    boot: str
    made_at: float
    """By the time since boot: a Pi sets its wall clock at about the time that it says its code."""
    resets: bool
    """It may replace a password. One that was spoken may not."""


class Codes:
    """Only the newest works."""

    def __init__(self, path: Path, uptime: Callable[[], float] | None = None) -> None:
        self._path = path
        self._uptime = uptime or (lambda: time.clock_gettime(time.CLOCK_BOOTTIME))

    def issue(self, *, resets: bool) -> str:
        digits = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
        boot, now = _BOOT_ID.read_text(), self._uptime()
        code = Code(digest=_digest(digits), boot=boot, made_at=now, resets=resets)
        write_json(self._path, code.model_dump())
        return digits

    def seconds_left(self, typed: str, *, resetting: bool = False) -> float:
        """0 for one that is wrong, used or too old."""
        try:
            code = Code.model_validate_json(self._path.read_bytes())
        except (FileNotFoundError, ValidationError):
            return 0
        right = secrets.compare_digest(_digest(re.sub(r"[\s,.-]", "", typed)), code.digest)
        if not right or code.boot != _BOOT_ID.read_text() or (resetting and not code.resets):
            return 0
        return max(code.made_at + LASTS_S - self._uptime(), 0)

    def spend(self) -> None:
        self._path.unlink(missing_ok=True)


def _digest(digits: str) -> str:
    return hashlib.sha256(digits.encode()).hexdigest()
