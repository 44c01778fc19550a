"""Traces `hearth run` in the virtual room: `python -m bench.syncs [IDLE_SECONDS]`.

It shows that no change is confirmed before it is synced, and that an idle Hearth writes nothing.
Over ten minutes, the first nightly backup falls in the idle time.
"""

import re
import sys
import tempfile
import time
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from tests.room.room import Room, wait_until
from tests.running import HEARTH, Owner, Service

WRITES = ("write", "pwrite64", "writev", "pwritev", "pwritev2", "ftruncate", "fallocate")
LINKS = ("rename", "renameat", "renameat2", "mkdir", "mkdirat", "link", "linkat")
SYNCS = ("fsync", "fdatasync")
OTHERS = ("unlink", "unlinkat", "utimensat", "sendto", "sendmsg")
NOT_ON_THE_CARD = ("/dev/", "/proc/", "/memfd:")

CHANGES = {
    "a list's first item": ("POST", "/api/chat", {"text": "add milk to the shopping list"}),
    "a timer": ("POST", "/api/chat", {"text": "set a timer for 9 hours"}),
    "a turn alone": ("POST", "/api/chat", {"text": "what time is it"}),
    "a setting": ("PUT", "/api/settings", {"key": "VOLUME", "value": 40}),
    "the vault": ("POST", "/api/vault", {"passphrase": "correct horse battery"}),
    "a private chat": ("POST", "/api/chats", {"name": "diary", "private": True}),
    "a private turn": ("POST", "/api/chat", {"text": "what time is it", "chat": "diary"}),
    "a person": ("POST", "/api/knowledge/people", {"name": "Ana Ruiz"}),
}

_REPLY = '"HTTP/1.1 2'
_LINE = re.compile(r"(?P<thread>\d+) +(?P<at>[\d.]+) (?:<\.\.\. )?(?P<name>\w+)(?P<rest>.*)")


@dataclass
class Call:
    thread: str
    at: float
    name: str
    text: str

    @property
    def path(self):
        """The file behind its descriptor, or else the last that it names."""
        if found := re.match(r"\(\d+<(/[^>]*)>", self.text):
            return found[1]
        named = re.findall(r'"([^"]*)"', self.text)
        return named[-1] if named and self.name not in (*WRITES, "sendto", "sendmsg") else None


def calls_in(trace):
    """Each counts from when it returned, but a reply from when it began. Failures are left out."""
    begun = {}
    for found in filter(None, map(_LINE.match, trace.read_text().splitlines())):
        call = Call(found["thread"], float(found["at"]), found["name"], found["rest"])
        if call.text.endswith("<unfinished ...>") and _REPLY not in call.text:
            begun[found["thread"]] = call.text
            continue
        if call.text.startswith(" resumed"):
            call.text = begun.pop(found["thread"], "") + call.text
        if not re.search(r"= -1 \w+ \(.*\)$", call.text):
            yield call


def before_the_reply(calls, user):
    """What had been synced when the reply was sent, and what had been changed but not synced."""
    synced, dirty, writers = [], set(), {}
    for call in calls:
        if _REPLY in call.text:
            return synced, dirty
        # SQLite's `-shm` is an index that it rebuilds from the log.
        if call.path and call.path.startswith(str(user)) and not call.path.endswith("-shm"):
            # Once a change is stored, the indexer's thread may begin one of its own.
            if writers.setdefault(call.path, call.thread) != call.thread and call.path not in dirty:
                continue
            if call.name in SYNCS and call.text.endswith("= 0"):
                dirty.discard(call.path)
                synced.append(re.sub(r"\.\w+\.draft", ".draft", call.path[len(str(user.parent)) :]))
            elif call.name in (*WRITES, *LINKS):
                dirty.add(call.path if call.name in WRITES else str(Path(call.path).parent))
    raise AssertionError("The trace has no reply.")


def trace(folder, idle_s, env=None):
    """Gives each change's `before_the_reply`, and each call that touched a file while idle."""
    output, spans = folder / "trace", {}
    traced = ",".join(f"?{name}" for name in (*WRITES, *LINKS, *SYNCS, *OTHERS))
    # With -D, Hearth is our child, and so gets the signal that stops it.
    strace = ["strace", "-Dfy", "-ttt", "--seccomp-bpf", "-e", f"trace={traced}", "-o", output]
    owner = Owner(folder / "home", env, LLM_PROVIDER="none")
    with Service(owner, [*strace, *HEARTH]) as service:
        idle_from = time.time()
        time.sleep(idle_s)
        idle_until = time.time()
        for name, (method, path, body) in CHANGES.items():
            spans[name] = time.time()
            service.http.request(method, path, json=body).raise_for_status()
    wait_until(lambda: f"{service.process.pid} " in output.read_text()[-200:], 30, "strace")
    calls = list(calls_in(output))
    changes = {
        name: before_the_reply([call for call in calls if call.at >= began], owner.user)
        for name, began in spans.items()
    }
    # A second is allowed for the line in the log that says that Hearth is ready.
    idle = [call for call in calls if idle_from + 1 < call.at < idle_until and call.path]
    return changes, [call for call in idle if not call.path.startswith(NOT_ON_THE_CARD)]


if __name__ == "__main__":
    seconds = int(sys.argv[1]) if sys.argv[1:] else 300
    with tempfile.TemporaryDirectory() as folder, Room() as room, redirect_stdout(sys.stderr):
        changes, touched = trace(Path(folder).resolve(), seconds, room.env)
    for name, (synced, dirty) in changes.items():
        print(f"{name}: synced {', '.join(synced)}; then replied. Not synced: {dirty or 'nothing'}")
    print(f"Calls that touched a file in {seconds} idle seconds: {len(touched)}")
    for call in touched:
        print(f"  {call.at - touched[0].at:.1f} {call.name} {call.path}")
    sys.exit(any(dirty or not synced for synced, dirty in changes.values()))
