"""The few calls of whisper.cpp's C API that pywhispercpp does not pass on in working order."""

import ctypes
from collections.abc import Sequence

import _pywhispercpp as cpp
import numpy as np
from numpy.typing import NDArray

from core.errors import HearthError

# Symbols are looked up through the binding, so they come from the library that it loaded.
_LIBRARY = ctypes.CDLL(cpp.__file__)
_LIBRARY.whisper_get_logits.restype = ctypes.POINTER(ctypes.c_float)

# whisper.cpp prints a screenful as it loads, and an error for each cancelled transcription.
_NO_LOG = ctypes.CFUNCTYPE(None, ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)(lambda *_: None)
_LIBRARY.whisper_log_set(_NO_LOG, None)


def is_loaded(context: object) -> bool:
    """For a file that it cannot read, the binding gives a context that crashes when used."""
    return _pointer(context).value is not None


def _pointer(context: object) -> ctypes.c_void_p:
    """A pybind11 object begins with the address of its C++ value: here, a `whisper_context *`."""
    value = ctypes.c_void_p.from_address(id(context) + object.__basicsize__).value
    return ctypes.c_void_p(ctypes.c_void_p.from_address(value or 0).value)


class Logits:
    """Scores for the next token, given the audio that the context encoded last."""

    def __init__(self, context: object, threads: int) -> None:
        self._pointer = _pointer(context)
        self._threads = threads
        self._vocabulary: int = cpp.whisper_n_vocab(context)
        self._cached: Sequence[int] = ()

    def after(self, tokens: Sequence[int]) -> NDArray[np.float32]:
        """Valid until the next call. The start that it shares with the last call is not redone."""
        kept = 0
        while kept < min(len(self._cached), len(tokens) - 1) and self._cached[kept] == tokens[kept]:
            kept += 1
        new = (ctypes.c_int * (len(tokens) - kept))(*tokens[kept:])
        if _LIBRARY.whisper_decode(self._pointer, new, len(new), kept, self._threads):
            raise HearthError("whisper.cpp could not decode.")
        self._cached = tokens
        rows = _LIBRARY.whisper_get_logits(self._pointer)
        return np.ctypeslib.as_array(rows, (len(new), self._vocabulary))[-1]  # type: ignore[no-any-return]
