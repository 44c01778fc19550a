"""The exports of Mealie, Paprika and Hearth, and text files.

Mealie writes a zip with a JSON file for each recipe (`mealie/services/exporter`), with its keys in
snake case or, from its API, camel case. A `.paprikarecipes` is a zip of `.paprikarecipe` files,
each of which is gzipped JSON (as read by `mealie/services/migrations/paprika.py`).
"""

import gzip
import json
import zipfile
import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import PurePosixPath
from typing import IO, Any

from pydantic.alias_generators import to_snake

from core import hearth

from ..recipe import Recipe, checked
from ..words import say
from . import text

_LARGEST_ENTRY = 50 * 2**20  # Paprika's hold their photographs
_MOST_UNPACKED = 300 * 2**20
_DAMAGE = (ValueError, OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error)


class Export:
    """What could be read of a file, and the name of all that could not."""

    def __init__(self, content: bytes) -> None:
        self.recipes: list[Recipe] = []
        self.skipped: list[str] = []
        self._room = _MOST_UNPACKED
        try:
            if content.startswith(b"PK\x03\x04"):
                self._read_zip(zipfile.ZipFile(BytesIO(content)))
            elif (written := text.decoded(self._unpacked(content))).lstrip()[:1] in "[{":
                self._read_json(written)
            else:
                self.recipes.append(text.read(written))
        except _DAMAGE:
            raise hearth.HearthError(say("unknown_file")) from None
        if not self.recipes:
            raise hearth.HearthError(" ".join([say("unknown_file"), *self.skipped[:1]]))

    def _read_zip(self, archive: zipfile.ZipFile) -> None:
        for name in archive.namelist():
            path = PurePosixPath(name)
            if path.suffix in (".json", ".paprikarecipe") and not path.name.startswith("."):
                try:
                    with archive.open(name) as entry:
                        self._read_json(self._unpacked(self._limited(entry)))
                except _DAMAGE:
                    self.skipped.append(say("damaged_entry", name=path.name))

    def _unpacked(self, content: bytes) -> bytes:
        is_packed = content.startswith(b"\x1f\x8b")
        return self._limited(gzip.GzipFile(fileobj=BytesIO(content))) if is_packed else content

    def _limited(self, file: IO[bytes] | gzip.GzipFile) -> bytes:
        content = file.read(_LARGEST_ENTRY + 1)
        self._room -= len(content)
        if len(content) > _LARGEST_ENTRY or self._room < 0:
            raise hearth.HearthError(say("file_too_large"))
        return content

    def _read_json(self, written: str | bytes) -> None:
        held = json.loads(written)
        held = held.get("recipes", [held]) if isinstance(held, dict) else held
        for one in held if isinstance(held, list) else []:
            one = _snake(one)
            if name := one.get("title") or one.get("name"):
                try:
                    self.recipes.append(checked(_fields(one)))
                except hearth.HearthError as error:
                    self.skipped.append(f"{name}: {error}")
                except (TypeError, AttributeError):
                    self.skipped.append(say("damaged_entry", name=name))
            elif one.keys() & {"ingredients", "recipe_ingredient"}:
                self.skipped.append(say("nameless_entry"))


def _fields(one: dict[str, Any]) -> dict[str, Any]:
    if "recipe_ingredient" in one:
        return _mealie(one)
    return _paprika(one) if "name" in one else one


def _paprika(one: dict[str, Any]) -> dict[str, Any]:
    return {
        "title": one["name"],
        "yields": str(one.get("servings") or ""),
        "ingredients": (one.get("ingredients") or "").splitlines(),
        "steps": text.steps_in((one.get("directions") or "").splitlines()),
        "notes": _joined("\n", one.get("description"), one.get("notes")),
        "source": one.get("source_url") or one.get("source") or "",
    }


def _mealie(one: dict[str, Any]) -> dict[str, Any]:
    made = _joined(" ", _figure(one.get("recipe_yield_quantity")), one.get("recipe_yield"))
    serves = _figure(one.get("recipe_servings"))
    notes = (_joined(": ", it.get("title"), it.get("text")) for it in one.get("notes") or [])
    return {
        "title": one.get("name"),
        "yields": say("servings", count=serves) if serves else made,
        "ingredients": list(_mealie_lines(one["recipe_ingredient"])),
        "steps": text.steps_in(list(_mealie_lines(one.get("recipe_instructions")))),
        "notes": _joined("\n", one.get("description"), *notes),
        "source": one.get("org_url") or "",
    }


def _mealie_lines(items: list[Any] | None) -> Iterator[str]:
    """An item's title heads a section. The earliest versions wrote plain text."""
    for item in items or []:
        fields = {"text": item} if isinstance(item, str) else _snake(item)
        if title := fields.get("title"):
            yield f"{title.rstrip(':')}:"
        written = fields.get("text") or fields.get("display") or _mealie_ingredient(fields)
        yield from written.splitlines()


def _mealie_ingredient(fields: dict[str, Any]) -> str:
    """Where the note is the whole line, its quantity of 1 means nothing."""
    unit, food = (_snake(fields.get(part)).get("name") for part in ("unit", "food"))
    if fields.get("disable_amount") or not (unit or food):
        unit = food = None
    is_counted = unit or food or fields.get("quantity") != 1
    amount = _figure(fields.get("quantity")) if is_counted else ""
    line = _joined(", " if food else " ", _joined(" ", amount, unit, food), fields.get("note"))
    return line or fields.get("original_text") or ""


def _snake(fields: object) -> dict[str, Any]:
    return (
        {to_snake(key): value for key, value in fields.items()} if isinstance(fields, dict) else {}
    )


def _figure(number: float | None) -> str:
    return f"{float(number):g}" if number else ""


def _joined(gap: str, *parts: str | None) -> str:
    return gap.join(filter(None, parts))
