"""Makes an archive of the home, whether Hearth is running or not."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from appliance.backup import envelope
from appliance.backup.contents import DATABASE_SUFFIXES, contents, fingerprint
from appliance.backup.withholding import Rules, secrets_in, without
from appliance.home import Home
from core.chat.store.vault import checked_passphrase
from core.errors import HearthError
from core.storage import archive, copies
from core.storage.archive import DATABASE, Manifest
from core.storage.backups import Backups, copying
from core.storage.files import replacing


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
                if (database or name != DATABASE) and _copy(home.user / name, folder / name, name):
                    taken = not rules or _withhold(folder / name, name, rules, manifest.withheld)
                    (manifest.files if taken else manifest.left_out).append(name)
            yield manifest, folder
    except OSError as error:
        raise HearthError(f"Can't make a backup in {home.backups}: {error.strerror}.") from error


def _copy(path: Path, copy: Path, name: str) -> bool:
    """False if it has just been deleted."""
    copy.parent.mkdir(parents=True, exist_ok=True)
    try:
        if name == DATABASE:
            copies.snapshot(path, copy)
        elif not (path.suffix in DATABASE_SUFFIXES and copies.snapshot_foreign(path, copy)):
            shutil.copy(path, copy)
    except FileNotFoundError:
        return False
    return True


def _withhold(copy: Path, name: str, rules: Rules, withheld: list[str]) -> bool:
    """False if the file is damaged, so that there is no telling what it holds."""
    if rule := rules.of(name):
        try:
            value = json.loads(copy.read_bytes())
            if found := sorted(set(secrets_in(value, rule))):
                copy.write_text(json.dumps(without(value, rule), indent=2) + "\n")
                withheld += [f"{name}: {key}" for key in found]
        except (ValueError, RecursionError):
            return False
    return True
