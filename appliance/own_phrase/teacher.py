"""Teaches in a process of its own, which gives its memory back, and which a bad model may crash."""

import logging
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from pathlib import Path

from appliance.own_phrase.task import Step, Task, Taught
from appliance.own_phrase.upload import NOT_A_MODEL
from core.base.cancel import CancelToken
from core.base.deadline import slowness
from core.base.errors import HearthError

log = logging.getLogger(__name__)

_IMPORT_ROOT = Path(__file__).resolve().parents[2]
_POLL_S, _LONGEST_SILENCE_S = 0.2, 300


def teach(task: Task, tell: Callable[[Step], None], cancel: CancelToken) -> Taught:
    ours, theirs = Pipe()
    with ours, os.fdopen(os.memfd_create("complaints"), "w+b") as complaints:
        with theirs:
            child = subprocess.Popen(
                [sys.executable, "-m", "appliance.own_phrase.child"],
                cwd=_IMPORT_ROOT,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
                stdin=theirs.fileno(),
                stdout=complaints,
                stderr=complaints,
                process_group=0,  # Ctrl-C is for Hearth; this ends when its pipe closes
            )
        try:
            with suppress(ConnectionError, EOFError):
                ours.send(task)
                return _outcome(ours, tell, cancel)
            status = child.wait()
        finally:
            child.kill()
            child.wait()
        complaints.seek(0)
        last_words = complaints.read().decode(errors="replace").strip().rpartition("\n")[2]
    log.info("Teaching a wake phrase ended with status %s: %s", status, last_words)
    if status == -signal.SIGKILL:
        raise HearthError("Learning was stopped, perhaps for lack of memory. Try again.")
    if task.uploaded:
        raise HearthError(NOT_A_MODEL)
    raise HearthError(f"Learning failed ({last_words or status}). Try again.")


def _outcome(child: Connection, tell: Callable[[Step], None], cancel: CancelToken) -> Taught:
    silent_s = 0.0
    while silent_s < _LONGEST_SILENCE_S * slowness():
        cancel.check()
        if not child.poll(_POLL_S):
            silent_s += _POLL_S
            continue
        match child.recv():
            case Step() as step:
                silent_s = 0
                tell(step)
            case Taught() as taught:
                return taught
            case refusal:
                raise HearthError(refusal)
    raise HearthError("Learning made no progress, and was stopped. Try again.")
