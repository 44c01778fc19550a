"""Kinds of entity, each from a JSON template. The owner's files override the built-in ones."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError

from core import hearth
from core.plugin_loader import PROJECT_ROOT

from .card import label

PERSON = "person"

_BUILT_IN = Path(__file__).parent / "templates"
_OWNERS = PROJECT_ROOT / "user" / "mind_palace" / "templates"


def _named(field: object) -> object:
    return field.get("label") or field.get("key") if isinstance(field, dict) else field


Label = Annotated[str, AfterValidator(label)]


class Template(BaseModel):
    label: str = Field(default="", max_length=40)
    icon: str = Field(default="🏷️", max_length=16)
    fields: list[Annotated[Label, BeforeValidator(_named)]] = Field(default=[], max_length=30)


@dataclass(frozen=True)
class Kinds:
    templates: dict[str, Template]
    problems: list[str]

    def of(self, kind: str) -> Template:
        """A kind whose template has gone keeps its cards."""
        return self.templates.get(kind) or Template(label=kind.capitalize())


def load() -> Kinds:
    kinds = Kinds({}, [])
    for path in (*sorted(_BUILT_IN.glob("*.json")), *sorted(_OWNERS.glob("[!.]*.json"))):
        try:
            template = Template.model_validate(json.loads(path.read_bytes()))
            template.label = template.label or path.stem.capitalize()
            kinds.templates[kind_name(path.stem)] = template
        except (OSError, ValueError, hearth.HearthError) as error:
            kinds.problems.append(f"The template {path.name} is not used. {explained(error)}")
    return kinds


def add(template: Template) -> str:
    if (kind := kind_name(template.label)) in load().templates:
        raise hearth.HearthError(f"There is already a kind called {template.label}.")
    if (path := _OWNERS / f"{kind}.json").exists():
        raise hearth.HearthError(f"Mend or delete the template {path.name} first.")
    hearth.write_atomically(path, f"{template.model_dump_json(indent=2)}\n".encode())
    return kind


def kind_name(text: str) -> str:
    if not re.fullmatch(r"\w[\w' -]{0,39}", name := " ".join(text.lower().split())):
        raise hearth.HearthError("A kind's name takes 1 to 40 letters, digits and spaces.")
    return name


def explained(error: Exception) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc'])) or 'It'}: {first['msg']}."
