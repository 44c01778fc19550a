"""Adding a vCard file to a scope, with nothing stored overwritten and nobody added twice."""

import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

from core.mind.records import Person
from core.mind.rows import IMPORTED, packed, people_where, put_people
from core.mind.store import Store
from core.mind.vcards import Unusable, label, people_in
from core.storage.migrations import folded

T = TypeVar("T")

_SKIPPED_SHOWN = 25
_BATCH_CHARACTERS = 2**20
_FILLED = ("relationship", "phone", "email", "address", "notes")
_SUFFIX = re.compile(r" \(\d+\)$")


def import_vcards(
    store: Store, scope: str, data: bytes, make_way: Callable[[], None]
) -> dict[str, Any]:
    """All the slow work is done before the one transaction, so turns do not wait for it."""
    cards = list(_paced(people_in(data, scope, store.now()), make_way))
    writes = store.writes
    batches, skipped = _planned(store, scope, cards, make_way)
    with store.sole_writer:
        if store.writes != writes:  # with no pause now, as a turn may be waiting to save
            batches, skipped = _planned(store, scope, cards, lambda: None)
        if batches:
            with store.writing() as db:
                for batch in batches:
                    put_people(db, [zlib.decompress(batch).decode()])
    return {
        "imported": len(cards) - len(skipped),
        "skipped_count": len(skipped),
        "skipped": skipped[:_SKIPPED_SHOWN],
        "total_in_file": len(cards),
    }


def _planned(
    store: Store, scope: str, cards: list[Person | Unusable], make_way: Callable[[], None]
) -> tuple[list[bytes], list[str]]:
    """The batches of rows to write, and the cards to list as skipped."""
    with store.reading() as db:
        stored = people_where(db, "scope = ? ORDER BY id", scope)
    known = _Known(stored)
    skipped = [reason for card in _paced(cards, make_way) if (reason := known.take(card))]
    rows = (packed(person, IMPORTED) for person in _paced(known.changed(), make_way))
    return [zlib.compress(batch.encode(), 1) for batch in _batched(rows)], skipped


def _batched(rows: Iterable[str]) -> Iterator[str]:
    """Held plain and written at once, the largest file's rows take 400 MB (bench/small_pi.py)."""
    batch, length = [], 0
    for row in rows:
        batch.append(row)
        length += len(row)
        if length > _BATCH_CHARACTERS:
            yield ",".join(batch)
            batch, length = [], 0
    if batch:
        yield ",".join(batch)


def _paced(items: Iterable[T], make_way: Callable[[], None]) -> Iterator[T]:
    for item in items:
        make_way()
        yield item


class _Known:
    """A scope's people. "Ana (2)" is looked up as Ana too, so that a second import finds her."""

    def __init__(self, people: list[Person]) -> None:
        self._people = people
        self._changed: set[int] = set()
        self._by_name: dict[str, int] = {}
        self._by_email: dict[tuple[str, str], set[int]] = defaultdict(set)
        self._by_phone: dict[tuple[str, str], set[int]] = defaultdict(set)
        self._suffixes: dict[str, count[int]] = defaultdict(lambda: count(2))
        for place in range(len(people)):
            self._index(place)

    def changed(self) -> list[Person]:
        return [self._people[place] for place in sorted(self._changed)]

    def take(self, card: Person | Unusable) -> str | None:
        """What to list as skipped, or None if the card counts as imported."""
        if isinstance(card, Unusable):
            return card.label
        places = self._same_person(card)
        if not places:
            self._people.append(replace(card, name=self._free_name(card.name)))
            self._note(len(self._people) - 1)
            return None
        if len(places) == 1 and self._fill(min(places), card):
            return None
        return label(card.name, card.email)

    def _same_person(self, card: Person) -> set[int]:
        """Several only if namesakes share an email or a phone; then none is filled in."""
        name, phone = folded(card.name), _digits(card.phone)
        if card.email and (places := self._by_email.get((name, folded(card.email)))):
            return places
        if not card.email and (places := self._by_phone.get((name, phone))):
            return places
        if (place := self._by_name.get(name)) is None:
            return set()
        known = self._people[place]
        phones_differ = phone and known.phone and phone != _digits(known.phone)
        return set() if (card.email and known.email) or phones_differ else {place}

    def _fill(self, place: int, card: Person) -> bool:
        """Fills the empty fields. True if one was the email, for then the card was no duplicate."""
        known = self._people[place]
        fills = {f: value for f in _FILLED if not getattr(known, f) and (value := getattr(card, f))}
        if fills:
            # The owner's yes was not given to an address that a file supplies.
            allowed = known.email_whitelisted and "email" not in fills
            self._people[place] = replace(
                known, email_whitelisted=allowed, updated_at=card.updated_at, **fills
            )
            self._note(place)
        return "email" in fills

    def _free_name(self, name: str) -> str:
        free, suffixes = name, self._suffixes[folded(name)]
        while folded(free) in self._by_name:
            free = f"{name} ({next(suffixes)})"
        return free

    def _note(self, place: int) -> None:
        self._changed.add(place)
        self._index(place)

    def _index(self, place: int) -> None:
        person = self._people[place]
        self._by_name[own := folded(person.name)] = place
        for name in {own, _SUFFIX.sub("", own)}:
            if person.email:
                self._by_email[name, folded(person.email)].add(place)
            if person.phone:
                self._by_phone[name, _digits(person.phone)].add(place)


def _digits(phone: str | None) -> str:
    return re.sub(r"\D", "", phone or "") or phone or ""
