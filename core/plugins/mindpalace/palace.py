"""What the owner does to cards: saving, merging and deleting."""

from dataclasses import replace
from typing import Any

from pydantic import BaseModel, Field

from core import hearth

from . import entities, kinds, mentions
from .card import Card, Yearly, distinct, label, one_line
from .entities import Entity
from .kinds import PERSON

CONTACT = ("relationship", "phone", "email", "address")


class Contact(BaseModel):
    relationship: str | None = None
    phone: str | None = None
    email: str | None = None
    address: str | None = None
    email_whitelisted: bool | None = None


class Edit(BaseModel):
    """What is left out is kept."""

    id: str | None = None
    kind: str | None = None
    name: str | None = Field(None, max_length=200)
    nicknames: list[str] | None = Field(None, max_length=20)
    fields: dict[str, str] = {}
    dates: list[Yearly] | None = Field(None, max_length=50)
    links: list[str] | None = Field(None, max_length=100)
    facts: str | None = None
    contact: Contact = Contact()

    def applied_to(self, card: Card) -> Card:
        if not all(yearly.exists for yearly in self.dates or []):
            raise hearth.HearthError("That month has no such day.")
        fields = card.fields | {label(name): one_line(text) for name, text in self.fields.items()}
        dates = self.dates and [replace(it, label=label(it.label)) for it in self.dates]
        return Card(
            card.nicknames if self.nicknames is None else distinct(self.nicknames),
            {name: text for name, text in fields.items() if text},
            card.dates if dates is None else dates,
            card.links if self.links is None else distinct(self.links),
            card.facts if self.facts is None else self.facts.strip(),
        )


class Palace:
    """One scope, with `global`."""

    def __init__(self, request: Any, scope: str) -> None:
        self._people, self._knowledge = hearth.as_owner(request, scope)
        self._scope = scope.strip().lower()
        self.kinds = kinds.load()

    def all(self) -> list[Entity]:
        people = [entities.of_person(person, self.kinds) for person in self._people.all()]
        return sorted([*people, *self._things()], key=lambda entity: entity.name.casefold())

    def get(self, id: str) -> Entity:
        is_person, number = entities.parsed_id(id)
        if is_person:
            return entities.of_person(self._people.get(number), self.kinds)
        if thing := entities.of_entry(self._knowledge.get(number), self.kinds):
            return thing
        raise hearth.NotFound("There is no card with that id.")

    def save(self, edit: Edit) -> str:
        old = self.get(edit.id) if edit.id else None
        kind = kinds.kind_name(edit.kind or (old.kind if old else ""))
        if old and (kind == PERSON) != (old.kind == PERSON):
            raise hearth.HearthError("A person stays a person. Make a new card, and merge the two.")
        if not (name := one_line(old.name if old and edit.name is None else edit.name or "")):
            raise hearth.HearthError("A card needs a name.")
        if not old or name.casefold() != old.name.casefold():
            self._check_free(name, old.record.scope if old else self._scope)
        card = edit.applied_to(old.card if old else Card())
        id = self._write(old, kind, name, card, **edit.contact.model_dump(exclude_none=True))
        if old and name != old.name:
            self._relink(old, name)
        return id

    def merge(self, id: str, into: str) -> None:
        """Where both have a field, the other's becomes a fact. It is deleted last of all."""
        gone, kept = self.get(id), self.get(into)
        if gone.id == kept.id or gone.record.scope != kept.record.scope:
            raise hearth.HearthError("Merge a card into another of the same scope.")
        known = kept.card.text().split("\n")
        theirs = [line for line in gone.card.text().split("\n") if line not in known]
        contact = {}
        for field in CONTACT:
            if (text := getattr(gone.record, field, None)) in (
                None,
                getattr(kept.record, field, 0),
            ):
                continue
            if kept.kind == PERSON and not getattr(kept.record, field):
                contact[field] = text
            else:
                theirs.append(f"Other {field}: {one_line(str(text))}")
        card = Card.read("\n".join([*known, *theirs]), self.kinds.of(kept.kind).fields)
        card.nicknames = [n for n in distinct([*card.nicknames, gone.name]) if n != kept.name]
        card.links = [name for name in card.links if name not in (gone.name, kept.name)]
        allowed = {"email_whitelisted": False} if "email" in contact else {}
        self._write(kept, kept.kind, kept.name, card, **contact, **allowed)
        self._relink(gone, kept.name)
        self.delete(id, heir=kept.id)

    def delete(self, id: str, heir: str | None = None) -> None:
        entity = self.get(id)
        (self._people if entity.kind == PERSON else self._knowledge).delete(entity.record.id)
        mentions.move(entity.id, heir)

    def _things(self) -> list[Entity]:
        found = (entities.of_entry(it, self.kinds) for it in entities.entries_in(self._knowledge))
        return list(filter(None, found))

    def _check_free(self, name: str, scope: str) -> None:
        """Links go by name."""
        if any(
            it.name.casefold() == name.casefold() and it.record.scope == scope for it in self.all()
        ):
            raise hearth.HearthError(
                "Another card has that name. Choose another, or edit that one."
            )

    def _relink(self, target: Entity, new: str) -> None:
        """A link from a scope that has a namesake of its own is to that one."""
        old, cards = target.name, self.all()
        apart = {it.record.scope for it in cards if it.name == old and it.id != target.id}
        for entity in cards:
            if old in entity.card.links and entity.record.scope not in apart:
                links = distinct([new if name == old else name for name in entity.card.links])
                self._write(entity, entity.kind, entity.name, replace(entity.card, links=links))

    def _write(self, old: Entity | None, kind: str, name: str, card: Card, **contact: Any) -> str:
        number = old.record.id if old else None
        if kind == PERSON:
            notes = None if old and card == old.card else card.text()  # or their order might change
            saved = self._people.save(name, id=number, new=not old, notes=notes, **contact)
            return entities.person_id(saved.record.id)
        category, content = entities.CATEGORY + kind, entities.content(name, card)
        if number:
            self._knowledge.edit(number, category, content)
        return entities.entry_id(number or self._knowledge.save(category, content).record.id)
