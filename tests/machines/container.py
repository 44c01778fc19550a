"""Debian under systemd-nspawn, with systemd as its PID 1 and a network of its own."""

import json
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import psutil

from tests.room import room
from tests.running import REPOSITORY

SUITE = os.environ.get("HEARTH_TEST_SUITE", "bookworm")
CACHE = Path(os.environ.get("HEARTH_TEST_CACHE", "/var/tmp/hearth-tests"))
SOURCES = ("appliance", "core", "requirements", "scripts", "systemd")

CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"
# nspawn keeps notes in /run, which need not be the host's.
NSPAWN = [
    *("unshare", "--mount", "sh", "-c", 'mount -t tmpfs none /run && exec "$@"', "-"),
    *("env", "SYSTEMD_NSPAWN_UNIFIED_HIERARCHY=1", "systemd-nspawn", "--quiet", "--register=no"),
    *("--keep-unit", "--link-journal=no", "--timezone=off", "--console=pipe"),
]


def wait_until(condition, seconds, what):
    """Each look starts a unit, so it looks seldom."""
    return room.wait_until(lambda: condition() or time.sleep(1), seconds, what)


def installers_packages():
    """The container has no network, so the installer has to find them there."""
    script = '. scripts/setup.sh; IFS=,; echo "${RUN_PACKAGES[*]},${SERVICE_PACKAGES[*]}"'
    return subprocess.check_output(["bash", "-c", script], cwd=REPOSITORY, text=True).strip()


def prepared_root():
    """Made once for each list of packages, and given the lock's wheels."""
    root, packages = CACHE / SUITE, f"systemd-sysv,{installers_packages()}"
    if not (listed := root / "wheels/debian.txt").exists() or listed.read_text() != packages:
        shutil.rmtree(root, ignore_errors=True)
        root.mkdir(parents=True)
        bootstrap = [REPOSITORY / "image/bootstrap", root, SUITE, f"--include={packages}"]
        subprocess.run(bootstrap, check=True)
        for unit in ("systemd-binfmt.service", "proc-sys-fs-binfmt_misc.automount"):
            (root / "etc/systemd/system" / unit).symlink_to(os.devnull)
        (root / "wheels").mkdir()
        listed.write_text(packages)
    lock = (REPOSITORY / "requirements/run.txt").read_text()
    if not (made := root / "wheels/lock.txt").exists() or made.read_text() != lock:
        script = (
            "python3 -m venv /tmp/venv && pip='/tmp/venv/bin/pip wheel -q -w /wheels'"
            " && $pip --use-pep517 --no-deps -r /mnt/run.txt && $pip hatchling"
        )
        lent = [f"--bind-ro={REPOSITORY}/requirements:/mnt", f"--bind-ro={CERTIFICATES}"]
        options = [
            "-D",
            root,
            *lent,
            "--resolv-conf=replace-host",
            "-E",
            f"PIP_CERT={CERTIFICATES}",
        ]
        subprocess.run([*NSPAWN, *options, "sh", "-c", script], check=True)
        made.write_text(lock)
    return root


class Container:
    def __init__(self, root):
        self.root = root
        self.nspawn = None

    def path(self, inside):
        return self.root / inside.lstrip("/")

    def boot(self):
        options = ["--boot", "-D", self.root, "--private-network", "--resolv-conf=off"]
        with self.root.with_suffix(".log").open("a") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self.nspawn = subprocess.Popen([*NSPAWN, *options], **streams)
        wait_until(self._init, 120, "the container's systemd")
        wait_until(lambda: self.attempt("true").returncode == 0, 120, "the container's bus")

    def stop(self):
        if self.nspawn and self.nspawn.poll() is None:
            self.nspawn.send_signal(signal.SIGTERM)
            self.nspawn.wait(120)

    def reset(self):
        """With no warning to any of its processes."""
        os.kill(self._init(), signal.SIGKILL)
        self.nspawn.wait(120)
        self.boot()

    def attempt(self, script, user="root"):
        """The container's systemd runs it, so it has no more rights than the container."""
        enter = ["nsenter", "--all", f"--target={self._init()}", "systemd-run", "-q", "--pipe"]
        offline = ["-E", "PIP_NO_INDEX=1", "-E", "PIP_FIND_LINKS=/wheels"]
        options = ["--wait", "--collect", f"--uid={user}", "-p", "WorkingDirectory=~", *offline]
        command = [*enter, *options, "bash", "-ec", script.replace("$", "$$")]
        env = {"PATH": "/usr/sbin:/usr/bin"}
        return subprocess.run(command, env=env, input="", capture_output=True, text=True)

    def run(self, script, user="root"):
        done = self.attempt(script, user)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    def service(self, name):
        return self.run(f"systemctl show --value --property={name} hearth")

    def api(self, path, body=None):
        sent = "" if body is None else f"--json '{json.dumps(body)}'"
        key = "X-API-Key: $(cat /var/lib/hearth/user/api_key)"
        return json.loads(self.run(f'curl -sSk -H "{key}" {sent} https://127.0.0.1{path}'))

    def check_out(self, folder):
        """A copy of this checkout, for the test to install or to alter."""
        copy = self.path(folder)
        for name in SOURCES:
            ignored = shutil.ignore_patterns("__pycache__")
            shutil.copytree(REPOSITORY / name, copy / name, ignore=ignored)
        for name in ("pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(REPOSITORY / name, copy)
        return copy

    def _init(self):
        """Never a process of the host's: it has to be PID 1 of a namespace below."""
        assert self.nspawn.poll() is None, self.root.with_suffix(".log").read_text()
        for child in psutil.Process(self.nspawn.pid).children():
            try:
                status = Path(f"/proc/{child.pid}/status").read_text()
            except OSError:
                continue
            if "Name:\tsystemd\n" in status and f"NSpid:\t{child.pid}\t1\n" in status:
                return child.pid
        return None
