"""Adding to, reading and clearing lists. Each reply names the items and the list."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from core import hearth
from core.chat.function_manager import scope_private

from . import store
from .words import SHOPPING, items_in, key, list_name, resembles

Result = tuple[str, bool]

_LIST = {"type": "string", "maxLength": 60, "description": "Which list, such as shopping or to-do"}
_ITEMS = {"type": "string", "maxLength": 2000, "description": "The items, parted by commas"}
_EXACT = {"type": "array", "items": {"type": "string"}}


def _hidden(name: str, does: str, reads_only: bool = False, **more: Any) -> dict[str, Any]:
    undoable = not reads_only and name != "correct_household_list"  # which may change two lists
    flags = {"hidden": True, "reads_only": reads_only, "undoable": undoable}
    return hearth.tool(name, does, {}, more | {"list": _LIST}, confirm="", **flags)


TOOLS = [
    hearth.tool(
        "add_to_household_list",
        "Add items to the shopping list, the to-do list or another list.",
        required={"items": _ITEMS},
        optional={"list": _LIST},
        undoable=True,
    ),
    hearth.tool(
        "remove_from_household_list",
        "Remove items from the shopping list, the to-do list or another list.",
        required={"items": _ITEMS},
        optional={"list": _LIST},
        undoable=True,
    ),
    hearth.tool(
        "read_household_list",
        "Tell what is on the shopping list, the to-do list or another list.",
        optional={"list": _LIST},
        reads_only=True,
    ),
    hearth.tool(
        "clear_household_list",
        "Clear a whole list, so that it is empty.",
        optional={"list": _LIST | {"default": SHOPPING}},
        confirm="Clear the {list} list?",
    ),
    _hidden(
        "update_household_list", "Add and remove at once.", add=_ITEMS, also=_ITEMS, remove=_ITEMS
    ),
    _hidden(
        "correct_household_list",
        "Make the last change to another item or list.",
        items=_ITEMS,
        last={"type": "object"},
        unsure={"type": "boolean"},
    ),
    _hidden("restore_household_list", "Undo a change.", add=_EXACT, remove=_EXACT),
    _hidden("check_household_list", "Tell if items are listed.", reads_only=True, items=_ITEMS),
    _hidden("offer_for_household_list", "Offer to add items.", reads_only=True, items=_ITEMS),
    _hidden("name_household_lists", "Name the lists in use.", reads_only=True),
    _hidden(
        "ask_about_household_list",
        "Ask for what was not said.",
        reads_only=True,
        what={"enum": ["add", "remove", "name"]},
    ),
]


def add_to_household_list(items: str, list: str = "") -> Result:
    if not items_in(items, list):
        return ask_about_household_list("add", list)
    return update_household_list(add=items, list=list or SHOPPING)


def remove_from_household_list(items: str, list: str = "") -> Result:
    if not items_in(items, list):
        return ask_about_household_list("remove", list)
    return update_household_list(remove=items, list=list)


def update_household_list(
    add: str = "", also: str = "", remove: str = "", list: str = ""
) -> Result:
    """`also` came as an afterthought: "add milk to the list, and eggs"."""
    if add or also:
        _refuse_if_private()
    name = list or _list_with(remove)
    change = store.change(name, items_in(add, name) + items_in(also, name), _meant(remove, name))
    said = [
        _about(change.removed, f"Took {{}} off the {name} list."),
        _about(change.added, f"Added {{}} to the {name} list."),
        _about(
            change.already_there, f"{{}} {_is(change.already_there)} already on the {name} list."
        ),
        _about(change.missing, f"You don't have {{}} on the {name} list.", "or"),
    ]
    text = " ".join(line[0].upper() + line[1:] for line in said if line)
    if change.added or change.removed or change.already_there:
        return _reply(text, name, change), True
    if len(near := _near(change.missing, name)) == 1:
        arguments = {"items": near[0], "list": name}
        question = f"The {name} list has {near[0]}. Take that off?"
        return hearth.confirmation(question, "remove_from_household_list", arguments), False
    return _reply(f"{text} {_about(near, 'It has {}.')}", name), False


def correct_household_list(
    list: str, items: str = "", last: dict[str, Any] | None = None, unsure: bool = False
) -> Result:
    """`last` would undo the change that was not meant. "No sugar" is `unsure`: it may be none."""
    if not items:
        return _in_other_list(list, last) if last else read_household_list(list)
    changed = last["remove"] or last["add"] if last else []
    meant = changed if len(changed) == 1 else [item for item in changed if resembles(items, item)]
    if not last or len(meant) != 1 or items.lower().split()[-1] in ("one", "ones"):
        return hearth.Reply(
            "I don't know which item. Try: replace milk with tea on the list."
        ), False
    add, remove = (items, meant[0]) if last["remove"] else (meant[0], items)
    arguments = {"add": add, "remove": remove, "list": list}
    if key(add) == key(remove):
        return restore_household_list(list, **{"remove" if last["remove"] else "add": meant})
    if unsure and not resembles(items, meant[0]):
        question = f"{items[0].upper()}{items[1:]} instead of {meant[0]}?"
        return hearth.confirmation(question, "update_household_list", arguments), True
    return update_household_list(**arguments)


def _in_other_list(name: str, last: dict[str, Any]) -> Result:
    if name == last["list"] or not last["remove"]:
        return hearth.Reply("To take that back, say: undo that."), False
    _refuse_if_private()
    moved = hearth.listed(last["remove"])
    store.change(name, last["remove"])
    store.change(last["list"], remove=last["remove"])
    return _reply(f"Moved {moved} to the {name} list.", name), True


def restore_household_list(
    list: str, add: Sequence[str] = (), remove: Sequence[str] = ()
) -> Result:
    change = store.change(list, add, remove)
    said = [
        _about(change.added, f"Put {{}} back on the {list} list."),
        _about(change.removed, f"Took {{}} back off the {list} list."),
    ]
    return _reply(" ".join(filter(None, said)) or "There's nothing to undo.", list), True


def clear_household_list(list: str = "") -> Result:
    name = list or SHOPPING
    change = store.change(name, remove=store.lists().get(name, []))
    if not change.removed:
        return _reply(f"There's nothing on the {name} list.", name), True
    return _reply(f"Cleared the {name} list.", name, change), True


def read_household_list(list: str = "") -> Result:
    lists = store.lists()
    in_use = [name for name, items in lists.items() if items]
    name = list or (in_use[0] if len(in_use) == 1 else SHOPPING)
    if not (items := lists.get(name)):
        return _reply(f"There's nothing on the {name} list.", name), True
    count = f"{len(items)} things: " if len(items) > 3 else ""
    return _reply(f"The {name} list has {count}{hearth.listed(items)}.", name), True


def check_household_list(items: str, list: str = "") -> Result:
    name = list or _list_with(items)
    found = {item: store.find(item, store.lists().get(name, [])) for item in _meant(items, name)}
    there = [item for item in found.values() if item]
    missing = [item for item in found if not found[item]]
    if there and not missing:
        return _reply(f"Yes, the {name} list has {hearth.listed(there)}.", name), True
    if there or _near(missing, name):
        has = hearth.listed(dict.fromkeys(there + _near(missing, name)))
        lacks = _about([item for item in missing if not _near([item], name)], ", but not {}", "or")
        return _reply(f"The {name} list has {has}{lacks}.", name), True
    text = f"No, you don't have {hearth.listed(missing, 'or')} on the {name} list."
    return hearth.Reply(text, "list_lacks", {"list": name, "items": items}), True


def offer_for_household_list(items: str, list: str = SHOPPING) -> Result:
    """ "We're out of milk" may be only a remark."""
    _refuse_if_private()
    question = f"Add {hearth.listed(items_in(items, list))} to the {list} list?"
    arguments = {"items": items, "list": list}
    return hearth.confirmation(question, "add_to_household_list", arguments), True


def name_household_lists() -> Result:
    in_use = [f"the {name} list" for name, items in store.lists().items() if items]
    return hearth.Reply(_about(in_use, "You have {}.") or "Your lists are all empty."), True


def ask_about_household_list(what: str, list: str = "") -> Result:
    if what != "remove":
        _refuse_if_private()
    question = {
        "add": f"What shall I add to the {list or SHOPPING} list?",
        "remove": f"What shall I take off the {f'{list} list' if list else 'list'}?",
        "name": "What shall I call the list?",
    }[what]
    return hearth.Reply(question, f"list_{what}", {"list": list} if list else {}, asks=True), True


def _refuse_if_private() -> None:
    if scope_private.get():
        raise store.Refused("The whole house sees the lists, so a private chat can't add to them.")


def _meant(said: str, name: str) -> list[str]:
    """The items in `said`, unless all of it is one item that the list has."""
    return [said] if store.find(said, store.lists().get(name, [])) else items_in(said, name)


def _list_with(said: str) -> str:
    """For when no list was named: the first that has one of the items, or something like it."""
    lists = store.lists()
    exact = (n for n in lists if {*map(key, _meant(said, n))} & {*map(key, lists[n])})
    return next(exact, None) or next((n for n in lists if _near(_meant(said, n), n)), SHOPPING)


def _near(items: list[str], name: str) -> list[str]:
    return [it for it in store.lists().get(name, []) if any(resembles(item, it) for item in items)]


def _is(items: list[str]) -> str:
    return "are" if len(items) > 1 or re.search(r"[^su']s$", "".join(items)) else "is"


def _about(items: list[str], sentence: str, joiner: str = "and") -> str:
    return sentence.replace("{}", hearth.listed(items, joiner), 1) if items else ""


def _reply(text: str, name: str, change: store.Change | None = None) -> hearth.Reply:
    """The list stays the topic, so "and eggs" or "clear it" can follow."""
    if not change:
        return hearth.Reply(text.strip(), "list", {"list": name})
    undo = ("restore_household_list", {"list": name, "add": change.removed, "remove": change.added})
    return hearth.Reply(text, "list", {"list": name, "last": undo[1]}, undo=undo)


def execute(name: str, arguments: dict[str, Any], config: object) -> Result:
    if "list" in arguments:
        arguments["list"] = list_name(arguments["list"])
    try:
        tool: Callable[..., Result] = globals()[name]  # the host calls only those in TOOLS
        return tool(**arguments)
    except store.Refused as refusal:
        return hearth.Reply(str(refusal)), False
    except OSError as error:
        return hearth.Reply(f"I couldn't store that: {error.strerror}. Nothing has changed."), False
