"""Lets `hearth run` start afresh in the same process, which is all that systemd sees of it."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from appliance.home import Home

_TIME_TO_ANSWER_S = 0.5


@contextmanager
def restartable(home: Home) -> Iterator[None]:
    """Within this, `home.restart()` stops the service as SIGTERM does, and then runs it again."""
    wanted, folder = threading.Event(), Path.cwd()

    def restart() -> None:
        if not wanted.is_set():
            wanted.set()
            threading.Timer(_TIME_TO_ANSWER_S, os.kill, (os.getpid(), signal.SIGTERM)).start()

    home.restart = restart
    try:
        yield
    except SystemExit:
        if not wanted.is_set():
            raise
    if wanted.is_set():
        with suppress(OSError):
            sys.stdout.flush()
            os.chdir(folder)
        os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])
