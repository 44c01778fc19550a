"""Prunes the kitchen's history without trusting the clock: a Pi has no battery for it."""

import apsw

from core.config import Config

DAY_S = 86_400
LONGEST_TIME_OFF_S = DAY_S
LONGEST_SILENCE_S = 90 * DAY_S


class Retention:
    """Counts the time that has credibly elapsed. A turn goes once count and clock both say so.

    A clock that goes back, or leaps too far ahead to be believed, adds nothing to the count.
    """

    def __init__(self, db: apsw.Connection, config: Config, now: float) -> None:
        self._config = config
        last = db.execute(
            "SELECT at, elapsed FROM turns"
            " WHERE id = (SELECT max(id) FROM turns WHERE elapsed NOT NULL)"
        )
        at, elapsed = last.get or (now, 0.0)
        self._at = now
        self._elapsed: float = elapsed + _credible(now - at, LONGEST_TIME_OFF_S)

    def prune(self, db: apsw.Connection, now: float) -> float:
        """Delete what is too old. Gives the count, to be stored with the turn being saved."""
        self._elapsed += _credible(now - self._at, LONGEST_SILENCE_S)
        self._at = now
        kept = self._config.current.KITCHEN_HISTORY_DAYS * DAY_S
        db.execute(
            "DELETE FROM turns WHERE elapsed < ? AND abs(at - ?) > ?",
            (self._elapsed - kept, now, kept),
        )
        return self._elapsed


def _credible(seconds: float, most: float) -> float:
    return seconds if 0 <= seconds <= most else 0
