""" "I bought the butter" takes it off its list.

No template takes these, since they are about a list only while it has the thing.
"""

import re

from core import hearth
from core.hooks import HookEvent

from . import store
from .words import SHOPPING, items_in, key

_LONGEST = 150
_NOT_NEEDED = re.compile(
    r"(?:actually,? )?(?:(?:i|we)(?:'ve| have)? )?(?:just |already )?"
    r"(?:bought|got|picked up|(?:don't|do not|no longer) need|scratch|forget(?: about)?) "
    r"(?P<items>.+?)(?: already| today| any ?more| after all)?",
    re.IGNORECASE,
)


def fallback(event: HookEvent) -> None:
    if event.response or event.function_name or len(event.input) > _LONGEST:
        return
    if event.input.rstrip().endswith("?"):
        return
    if not (said := _NOT_NEEDED.fullmatch(hearth.tidy(event.input))):
        return
    items = re.sub(r"(?i)\bthe ", "", said["items"])
    listed = store.lists().get(SHOPPING, [])
    # All of them, or "everything except eggs and bread" would take the bread off.
    if {_is_one_of(item, listed) for item in items_in(items, SHOPPING)} == {True}:
        event.function_name, event.stop_propagation = "remove_from_household_list", True
        event.arguments = {"items": items, "list": SHOPPING}


def _is_one_of(said: str, listed: list[str]) -> bool:
    """ "Lemons" is "3 lemons", but "milk on my shirt" is not milk."""
    return any(f" {key(item)}".endswith(f" {key(said)}") for item in listed)
