"""Puts a staged restore in place. Each step can be done again, so a power cut only delays it."""

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from appliance.backup.contents import DATABASE_SUFFIXES, contents
from appliance.home import Home
from core.storage.archive import DATABASE
from core.storage.backups import DAMAGED, Backups, log_of
from core.storage.files import delete, make_folder, read_as, sync

FILES, PLAN = "files", "plan.json"


class Plan(BaseModel):
    kept: list[str]
    """The owner's other files go, but for keys."""
    whole: bool
    """Without this, no file goes."""
    database_is_damaged: bool = False


def finish_restoring(home: Home) -> None:
    """The home must be claimed, and its database closed."""
    if not home.restoring.exists():
        return
    staged = home.restoring / FILES
    if (home.restoring / PLAN).exists():
        plan = read_as(Plan, home.restoring / PLAN)
        if (staged / DATABASE).exists():
            replace_database(home, staged / DATABASE, set_aside=plan.database_is_damaged)
        elif plan.whole and DATABASE not in plan.kept:
            replace_database(home, None, set_aside=plan.database_is_damaged)
        if differs(staged / home.password.name, home.password):
            home.logins.unlink(missing_ok=True)  # as at any change of the password
        if plan.whole:
            _clear(home.user, set(plan.kept))
        for file in [path for path in staged.rglob("*") if path.is_file()]:
            _place(file, home.user, file.relative_to(staged))
        # Before the rest of the folder goes, or half of it might be taken for the whole.
        (home.restoring / PLAN).unlink()
        sync(home.restoring)
    delete(home.restoring)
    sync(home.user)


def replace_database(home: Home, new: Path | None, *, set_aside: bool) -> None:
    path = home.database
    if set_aside and path.exists():
        backups = Backups(home.backups)
        if not any(map(path.samefile, backups.of_kind(DAMAGED))):
            kept = backups.next_name(DAMAGED, ".db")
            kept.hardlink_to(path)
            if log_of(path).exists():
                log_of(path).replace(log_of(kept))
            sync(backups.folder)
    _drop_logs(path)
    if new:
        new.replace(path)
    else:
        path.unlink(missing_ok=True)
    sync(home.user)


def differs(new: Path, old: Path) -> bool:
    return new.exists() and not (old.exists() and old.read_bytes() == new.read_bytes())


def _clear(user: Path, kept: set[str]) -> None:
    plugins = {name.split("/")[1] for name in kept if name.startswith("plugins/")}
    for folder in user.glob("plugins/[!.]*/"):
        if folder.name not in plugins and not folder.is_symlink():  # as if it were removed
            previous = user / "previous_plugins" / folder.name
            make_folder(previous.parent)
            delete(previous)
            folder.rename(previous)
            sync(folder.parent)
    for name in set(contents(user).data) - kept:
        path = user / name
        _drop_logs(path)
        path.unlink()
        sync(path.parent)
        with suppress(OSError):
            path.parent.rmdir()  # if that was its last file


def _place(file: Path, user: Path, name: Path) -> None:
    for folder in reversed(name.parents[:-1]):
        if (user / folder).is_symlink() or (user / folder).is_file():
            (user / folder).unlink()
        make_folder(user / folder)
    if (user / name).is_dir():
        delete(user / name)
    _drop_logs(user / name)
    file.replace(user / name)
    sync((user / name).parent)


def _drop_logs(path: Path) -> None:
    """SQLite's, which would wreck any other database that they were played into."""
    if path.suffix in DATABASE_SUFFIXES:
        for ending in ("-wal", "-shm", "-journal"):
            path.with_name(path.name + ending).unlink(missing_ok=True)
        sync(path.parent)
