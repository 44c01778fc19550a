"""Whole copies of the database, kept beside it as `backups/*.db`."""

import os
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import apsw

from core.errors import HearthError


class Backups:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._draft = folder / ".draft"

    def take(self, source: apsw.Connection, name: str) -> None:
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            self._drop_draft()
            self._draft.touch(mode=0o600)
            source.execute("VACUUM INTO ?", (str(self._draft),))
            _sync(self._draft)
            self._draft.replace(self._folder / f"{name}.db")
            _sync(self._folder)
        except OSError as error:
            raise HearthError(f"Can't write to {self._folder}: {error.strerror}.") from error

    def scrub(self, remove: Callable[[apsw.Connection], None]) -> None:
        """Have `remove` delete rows from each copy, and leave no trace of them in its file."""
        self._drop_draft()
        for path in sorted(self._folder.glob("*.db")):
            try:
                with closing(apsw.Connection(str(path), apsw.SQLITE_OPEN_READWRITE)) as copy:
                    for pragma in ("journal_mode=DELETE", "foreign_keys=ON", "temp_store=MEMORY"):
                        copy.execute(f"PRAGMA {pragma}").fetchall()
                    with copy:
                        remove(copy)
                    copy.execute("VACUUM")
            except apsw.Error as error:
                advice = "Move it off the device or delete it, and try again."
                raise HearthError(f"Can't change the backup {path}: {error}. {advice}") from error

    def _drop_draft(self) -> None:
        """A power cut may have left half a copy, and its journal."""
        for path in self._folder.glob(f"{self._draft.name}*"):
            path.unlink()


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
