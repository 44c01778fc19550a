"""`PORT COOKIE COUNT`: so many pages, each reloading without a pause until stdin closes."""

import os
import sys
import threading
from collections import Counter
from http.client import HTTPConnection
from itertools import cycle

PATHS = [
    "/",
    "/static/frame/dom.js",
    "/api/health",
    "/api/faults",
    "/api/controls",
    "/api/turns",
    "/api/chats",
    "/api/settings",
    "/api/providers",
    "/api/webui/plugins",
    "/api/knowledge/people",
]


def hammer(port, headers, statuses, ready):
    events, page = (HTTPConnection("127.0.0.1", port) for _ in range(2))
    events.request("GET", "/api/events", headers=headers)
    threading.Thread(target=lambda: all(events.getresponse()), daemon=True).start()
    for number, path in enumerate(cycle(PATHS)):
        page.request("GET", path, headers=headers)
        with page.getresponse() as reply:
            reply.read()
        statuses.append(reply.status)
        if number == 0:
            ready.wait()


def main(port, cookie, count):
    os.nice(19)  # real clients have cores of their own
    statuses, ready = [], threading.Barrier(int(count) + 1)
    arguments = (int(port), {"Cookie": cookie}, statuses, ready)
    for _ in range(int(count)):
        threading.Thread(target=hammer, args=arguments, daemon=True).start()
    ready.wait(120)
    print("ready", flush=True)
    sys.stdin.read()
    print(*(f"{status}:{n}" for status, n in Counter(statuses.copy()).items()), flush=True)
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
