"""What this machine can carry."""

import os
import re
from contextlib import suppress
from pathlib import Path

# A "4 GB" machine reports 3.6 to 3.95 GiB, once firmware and graphics have had their share.
_ROOMY_BYTES = 3.5 * 2**30
_PI_5 = re.compile(r"Raspberry Pi (Compute Module )?5")


def default_llm() -> str:
    return llm_for(total_memory(), board())


def is_roomy() -> bool:
    return total_memory() >= _ROOMY_BYTES


def total_memory() -> int:
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")


def llm_for(memory: int, board: str | None) -> str:
    """`board` is a single-board computer's name for itself, or None for a PC."""
    fast = board is None or _PI_5.match(board)
    return "smollm2-1.7b" if fast and memory >= _ROOMY_BYTES else "smollm2-360m"


def board() -> str | None:
    with suppress(OSError):
        return Path("/proc/device-tree/model").read_text(errors="replace")
    # Containers hide the device tree, but a Pi's kernel names the board here too.
    with suppress(OSError):
        if named := re.search(r"Raspberry Pi.*", Path("/proc/cpuinfo").read_text()):
            return named[0]
    return None
