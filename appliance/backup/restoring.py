"""Checks an archive and lays it out beside the data. All that can be refused is refused here."""

import json
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, BinaryIO

from appliance.backup import envelope
from appliance.backup.contents import contents, is_data
from appliance.backup.swap import FILES, PLAN, Plan, differs
from appliance.backup.taking import keep
from appliance.backup.withholding import Rules, refilled, secrets_in
from appliance.home import Home
from core.errors import HearthError
from core.storage import archive, copies
from core.storage.archive import DATABASE, Manifest
from core.storage.backups import BEFORE_RESTORE, Backups, copying
from core.storage.files import keep_damaged, sync, write_json
from core.storage.migrations import MIGRATIONS

KEPT_BEFORE_RESTORES = 3
# A device makes these for itself, so their absence is nothing that the owner must mend.
_MADE_AFRESH = ("api_key", "certificate.pem", "plugin_signing_key.pem")


@dataclass(frozen=True)
class Outcome:
    previous: str
    """The name of the backup that undoes this."""
    missing: list[str]
    """Keys and files that neither the archive nor the device has."""
    new_certificate: bool
    """A browser may then refuse the page until it is loaded afresh."""


def stage(home: Home, file: BinaryIO, passphrase: str | None = None) -> Outcome:
    """The restore is certain once this returns, and done at the next claim on the home."""
    try:
        with copying, Backups(home.backups).workspace() as workspace:
            if home.restoring.exists():
                raise HearthError("A restore is under way. Wait for Hearth to start again.")
            folder = workspace / "staged"
            (folder / FILES).mkdir(parents=True)
            manifest, whole = _unpack(file, folder / FILES, passphrase)
            _check(manifest, folder / FILES)
            plan = Plan(kept=[*manifest.files, *manifest.left_out], whole=whole)
            if whole and not manifest.secrets:
                plan.kept += _refill(home, manifest, folder / FILES)
            missing = _missing(home, manifest, folder / FILES)
            certificates = (home.certificate, home.own_certificate)
            renewed = any(differs(folder / FILES / file.name, file) for file in certificates)
            previous = _keep_what_is_there(home, plan, manifest.files)
            write_json(folder / PLAN, plan.model_dump())
            for path in folder.rglob("*"):
                sync(path)
            folder.rename(home.restoring)
            sync(home.user)
    except OSError as error:
        raise HearthError(f"Can't restore: {error.strerror}. Nothing has changed.") from error
    return Outcome(previous.name, missing, renewed)


def _unpack(file: BinaryIO, folder: Path, passphrase: str | None) -> tuple[Manifest, bool]:
    """With whether it stands for the whole home. The copy from before a migration does not."""
    if envelope.is_sealed(file):
        with TemporaryFile(dir=folder) as plain:
            envelope.unseal(file, plain, passphrase)
            return archive.unpack(plain, folder), True
    file.seek(0)
    if file.read(len(copies.MAGIC)) != copies.MAGIC:
        return archive.unpack(file, folder), True
    file.seek(0)
    (folder / DATABASE).touch(0o600)
    with (folder / DATABASE).open("wb") as copy:
        shutil.copyfileobj(file, copy)
    if not copies.is_hearths(folder / DATABASE):
        raise archive.Refused("That is not a Hearth backup, or it is damaged.")
    return Manifest(created=datetime.now(UTC), files=[DATABASE]), False


def _check(manifest: Manifest, folder: Path) -> None:
    if not all(map(is_data, manifest.files)):
        raise archive.damaged("it lists a file that no backup holds")
    try:
        if DATABASE in manifest.files and copies.examine(folder / DATABASE) > len(MIGRATIONS):
            raise archive.newer()
    except copies.DamagedDatabase as error:
        raise archive.damaged("its database is corrupt") from error


def _refill(home: Home, manifest: Manifest, folder: Path) -> list[str]:
    """Put the device's keys into the restored files. Gives the names of those that got any."""
    rules, filled = Rules(home.user), []
    for name in contents(home.user).data:
        if name not in manifest.left_out and (rule := rules.of(name)):
            restored = _json(folder / name, {})
            if (value := refilled(restored, _json(home.user / name), rule)) != restored:
                write_json(folder / name, value)
                filled.append(name)
    return filled


def _missing(home: Home, manifest: Manifest, folder: Path) -> list[str]:
    rules = Rules(home.user)

    def is_here(entry: str) -> bool:
        name, _, key = entry.partition(": ")
        if not key:
            return name in _MADE_AFRESH or (home.user / name).exists()
        rule = rules.of(name)
        return bool(rule and key in secrets_in(_json(folder / name), rule))

    return [entry for entry in (*manifest.withheld, *manifest.left_out) if not is_here(entry)]


def _keep_what_is_there(home: Home, plan: Plan, replaced: list[str]) -> Path:
    now = datetime.now(UTC).replace(microsecond=0)
    try:
        previous = keep(home, BEFORE_RESTORE, KEPT_BEFORE_RESTORES, now)
    except copies.DamagedDatabase:
        plan.database_is_damaged = True
        previous = keep(home, BEFORE_RESTORE, KEPT_BEFORE_RESTORES, now, database=False)
    for name in archive.manifest_of(previous).left_out:
        if name.endswith(".json") or name in replaced:
            with suppress(OSError):  # it is a link, or not ours to read, and so stays as it is
                keep_damaged(home.user / name)
    return previous


def _json(path: Path, otherwise: Any = None) -> Any:
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return otherwise
