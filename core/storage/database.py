"""The one SQLite database, and the numbered migrations that bring it up to date."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import apsw

from core.errors import HearthError

# `PRAGMA user_version` counts those applied. Append to this; never edit one that is released.
MIGRATIONS = (
    """
    CREATE TABLE chats (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE COLLATE NOCASE) STRICT;
    CREATE TABLE turns (
        id INTEGER PRIMARY KEY,
        chat INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
        at REAL NOT NULL,
        heard TEXT NOT NULL,
        reply TEXT NOT NULL,
        route TEXT NOT NULL,
        calls TEXT NOT NULL,
        timings_ms TEXT NOT NULL,
        error TEXT
    ) STRICT;
    CREATE INDEX turns_by_chat ON turns (chat, id);
    """,
)


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        with self._errors_explained():
            self._connection = apsw.Connection(str(path))
            for pragma in ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON"):
                self._connection.execute(f"PRAGMA {pragma}").fetchall()
            self._connection.pragma("foreign_keys", True)
        self._migrate()

    @contextmanager
    def transaction(self) -> Iterator[apsw.Connection]:
        with self._lock, self._errors_explained(), self._connection:
            yield self._connection

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _migrate(self) -> None:
        with self.transaction() as db:
            version = db.pragma("user_version")
            if version > len(MIGRATIONS):
                raise HearthError(f"{self._path} is from a newer Hearth. Upgrade to open it.")
            for number, script in enumerate(MIGRATIONS[version:], version + 1):
                db.execute(script)
                db.pragma("user_version", number)

    @contextmanager
    def _errors_explained(self) -> Iterator[None]:
        try:
            yield
        except apsw.Error as error:
            raise HearthError(f"Can't use the database {self._path}: {error}.") from error
