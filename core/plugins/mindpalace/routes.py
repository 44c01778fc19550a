"""Cards for the page. No tool leads here, so only the owner merges or deletes."""

import functools
import threading
from collections.abc import Callable
from typing import Any

from pydantic import ValidationError

from core import hearth

from . import kinds, mentions
from .entities import Entity
from .palace import CONTACT, Edit, Palace

Json = dict[str, Any]

_one_at_a_time = threading.Lock()  # a change reads a card, and then writes it


def _route(work: Callable[[Palace, str, Json], Json]) -> Callable[..., Json | tuple[Json, int]]:
    @functools.wraps(work)
    def handle(request: Any, query: Json, body: Json, id: str = "", **_: object) -> Any:
        try:
            with _one_at_a_time:
                return work(Palace(request, query.get("scope") or "default"), id, body)
        except (hearth.HearthError, ValidationError) as error:
            status = 404 if isinstance(error, hearth.NotFound) else 400
            return {"detail": kinds.explained(error)}, status

    return handle


@_route
def get_entities(palace: Palace, id: str, body: Json) -> Json:
    found, counts = palace.all(), mentions.counts()
    names = dict.fromkeys([*palace.kinds.templates, *(entity.kind for entity in found)])
    return {
        "entities": [_shown(entity) | {"mentions": counts.get(entity.id, 0)} for entity in found],
        "kinds": {name: palace.kinds.of(name).model_dump() for name in names},
        "problems": palace.kinds.problems,
    }


@_route
def save_entity(palace: Palace, id: str, body: Json) -> Json:
    return {"id": palace.save(Edit.model_validate(body))}


@_route
def delete_entity(palace: Palace, id: str, body: Json) -> Json:
    palace.delete(id)
    return {"deleted": id}


@_route
def merge_entity(palace: Palace, id: str, body: Json) -> Json:
    palace.merge(id, into := str(body.get("into")))
    return {"id": into}


@_route
def save_kind(palace: Palace, id: str, body: Json) -> Json:
    return {"kind": kinds.add(kinds.Template.model_validate(body))}


def _shown(entity: Entity) -> Json:
    record = entity.record
    fields = (*CONTACT, "email_whitelisted") if isinstance(record, hearth.Person) else ()
    about = {"id": entity.id, "kind": entity.kind, "name": entity.name, "scope": record.scope}
    return about | vars(entity.card) | {"contact": {name: getattr(record, name) for name in fields}}
