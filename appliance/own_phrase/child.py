"""The teaching process. Its stdin is a two-way pipe: a task comes, and steps and an outcome go."""

import os
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from appliance.system.malloc import keep_the_heap_small
from core.base.errors import HearthError

_NICENESS = 5


def main() -> None:
    keep_the_heap_small()
    parent = Connection(sys.stdin.fileno())
    task = parent.recv()
    if task.gives_way:
        os.nice(_NICENESS)
    with suppress(OSError):  # when memory runs out, this goes before Hearth does
        Path("/proc/self/oom_score_adj").write_text("1000")
    threading.Thread(target=_end_with, args=[parent], daemon=True).start()
    from appliance.own_phrase.teaching import Teaching  # slow to import, so after giving way

    try:
        parent.send(Teaching(task, parent.send).taught())
    except HearthError as error:
        parent.send(str(error))


def _end_with(parent: Connection) -> None:
    parent.poll(None)
    os._exit(0)


if __name__ == "__main__":
    main()
