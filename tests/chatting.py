"""Fills chats, and searches the bytes that they leave on disk."""

import pytest

from core.chat.store import cipher
from core.chat.turn import Route, Turn

PASSPHRASE = "correct horse battery"


def begin(mind, chat, heard):
    """A turn that is under way."""
    opened = mind.chats.open(chat)
    return Turn(heard, opened.name, "Noted.", Route.MODEL, private=opened.private)


def say(mind, chat, *sentences):
    for heard in sentences:
        mind.history.save(begin(mind, chat, heard))


def let_days_pass(mind, days):
    """As the running service sees them, unlike a clock that is set."""
    for _ in range(days):
        mind.abilities.clock.now += 86_400
        mind.chats.roster.settle()


def heard_in(mind, chat):
    return [turn.heard for turn in mind.history.latest(1000, chat)]


def names(chats):
    return [chat.name for chat in chats.all()]


def files(home):
    """SQLite's `-shm` is an index of page numbers, which readers write to as well."""
    found = (path for path in home.rglob("*") if path.is_file() and path.suffix != ".db-shm")
    return {path.name: path.read_bytes() for path in found}


def holding(home, word):
    return sorted(name for name, content in files(home).items() if word.encode() in content.lower())


@pytest.fixture
def quick_argon(monkeypatch):
    """The same Argon2id with less memory, for tests that are not about its cost."""
    monkeypatch.setattr(cipher, "MEMORY", 2**16)
