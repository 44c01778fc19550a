"""Plugins import some parts as module-level names. `service.py` says what stands behind each."""

from typing import Any


class Front:
    _behind: object = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._behind, name)


def bind(front: Any, behind: object) -> None:
    front._behind = behind
