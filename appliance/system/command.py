"""The installed `hearth` command: begins as root, gives that up, and acts on the service's home.

Most commands run as the service's user. That user can't reach the caller's files, so a command
that names one runs as the caller, and for that process alone the home's files are the caller's.
"""

import glob
import os
import pwd
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from appliance.system.mapped_folder import show_as_owned_by

HOME = Path("/var/lib/hearth")
MODELS = HOME / "models"

_WITH_FILES = {
    *("backup", "restore", "people import", "people export"),
    *(f"plugin {verb}" for verb in ("install", "new", "dev", "sign", "verify", "keygen", "trust")),
}
_MODEL_SUFFIXES = (".bin", ".gguf", ".onnx", ".ppn")


def names_files(arguments: Sequence[str]) -> bool:
    match arguments:
        case ["ask", *rest]:
            return any(word.partition("=")[0] in ("--audio", "--out") for word in rest)
        case ["config", "set", _, value]:
            return value.endswith(_MODEL_SUFFIXES) and Path(value).is_file()
    return not _WITH_FILES.isdisjoint(" ".join(arguments[:count]) for count in (1, 2))


def bring_in(model: Path, models: Path) -> Path:
    """Copy a model to where the service can read it, with a voice's .json or a GGUF's parts."""
    if model.resolve().is_relative_to(models):
        return model
    parts = glob.escape(model.name).replace("-00001-of-", "-?????-of-")
    files = [*model.parent.glob(parts), *model.parent.glob(f"{parts}.json")]
    (folder := models / "own").mkdir(parents=True, exist_ok=True)
    print(f"Copying {model} to {folder}, where Hearth can read it.", file=sys.stderr)
    for file in files:
        draft = folder / ".copying"  # the service may have the old file mapped
        try:
            with file.open("rb") as source, draft.open("wb") as copy:
                shutil.copyfileobj(source, copy)
                copy.flush()
                os.fsync(copy.fileno())
            draft.replace(folder / file.name)
        finally:
            draft.unlink(missing_ok=True)
    return folder / model.name


def _become(user: pwd.struct_passwd) -> None:
    os.initgroups(user.pw_name, user.pw_gid)
    os.setgid(user.pw_gid)
    os.setuid(user.pw_uid)
    os.environ.update(HOME=user.pw_dir, USER=user.pw_name, LOGNAME=user.pw_name)


def _become_the_caller(service: pwd.struct_passwd) -> None:
    caller = pwd.getpwuid(int(os.environ.get("SUDO_UID", 0)))
    try:
        show_as_owned_by(HOME, service, caller)
    except OSError as error:  # in a container, or on a file system that can't do it
        print(f"Using your files as the user hearth: {error.strerror}.", file=sys.stderr)
        caller = service
    _become(caller)


def main(arguments: list[str]) -> None:
    service, with_files = pwd.getpwnam("hearth"), names_files(arguments)
    os.environ.update(HEARTH_HOME=str(HOME), HEARTH_MODELS=str(MODELS))
    if os.getuid() == 0:
        (_become_the_caller if with_files else _become)(service)
    if not with_files:
        os.chdir(HOME)
    elif arguments[0] == "config":
        arguments[-1] = str(bring_in(Path(arguments[-1]), MODELS))
    # Nothing that the command runs can get root back through sudo.
    hearth = Path(sys.executable).with_name("hearth")
    os.execvp("setpriv", ["setpriv", "--no-new-privs", str(hearth), *arguments])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except OSError as error:
        sys.exit(f"{error.filename or HOME}: {error.strerror}.")
