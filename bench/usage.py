"""What the service and its child processes hold."""

from collections import Counter
from contextlib import suppress

import psutil


def family(pid):
    service = psutil.Process(pid)
    return [service, *service.children(recursive=True)]


def usage(pid):
    """Memory is the proportional set size: mapped files count, and shared pages count once."""
    total = Counter()
    for process in family(pid):
        with suppress(psutil.NoSuchProcess):
            megabytes = round(process.memory_full_info().pss / 1e6)
            total["MB in the service"] += megabytes * (process.pid == pid)
            total["MB in all"] += megabytes
            total["threads"] += process.num_threads()
            total["file handles"] += process.num_fds()
            total["processes"] += 1
    return total
