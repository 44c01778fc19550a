"""People, as one asker may see and change them."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import apsw

from core.errors import Forbidden, HearthError, NotFound
from core.mind.access import Access
from core.mind.records import Hit, Mention, Person, Saved
from core.mind.rows import JUST_SAVED, packed, people_where, put_people, select
from core.mind.store import Store, row_id
from core.mind.words import tidied
from core.storage.migrations import folded

LONGEST = {
    "name": 200, "relationship": 200, "phone": 200, "email": 320, "address": 1000, "notes": 50_000
}  # fmt: skip
LONGEST_NAME_FROM_A_TOOL = 100


class People:
    """Reads see the chat's scope and `global`; writes go to the chat's scope.

    Everything raises `Forbidden` while the scope is off, and a write does in `global` or in a
    private chat. No error's message holds an email address.
    """

    def __init__(self, store: Store, access: Callable[[], Access]) -> None:
        self._store = store
        self._access = access

    @property
    def on(self) -> bool:
        return self._access().on

    def all(self, scope: str | None = None) -> list[Person]:
        """Whole records, by name. In a turn, `scope` can only be the chat's own or `global`."""
        scopes = self._access().narrowed(scope)
        with self._store.reading() as db:
            return people_where(db, "scope IN (?, ?) ORDER BY folded_name, id", *scopes)

    def count(self) -> int:
        scopes = self._access().readable()
        with self._store.reading() as db:
            return int(
                select(db, "SELECT count(*) FROM people WHERE scope IN (?, ?)", *scopes)[0][0]
            )

    def get(self, id: int) -> Person:
        """The whole record. Raises `NotFound`, for one in another scope too."""
        access = self._access()
        with self._store.reading() as db:
            return _by_id(db, access, id)

    def recipients(self) -> list[Person]:
        """Whole records of those who are whitelisted and have an address, by name."""
        mailable = "scope IN (?, ?) AND email_whitelisted AND email NOT NULL ORDER BY folded_name"
        scopes = self._access().readable()
        with self._store.reading() as db:
            return people_where(db, mailable, *scopes)

    def called(self, name: str) -> list[Person]:
        """Everyone whom `name` could mean, redacted: "anna" gives Anna Lee, then Ana Ruiz."""
        return self._store.search.called(self._access(), name)

    def named_in(self, sentence: str) -> list[Mention]:
        """The names in a sentence, in order. A surname alone needs its capital, or an 's."""
        return self._store.search.named_in(self._access(), sentence)

    def search(self, query: str, limit: int = 10) -> list[Hit[Person]]:
        """Best first: by name, then by meaning or, failing that, by substring."""
        return self._store.search.people(self._access(), query, limit)

    def save(
        self,
        name: str | None = None,
        *,
        id: int | None = None,
        new: bool = False,
        email_whitelisted: bool | None = None,
        **fields: str | None,
    ) -> Saved[Person]:
        """Create or update, by `id` or else by name. The record that comes back is whole.

        `fields` are `relationship`, `phone`, `email`, `address` and `notes`: None keeps one and ""
        clears it. Unless the owner saves, `notes` are added to, the whitelist flag cannot be set,
        and a new name or email clears it. With `new`, a name that is taken is refused.
        """
        access = self._access()
        scope = access.writable()
        changes = _checked(access, fields | {"name": name})
        if email_whitelisted is not None:
            if not access.owner:
                raise Forbidden("Only the owner can allow email to somebody.")
            changes["email_whitelisted"] = email_whitelisted
        if not changes.get("name", id is not None):
            raise HearthError("A person needs a name.")
        now = self._store.now()
        with self._store.writing() as db:
            before = _by_name(db, scope, changes["name"]) if id is None else _by_id(db, access, id)
            if before is None or new:
                before = None
                after = Person(0, scope, created_at=now, updated_at=now, **changes)
            else:
                access.check_owns(before.scope)
                if id is None:
                    del changes["name"]  # "ana ruiz" finds Ana Ruiz, and does not respell her
                after = _merged(access, before, changes)
                after = before if after == before else replace(after, updated_at=now)
            after = after if after == before else _put(db, after)
        return Saved(after, before is None, partial(self._undo, before, after), before)

    def remove_note(self, id: int, sentence: str) -> None:
        """Take one whole sentence out of the notes. It is for good, so ask first."""
        access = self._access()
        access.writable()
        whole = rf"(?m)(?:^|(?<=[.!?] ))[ .]*{re.escape(sentence)}(?:[ .]*$|\.+ +|(?<=[!?]) +)"
        with self._store.writing() as db:
            person = _by_id(db, access, id)
            access.check_owns(person.scope)
            notes, found = re.subn(whole, "", person.notes or "")
            if not found:
                raise NotFound("That is not in the notes.")
            kept = checked_field("notes", re.sub(r"\n\n+", "\n\n", notes))
            _put(db, replace(person, notes=kept, updated_at=self._store.now()))

    def delete(self, id: int) -> None:
        """For the owner. A plugin can take back only its own save, with `Saved.undo`."""
        access = self._access()
        if not access.owner:
            raise Forbidden("Only the owner can delete a person.")
        with self._store.writing() as db:
            db.execute("DELETE FROM people WHERE id = ?", (_by_id(db, access, id).id,))

    def take_back(self, before: Person | None, after: Person) -> None:
        """As `Saved.undo`, from its two records: for a save that an earlier process made."""
        self._access().check_owns(after.scope)
        self._undo(before, after)

    def _undo(self, before: Person | None, after: Person) -> None:
        with self._store.writing() as db:
            if people_where(db, "id = ?", after.id) != [after]:
                raise Forbidden("That person has been changed since, so I left them as they are.")
            if before is None:
                db.execute("DELETE FROM people WHERE id = ?", (after.id,))
            elif before != after:
                _put(db, before)


def checked_field(field: str, text: str) -> str | None:
    return tidied(text, field, LONGEST[field], lines=field in ("address", "notes")) or None


def _checked(access: Access, fields: dict[str, str | None]) -> dict[str, Any]:
    if fields.keys() - LONGEST.keys():
        raise HearthError(f"A person has only these fields: {', '.join(LONGEST)}.")
    if not access.owner:
        tidied(fields["name"] or "", "name", LONGEST_NAME_FROM_A_TOOL)
    return {field: checked_field(field, text) for field, text in fields.items() if text is not None}


def _merged(access: Access, before: Person, changes: dict[str, Any]) -> Person:
    after = replace(before, **changes)
    if access.owner:
        return after
    old, new = before.notes or "", changes.get("notes") or ""
    known = f"\n{folded(new)}\n" in f"\n{folded(old)}\n"
    same_target = (after.name, after.email) == (before.name, before.email)
    return replace(
        after,
        notes=checked_field("notes", old if known else f"{old}\n{new}"),
        email_whitelisted=before.email_whitelisted and same_target,
    )


def _put(db: apsw.Connection, person: Person) -> Person:
    namesake = _by_name(db, person.scope, person.name)
    if namesake and namesake.id != person.id:
        raise HearthError("Somebody else already has that name. Choose another.")
    put_people(db, [packed(person, JUST_SAVED)])
    return replace(person, id=person.id or db.last_insert_rowid())


def _by_name(db: apsw.Connection, scope: str, name: str) -> Person | None:
    return next(iter(people_where(db, "scope = ? AND folded_name = ?", scope, folded(name))), None)


def _by_id(db: apsw.Connection, access: Access, id: int) -> Person:
    for person in people_where(db, "id = ? AND scope IN (?, ?)", row_id(id), *access.readable()):
        return person
    raise NotFound("There is no person with that id.")
