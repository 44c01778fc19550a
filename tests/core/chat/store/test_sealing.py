"""Everything secret here has `zebra` in it, and the bytes of the whole home are searched."""

import logging
import shutil
from contextlib import closing

import apsw
import pytest

from core.chat.calls import Call
from core.chat.chats import Chats
from core.errors import HearthError
from core.storage.database import Database
from tests.chatting import PASSPHRASE, begin, heard_in, holding, names, say


def back_up(mind, name):
    with closing(Database(mind.abilities.home.database)) as database:
        database.back_up(name)
    return mind.abilities.home.user / "backups" / f"{name}.db"


def fill(mind, chat, rows=3):
    state = mind.chats.state_of("zebra-plugin")
    for number in range(rows):
        turn = begin(mind, chat, "zebra " * (1 + number * 37 % 900))
        turn.calls.append(Call("zebra_tool", {"a": "zebra"}, "zebra", True))
        mind.history.save(turn)
        say(mind, "kitchen", f"public {number}")
        state.put(chat, f"zebra key {number % 7}", "zebra " * (number * 53 % 400))
    mind.chats.update_settings(chat, {"zebra_scope": "zebra"})


def test_nothing_of_a_sealed_chat_is_in_any_file_event_or_log(mind, chats, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    events, state = [], chats.state_of("zebra-plugin")
    mind.abilities.bus.subscribe(events.append)
    fill(mind, "zebra one", 60)
    first = back_up(mind, "first")
    chats.clear("zebra one")
    chats.rename("zebra one", "zebra two")
    fill(mind, "zebra two", 30)
    state.delete("zebra two", "zebra key 1")
    state.replace("zebra two", "zebra key 2", ["zebra"])
    for suffix in ("", "-wal"):  # as an owner would copy it
        shutil.copy(f"{mind.abilities.home.database}{suffix}", first.with_name(f"b.db{suffix}"))
    first.with_name(".draft").write_text("zebra, cut short")
    assert {"first.db", "b.db-wal", "hearth.db-wal"} <= set(holding(tmp_path, "zebra"))

    chats.make_private("zebra two")
    assert holding(tmp_path, "zebra") == []

    chats.rename("zebra two", "zebra three")
    chats.switch("zebra three")
    fill(mind, "zebra three")
    chats.create("zebra four", private=True)
    back_up(mind, "last")
    assert holding(tmp_path, "zebra") == holding(tmp_path, PASSPHRASE) == []
    assert events
    assert "zebra" not in f"{events}{caplog.text}"
    assert len(heard_in(mind, "zebra three")) == 33
    assert {"first.db", "b.db"} <= set(holding(tmp_path, "public 59"))


def test_a_fault_that_arose_in_a_chat_loses_its_words_when_the_chat_is_sealed(mind, chats):
    faults = mind.abilities.faults
    for chat, part, words in (("diary", "plugin a: find", "zebra"), ("kitchen", "b", "milk")):
        with mind.turns.running(mind.turns.new(chat)):
            faults.report(part, f"No {words}.")
    chats.rename("diary", "journal")

    chats.make_private("journal")

    assert faults.current() == {
        "plugin a: find": "Plugin a: find failed in a private chat.",
        "b": "No milk.",
    }


def test_a_turn_under_way_is_private_from_the_moment_its_chat_is_sealed(mind, chats):
    turns = mind.turns
    with turns.running(turns.new("diary")) as sealed, turns.running(turns.new()) as other:
        chats.make_private("diary")

        assert (sealed.private, other.private) == (True, False)


def test_backups_lose_a_deleted_namesake_but_not_a_chat_that_once_had_the_name(mind, chats):
    say(mind, "notes", "deleted words")
    backup = back_up(mind, "first")
    chats.delete("notes")
    chats.rename("diary", "journal")

    for name in ("Notes", "diary"):
        chats.create(name)
        chats.make_private(name)

    assert b"deleted words" not in backup.read_bytes()
    assert b"dear diary" in backup.read_bytes()


def test_a_backup_that_cannot_be_scrubbed_is_named_and_nothing_is_sealed(mind, chats):
    back_up(mind, "broken").write_text("dear diary " * 100)

    with pytest.raises(HearthError, match=r"broken\.db"):
        chats.make_private("diary")

    assert (chats.is_private("diary"), heard_in(mind, "diary")) == (False, ["dear diary"])


def test_old_pages_that_cannot_be_wiped_yet_are_a_fault_until_they_are(mind, chats, tmp_path):
    fill(mind, "zebra")
    with closing(apsw.Connection(str(mind.abilities.home.database))) as reader, reader:
        reader.execute("SELECT * FROM chats").fetchall()
        with pytest.raises(HearthError, match="still there"):
            chats.make_private("zebra")
    assert "vault" in mind.abilities.faults.current()

    chats.make_private("zebra")

    assert (holding(tmp_path, "zebra"), mind.abilities.faults.current()) == ([], {})


@pytest.mark.usefixtures("quick_argon")
def test_a_kill_at_any_step_leaves_the_chat_whole_and_either_ordinary_or_sealed(
    start_mind, tmp_path, tmp_path_factory, monkeypatch
):
    """A copy of the files before each statement is what a kill at that moment would leave."""
    copies, copying, told = [], False, []

    def copy_home(*statement):
        if copying:
            copies.append(shutil.copytree(tmp_path / "user", tmp_path_factory.mktemp("kill") / "u"))
        return True

    monkeypatch.setattr(apsw, "connection_hooks", [lambda db: db.set_exec_trace(copy_home)])
    mind = start_mind()
    a = mind.abilities
    mind.chats.vault.set_up(PASSPHRASE)
    fill(mind, "zebra", 1)
    back_up(mind, "first")
    monkeypatch.setattr(a.hooks, "fire", lambda hook, event: told.append(len(copies)))
    copying = True
    mind.chats.make_private("zebra")
    copying, told_at = False, told.pop()

    outcomes = set()
    for step, home in enumerate(copies):
        left_plain = bool(holding(home, "zebra"))
        with closing(Database(home / "hearth.db")) as database:
            chats = Chats(database, a.hooks, a.alerts, a.faults, a.bus, a.clock)
            sealed = "zebra" not in names(chats)
            assert not (sealed and holding(home, "zebra"))
            told.clear()
            chats.vault.unlock(PASSPHRASE)
            assert told or not sealed or step >= told_at
            assert chats.state_of("zebra-plugin").keys("zebra") == ["zebra key 0"]
            chats.make_private("zebra")
            assert holding(home, "zebra") == []
        outcomes.add((sealed, left_plain))
    assert outcomes == {(False, True), (True, True), (True, False)}


def test_a_turn_under_way_when_its_chat_is_sealed_is_sealed_too(mind, chats, tmp_path):
    turn = begin(mind, "zebra", "zebra words")
    chats.make_private("zebra")
    chats.rename("zebra", "zebra two")

    mind.history.save(turn)

    assert (turn.private, heard_in(mind, "zebra two")) == (True, ["zebra words"])
    assert holding(tmp_path, "zebra") == []


@pytest.mark.parametrize("began_private", [False, True])
@pytest.mark.parametrize("meanwhile", ["locked", "deleted", "replaced"])
def test_a_turn_whose_private_chat_has_gone_is_not_stored(
    mind, chats, tmp_path, began_private, meanwhile
):
    if began_private:
        chats.make_private("diary")
    turn = begin(mind, "diary", "zebra words")
    chats.make_private("diary")
    if meanwhile == "locked":
        chats.vault.lock()
    else:
        chats.delete("diary")
    if meanwhile == "replaced":
        chats.create("diary")

    mind.history.save(turn)

    assert turn.private
    assert holding(tmp_path, "zebra") == []
    assert bool(holding(tmp_path, "diary")) == (meanwhile == "replaced")
