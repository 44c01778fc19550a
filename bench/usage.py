"""What the service and its child processes hold."""

from collections import Counter
from contextlib import suppress

import psutil


def family(pid):
    service = psutil.Process(pid)
    return [service, *service.children(recursive=True)]


def usage(pid):
    """Memory is resident size: mapped files count, and shared ones count in each process."""
    total = Counter()
    service, *children = family(pid)
    for process in (service, *children):
        with suppress(psutil.NoSuchProcess):
            if process is not service and process.cmdline() == service.cmdline():
                continue  # it is just starting, in the service's own memory
            megabytes = round(process.memory_info().rss / 1e6)
            total["MB in the service"] += megabytes * (process is service)
            total["MB in all"] += megabytes
            total["threads"] += process.num_threads()
            total["file handles"] += process.num_fds()
            total["processes"] += 1
    return total
