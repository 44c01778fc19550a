"""A plugin's tool, and how its `execute` is called."""

import inspect
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from pydantic import BaseModel, Field, ValidationError
from referencing import Registry

from core.chat.calls import Schema
from core.errors import HearthError

_POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


class _Parameters(BaseModel):
    properties: dict[str, dict[str, Any]] = {}
    required: list[str] = []


class _Function(BaseModel):
    name: str = Field(min_length=1)
    description: str = ""
    parameters: _Parameters = _Parameters()


class _Entry(BaseModel):
    function: _Function


@dataclass(frozen=True)
class Tool:
    plugin: str
    source: str
    """Its file, or the name under which it was registered."""
    schema: Schema
    """With its flags."""
    execute: Callable[..., Any]
    owner: str = ""
    """The plugin that registered it, if it did so under another name."""

    @property
    def name(self) -> str:
        return str(self.schema["function"]["name"])

    @property
    def hidden(self) -> bool:
        return bool(self.schema.get("hidden"))

    def described(self) -> dict[str, Any]:
        """For a picker."""
        flags = {flag: self.schema.get(flag) for flag in ("is_local", "network")}
        description = self.schema["function"].get("description", "")
        return {"name": self.name, "plugin": self.plugin, "description": description} | flags

    def run(self, arguments: dict[str, Any], *extras: object) -> tuple[str, bool]:
        """`extras` are the config, the settings and the credentials: it gets all that it takes."""
        if self.schema.get("checked") and (mistake := self._mistake_in(arguments)):
            return f"I can't do that: {mistake}.", False
        declared = inspect.signature(self.execute).parameters.values()
        count = max(sum(parameter.kind in _POSITIONAL for parameter in declared) - 2, 1)
        match self.execute(self.name, dict(arguments), *extras[:count]):
            case None:
                return _text(None, ok=True), True
            case (result, ok):
                return _text(result, ok=bool(ok)), bool(ok)
            case other:
                raise HearthError(f"execute gave a {type(other).__name__}, not (text, ok)")

    def _mistake_in(self, arguments: dict[str, Any]) -> str | None:
        # An empty registry, or a `$ref` in a plugin's schema would be fetched from the network.
        validator = Draft202012Validator(self.schema["function"]["parameters"], registry=Registry())
        mistake = best_match(validator.iter_errors(arguments))
        return str(mistake.message) if mistake else None


def checked_schemas(entries: Iterable[Any]) -> list[Schema]:
    """Copies that hold plain JSON, so that no plugin's tool can spoil the request for them all."""
    schemas: list[Schema] = json.loads(json.dumps(list(entries), allow_nan=False))
    for number, schema in enumerate(schemas, 1):
        try:
            _Entry.model_validate(schema)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            raise HearthError(f"tool {number}: {where}: {first['msg']}") from None
    return [{"type": "function"} | schema for schema in schemas]


def _text(result: object, *, ok: bool) -> str:
    if isinstance(result, dict) and ("text" in result or "images" in result):
        result = result.get("text")  # a speaker has nowhere to show the images
    if result is None:
        return "Done." if ok else "That didn't work."
    text = result if isinstance(result, str) else str(result)
    text.encode()  # half a surrogate pair must fail here, as the plugin's fault
    return text
