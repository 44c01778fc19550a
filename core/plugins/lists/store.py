"""The household's lists, stored before a change is confirmed."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from core.event_bus import publish
from core.plugin_loader import plugin_loader

from .words import SHOPPING, TO_DO, key

MOST_LISTS = 50
MOST_ITEMS = 200
LONGEST_ITEM = 150
LONGEST_NAME = 40

Lists = dict[str, list[str]]


class Refused(ValueError):
    """Nothing was changed. The message is fit to be spoken."""


@dataclass
class Change:
    """Items are named as they stand, or stood, on the list."""

    added: list[str] = field(default_factory=list)
    already_there: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)


def lists() -> Lists:
    """Shopping and to-do, and every other list that has something on it."""
    stored: Lists = plugin_loader.get_plugin_state("lists").get("lists", {})
    return {SHOPPING: [], TO_DO: [], **stored}


def find(item: str, among: list[str]) -> str | None:
    wanted = key(item)
    return next((listed for listed in among if key(listed) == wanted), None)


def change(name: str, add: Iterable[str] = (), remove: Iterable[str] = ()) -> Change:
    """All of it, or none. What is added takes the place of the first thing removed."""
    made = Change()

    def changed(stored: Lists) -> Lists:
        items = {key(item): item for item in stored.get(name, [])}
        before = [*items]
        for item in remove:
            if key(item) in items:
                made.removed.append(items.pop(key(item)))
            elif not find(item, made.removed):
                made.missing.append(item)
        place = next((at for at, was in enumerate(before) if was not in items), len(before))
        staying = [*items.values()]
        for item in add:
            if key(item) not in items:
                made.added.append(items.setdefault(key(item), item))
            elif items[key(item)] not in (*made.added, *made.already_there):
                made.already_there.append(items[key(item)])
        staying[place:place] = made.added
        kept = {n: listed for n, listed in (stored | {name: staying}).items() if listed}
        if made.added:
            _check_limits(kept, name)
        return kept

    plugin_loader.get_plugin_state("lists").update_with_lock("lists", changed, {})
    publish("lists_changed")
    return made


def _check_limits(all_lists: Lists, name: str) -> None:
    if len(name) > LONGEST_NAME or not name.isprintable():
        raise Refused(f"A list's name takes up to {LONGEST_NAME} printable characters.")
    if len(all_lists.keys() | {SHOPPING, TO_DO}) > MOST_LISTS:
        raise Refused(f"There are {MOST_LISTS} lists already. Clear one first.")
    if len(all_lists[name]) > MOST_ITEMS:
        raise Refused(f"A list holds {MOST_ITEMS} items at most. Take some off first.")
    if any(len(item) > LONGEST_ITEM for item in all_lists[name]):
        raise Refused(f"That's too long for a list. The limit is {LONGEST_ITEM} characters.")
