"""Writing weights in one of ggml's number formats."""

import os
from collections.abc import Iterable
from typing import BinaryIO

from gguf import GGMLQuantizationType, quants

from core.models.convert.checkpoint import Slab

BLOCK = 32  # weights that share one scale; a quantised row must divide into these

# One fsync of a gigabyte would hold up every other write to an SD card, the database's too.
_SYNC_EVERY = 32 * 2**20


def write_weights(out: BinaryIO, slabs: Iterable[Slab], encoding: GGMLQuantizationType) -> None:
    for slab in slabs:
        written = out.write(quants.quantize(slab, encoding).tobytes())
        if out.tell() % _SYNC_EVERY < written:
            sync(out)


def sync(out: BinaryIO) -> None:
    out.flush()
    os.fsync(out.fileno())
