"""Gives a command that runs plugins the service's own sandbox, as a passing unit of systemd's."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from core.base.errors import HearthError

_BOOTED = Path("/run/systemd/system")
_LOAD_PLUGINS = ("list", "install", "enable", "dev")
# How the service starts, stops and logs. The rest of its unit says what it may do.
_OF_ITS_LIFE = (
    *("Type", "NotifyAccess", "Exec", "Restart", "Timeout", "Watchdog"),
    *("Syslog", "Standard", "WorkingDirectory"),
)


def is_needed(words: list[str]) -> bool:
    """With no systemd, as while an image is built, there is no sandbox to be in."""
    if not _BOOTED.is_dir():
        return False
    match words:
        case ["match" | "run", *_]:
            return True
        case ["ask", *_] | ["wake", "learn" | "upload", *_]:
            return not _is_serving()
        case ["doctor", *options] if "--out" in options:  # a report, which loads plugins
            return not _is_serving()
        case ["plugin", action, *_] if action in _LOAD_PLUGINS:
            return action == "dev" or not _is_serving()  # it may be stopped meanwhile
    return False


@contextmanager
def passing_unit() -> Iterator[str]:
    """Its name. It is not this process's child, so it would outlive a Ctrl-C."""
    name = f"hearth-command-{os.getpid()}"
    try:
        yield name
    finally:
        _systemctl("stop", name)


def sandboxed(unit: str, lent: Path | None, folder: Path, command: list[str]) -> list[str]:
    """What runs `command` in `folder`. `lent` is let in, as the unit has a /var/tmp of its own."""
    definition = _systemctl("cat", "hearth.service")  # with the owner's drop-ins
    if definition.returncode:
        raise HearthError("The hearth service is not installed. Run the installer again.")
    limits = [*_limits_in(definition.stdout), *([f"BindPaths={lent}"] if lent else [])]
    # Given both, it takes a terminal if there is one, and else passes the pipes on.
    how = ["--quiet", "--collect", "--wait", "--pty", "--pipe", f"--unit={unit}"]
    words = ["/usr/bin/env", f"--chdir={folder}", *command]
    return [
        *("systemd-run", *how, *(f"--property={limit}" for limit in limits), "--"),
        *(word.replace("$", "$$") for word in words),  # or systemd would fill in variables
    ]


def _limits_in(definition: str) -> Iterator[str]:
    section = ""
    for line in map(str.strip, definition.replace("\\\n", " ").splitlines()):
        if line.startswith("["):
            section = line
        elif section == "[Service]" and line and not line.startswith(("#", ";", *_OF_ITS_LIFE)):
            key, _, value = line.partition("=")
            yield f"{key.strip()}={value.strip()}"


def _is_serving() -> bool:
    return not _systemctl("is-active", "hearth.service").returncode


def _systemctl(*words: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        ["systemctl", *words], stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False
    )
