"""How often one caller may do one thing."""

import math
from collections.abc import Callable, Hashable

from starlette.exceptions import HTTPException


class RateLimit:
    """For the server's loop alone, so it needs no lock."""

    def __init__(self, clock: Callable[[], float], window_s: float = 60) -> None:
        self._clock = clock
        self._window_s = window_s
        self._recent: dict[Hashable, list[float]] = {}

    def count(self, who: Hashable, most: int) -> None:
        if wait := self.wait(who, most):
            detail = f"That is more than {most} requests in a minute. Try again in {wait} s."
            raise HTTPException(429, detail, {"Retry-After": str(wait)})
        self.add(who)

    def wait(self, who: Hashable, most: int) -> int:
        """The seconds until there is room for one more."""
        now = self._clock()
        self._recent = {
            other: within
            for other, times in self._recent.items()
            if (within := [time for time in times if 0 <= now - time < self._window_s])
        }
        times = self._recent.get(who, [])
        return math.ceil(times[0] + self._window_s - now) if len(times) >= most else 0

    def add(self, who: Hashable) -> None:
        self._recent.setdefault(who, []).append(self._clock())

    def take_back(self, who: Hashable) -> None:
        del self._recent.get(who, [])[-1:]


class Guesses:
    """Wrong tries at a secret. An address is easily changed, so all of them share a limit too."""

    _EVERYONE = object()

    def __init__(self, clock: Callable[[], float]) -> None:
        self._minute, self._hour = RateLimit(clock), RateLimit(clock, 3600)

    def count(self, address: Hashable) -> None:
        limits = self._limits(address)
        if wait := max(limit.wait(who, most) for limit, who, most in limits):
            when = f"{wait} s" if wait <= 60 else f"{math.ceil(wait / 60)} minutes"
            detail = f"Too many wrong tries. Try again in {when}."
            raise HTTPException(429, detail, {"Retry-After": str(wait)})
        for limit, who, _ in limits:
            limit.add(who)

    def was_right(self, address: Hashable) -> None:
        for limit, who, _ in self._limits(address):
            limit.take_back(who)

    def _limits(self, address: Hashable) -> list[tuple[RateLimit, Hashable, int]]:
        return [
            (self._minute, address, 5),
            (self._hour, address, 30),
            (self._minute, self._EVERYONE, 20),
        ]
