"""The weights in a whisper.cpp model file."""

import math
import os
import struct
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import numpy as np
from gguf import GGML_QUANT_SIZES, GGMLQuantizationType, quants
from numpy.typing import NDArray

from core.errors import HearthError

Floats = NDArray[np.float32]


class GgmlFile:
    """A tensor is read only when it is asked for."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._places: dict[str, tuple[int, int, GGMLQuantizationType, tuple[int, ...]]] = {}
        with path.open("rb") as file, suppress(struct.error, ValueError):
            header = _ints(file, 12)
            self.width, self.heads, self.encoder_layers = header[3:6]
            self.decoder_layers = header[9]
            bands, bins = _ints(file, 2)
            self.mel_filters = np.fromfile(file, np.float32, bands * bins).reshape(bands, bins)
            for _ in range(*_ints(file, 1)):  # the vocabulary
                file.read(*_ints(file, 1))
            while file.peek(1):
                self._note_tensor(file)
            if self._places and file.tell() == path.stat().st_size:
                return
        raise HearthError(f"{path} is not a whole whisper.cpp model. Check STT_MODEL.")

    def __getitem__(self, name: str) -> Floats:
        start, size, encoding, shape = self._places[name]
        raw = np.fromfile(self._path, np.uint8, size, offset=start)
        return quants.dequantize(raw, encoding).reshape(shape)

    def _note_tensor(self, file: BinaryIO) -> None:
        dimensions, letters, kind = _ints(file, 3)
        shape, name = _ints(file, dimensions)[::-1], file.read(letters).decode()
        encoding = GGMLQuantizationType(kind)
        weights_per_block, bytes_per_block = GGML_QUANT_SIZES[encoding]
        size = math.prod(shape) // weights_per_block * bytes_per_block
        self._places[name] = (file.tell(), size, encoding, shape)
        file.seek(size, os.SEEK_CUR)


def _ints(file: BinaryIO, count: int) -> tuple[int, ...]:
    return struct.unpack(f"<{count}i", file.read(4 * count))
