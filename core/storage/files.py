"""Files that are whole and on the card before anything is confirmed."""

import json
import os
import tempfile
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from core.errors import HearthError

Shape = TypeVar("Shape", bound=BaseModel)


def write_atomically(path: Path, content: bytes) -> None:
    """Replace `path`, readable by its owner alone; a power cut leaves the old file or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def write_json(path: Path, value: dict[str, Any]) -> None:
    write_atomically(path, json.dumps(value, indent=2).encode() + b"\n")


def read_json(path: Path) -> dict[str, Any]:
    """The object in `path`, or an empty one if there is no such file."""
    try:
        value = json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
    except ValueError as error:
        raise HearthError(f"{path} is not valid JSON ({error}). Mend or delete it.") from error
    if not isinstance(value, dict):
        raise HearthError(f"{path} must hold a JSON object. Mend or delete it.")
    return value


def read_as(shape: type[Shape], path: Path) -> Shape:
    try:
        return shape.model_validate(read_json(path))
    except ValidationError as error:
        first = error.errors()[0]
        raise HearthError(f"{path}: {'.'.join(map(str, first['loc']))}: {first['msg']}.") from error
