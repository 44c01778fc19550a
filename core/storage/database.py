"""The one SQLite database, brought up to date as it is opened."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import apsw
import sqlite_vec

from core.errors import HearthError
from core.storage.backups import Backups
from core.storage.migrations import MIGRATIONS, folded

_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "secure_delete=ON",
    "foreign_keys=ON",
    "temp_store=MEMORY",  # or rows would pass through files outside the home
)


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._backups = Backups(path.parent / "backups")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        with self._errors_explained():
            self._connection = apsw.Connection(str(path))
            for pragma in _PRAGMAS:
                self._connection.execute(f"PRAGMA {pragma}").fetchall()
            self._connection.create_scalar_function("folded", lambda *row: folded(str(row[0])))
            self._connection.enable_load_extension(True)
            self._connection.load_extension(sqlite_vec.loadable_path())
            self._connection.enable_load_extension(False)
            self._migrate()

    @contextmanager
    def transaction(self) -> Iterator[apsw.Connection]:
        with self._lock, self._errors_explained(), self._connection:
            yield self._connection

    def back_up(self, name: str) -> None:
        with self._lock, self._errors_explained():
            self._backups.take(self._connection, name)

    def scrub_backups(self, remove: Callable[[apsw.Connection], None]) -> None:
        """Call this inside a transaction, so that no backup is taken meanwhile."""
        self._backups.scrub(remove)

    def wipe(self) -> None:
        """Leave nothing in the file or its log but the rows as they are now."""
        with self._lock, self._errors_explained():
            # `secure_delete` misses the copies that a row leaves as it moves between pages.
            self._connection.execute("VACUUM")
            self._connection.wal_checkpoint(mode=apsw.SQLITE_CHECKPOINT_TRUNCATE)

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _migrate(self) -> None:
        version = self._connection.pragma("user_version")
        if version > len(MIGRATIONS):
            raise HearthError(f"{self._path} is from a newer Hearth. Upgrade to open it.")
        if 0 < version < len(MIGRATIONS):
            self.back_up(f"before-migration-{version + 1}")
        with self.transaction() as db:
            for number, script in enumerate(MIGRATIONS[version:], version + 1):
                db.execute(script)
                db.pragma("user_version", number)

    @contextmanager
    def _errors_explained(self) -> Iterator[None]:
        try:
            yield
        except apsw.Error as error:
            raise HearthError(f"Can't use the database {self._path}: {error}.") from error
