"""Makes an archive of the home, whether Hearth is running or not."""

import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from subprocess import TimeoutExpired
from tempfile import TemporaryFile
from typing import BinaryIO

from appliance.backup import envelope
from appliance.backup.contents import DATABASE_SUFFIXES, contents, fingerprint
from appliance.backup.withholding import Rules, Unreadable, parsed, withhold
from appliance.home import Home
from core.chat.store.vault import checked_passphrase
from core.errors import HearthError
from core.storage import archive, copies
from core.storage.archive import DATABASE, Manifest
from core.storage.backups import Backups, copying
from core.storage.files import replacing

log = logging.getLogger(__name__)


def back_up(home: Home, passphrase: str | None = None) -> BinaryIO:
    """The archive, in a file with no name. Only one with a passphrase holds keys."""
    if passphrase is not None:
        checked_passphrase(passphrase)
    with copying, _gathered(home, secrets=passphrase is not None) as (manifest, folder):
        result = TemporaryFile(dir=folder)  # noqa: SIM115 (the caller closes it)
        try:
            if passphrase is None:
                archive.pack(manifest, folder, result)
            else:
                with TemporaryFile(dir=folder) as plain:
                    archive.pack(manifest, folder, plain)
                    envelope.seal(plain, result, passphrase)
            result.seek(0)
        except BaseException:
            result.close()
            raise
        return result


def keep(home: Home, kind: str, most: int, now: datetime, *, database: bool = True) -> Path:
    """Add an archive to those on the device, and only then drop the oldest of its kind."""
    backups = Backups(home.backups)
    with copying, _gathered(home, database=database) as (manifest, folder):
        manifest.created = now
        with replacing(path := backups.next_name(kind)) as file:
            archive.pack(manifest, folder, file)
        for old in backups.of_kind(kind)[most:]:
            backups.delete(old)
    return path


def left_out(home: Home, *, secrets: bool = False) -> list[str]:
    """The files that a backup would not take, other than keys."""
    found, rules = contents(home.user), Rules(home.user)
    for name in found.data:
        if not secrets and rules.of(name):
            try:
                parsed(home.user / name)
            except (Unreadable, PermissionError):
                found.left_out.append(name)
            except FileNotFoundError:
                continue
    return found.left_out


def file_name(now: datetime) -> str:
    return f"hearth-{now:%Y-%m-%d-%H%M%S}{archive.SUFFIX}"


@contextmanager
def _gathered(
    home: Home, *, secrets: bool = False, database: bool = True
) -> Iterator[tuple[Manifest, Path]]:
    """Copies first and compresses later, so that the files are as near one moment as can be."""
    found, rules = contents(home.user), None if secrets else Rules(home.user)
    manifest = Manifest(
        created=datetime.now(UTC).replace(microsecond=0),
        files=[],
        secrets=secrets,
        withheld=[] if secrets else found.keys,
        left_out=found.left_out,
        fingerprint=fingerprint(home.user, found.data),
    )
    names = [*found.data, *found.keys] if secrets else found.data
    try:
        with Backups(home.backups).workspace() as folder:
            # The database goes first: whatever its last turn confirmed is in the files by then.
            for name in sorted(names, key=lambda name: name != DATABASE):
                try:
                    if (database or name != DATABASE) and _copy(home.user, folder, name):
                        if rules and (rule := rules.of(name)):
                            keys = withhold(folder / name, rule)
                            manifest.withheld += [f"{name}: {key}" for key in keys]
                        manifest.files.append(name)
                except (Unreadable, TimeoutExpired, PermissionError):
                    log.warning("The backup leaves out %s, which could not be read.", name)
                    manifest.left_out.append(name)
            yield manifest, folder
    except OSError as error:
        raise HearthError(f"Can't make a backup in {home.backups}: {error.strerror}.") from error


def _copy(user: Path, folder: Path, name: str) -> bool:
    """False if it has just been deleted."""
    path, copy = user / name, folder / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    try:
        if name == DATABASE:
            copies.snapshot(path, copy)
        elif not (path.suffix in DATABASE_SUFFIXES and copies.snapshot_foreign(path, copy)):
            shutil.copy(path, copy)
    except FileNotFoundError:
        return False
    return True
