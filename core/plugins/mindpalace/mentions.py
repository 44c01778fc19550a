"""How often each entity has come up. Only ids and counts are kept."""

from collections import Counter
from collections.abc import Iterable

from core.plugin_loader import plugin_loader

_KEY = "mentions"


def counts() -> dict[str, int]:
    return dict(plugin_loader.get_plugin_state("mindpalace").get(_KEY, {}))


def add(ids: Iterable[str]) -> None:
    state = plugin_loader.get_plugin_state("mindpalace")
    state.update_with_lock(_KEY, lambda old: dict(Counter(old) + Counter(set(ids))), {})


def move(source: str, target: str | None) -> None:
    def moved(old: dict[str, int]) -> dict[str, int]:
        rest = {id: count for id, count in old.items() if id != source}
        return rest | {target: old.get(target, 0) + old.get(source, 0)} if target else rest

    plugin_loader.get_plugin_state("mindpalace").update_with_lock(_KEY, moved, {})
