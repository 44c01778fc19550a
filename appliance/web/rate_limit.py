"""How often one caller may do one thing."""

import math
from collections.abc import Callable, Hashable

from starlette.exceptions import HTTPException

_WINDOW_S = 60


class RateLimit:
    """For the server's loop alone, so it needs no lock."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._recent: dict[Hashable, list[float]] = {}

    def count(self, who: Hashable, most: int) -> None:
        now = self._clock()
        self._recent = {
            other: within
            for other, times in self._recent.items()
            if (within := [time for time in times if 0 <= now - time < _WINDOW_S])
        }
        times = self._recent.setdefault(who, [])
        if len(times) >= most:
            wait = math.ceil(times[0] + _WINDOW_S - now)
            detail = f"That is more than {most} requests in a minute. Try again in {wait} s."
            raise HTTPException(429, detail, {"Retry-After": str(wait)})
        times.append(now)
