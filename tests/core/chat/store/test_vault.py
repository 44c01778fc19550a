import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import apsw
import pytest
from nacl.pwhash import argon2id

from core.chat.chats import Chat
from core.chat.store.roster import BACK_IN_THE_KITCHEN, CHATS_CHANGED
from core.chat.store.vault import Throttled, WrongPassphrase
from core.chat.turn import Turn
from core.errors import HearthError
from tests.chatting import PASSPHRASE, heard_in, names, say


def announcements(mind):
    alerts, said = mind.abilities.alerts, []
    while alert := alerts.take():
        said.append(alert.text)
        alerts.dismiss(alert)
    return said


def test_a_guess_at_the_passphrase_or_a_name_costs_64_mib_of_argon2id(mind, monkeypatch):
    costs, kdf = [], argon2id.kdf
    monkeypatch.setattr(argon2id, "kdf", lambda *given: costs.append(given[3:]) or kdf(*given))

    mind.chats.vault.set_up(PASSPHRASE)
    mind.chats.create("diary", private=True)

    assert costs == [(3, 64 * 2**20)] * 2


def test_a_private_chat_is_hidden_after_a_restart_until_unlocked(mind, chats, start_mind):
    chats.update_settings("diary", {"recall": False})
    chats.make_private("diary")
    assert mind.history.latest(9) == []

    mind = start_mind()
    assert (mind.chats.vault.state, names(mind.chats)) == ("locked", ["kitchen"])
    assert (mind.chats.find("diary"), mind.history.transcript("diary")) == (None, [])

    mind.chats.vault.unlock(PASSPHRASE)
    assert mind.chats.open("diary") == Chat("Diary", True, {"recall": False})
    assert heard_in(mind, "diary") == ["dear diary"]


def test_a_hidden_chat_cannot_be_used_or_given_a_plain_namesake(chats):
    chats.make_private("diary")
    chats.rename("diary", "Journal")
    chats.create("den")
    chats.vault.lock()

    for change, *arguments in [
        (chats.open, "JOURNAL"),
        (chats.create, " journal"),
        (chats.rename, "den", "journal"),
        (chats.switch, "journal"),
        (chats.delete, "journal"),
        (chats.make_ordinary, "journal"),
        (chats.make_private, "den"),
    ]:
        with pytest.raises(HearthError, match=r"[Uu]nlock") as refusal:
            change(*arguments)
        assert "journal" not in str(refusal.value).lower()

    assert chats.all() == [Chat("kitchen"), Chat("den")]
    assert chats.open("diary") == Chat("diary")


def test_only_use_of_a_private_chat_keeps_the_vault_open(mind, chats, clock):
    chats.make_private("diary")
    clock.now += 599
    say(mind, "diary", "still here")
    clock.now += 599
    mind.history.save(Turn("said aloud", "diary", spoken=True))
    clock.now += 599
    say(mind, "kitchen", "hello")
    chats.state_of("daemon").put("diary", "tick", 1)
    assert chats.vault.state == "unlocked"

    clock.now += 1
    assert (chats.find("diary"), chats.vault.state) == (None, "locked")


def test_an_idle_vault_locks_unasked_and_says_so(mind, chats, clock, monkeypatch):
    monkeypatch.setattr("core.chat.chats._WATCH_EVERY_S", 0.001)
    chats.make_private("diary")
    chats.switch("diary")
    changed = threading.Event()
    mind.abilities.bus.subscribe(lambda event: changed.set(), CHATS_CHANGED)

    clock.now += 600
    chats.start()

    assert changed.wait(30)
    assert announcements(mind) == [BACK_IN_THE_KITCHEN]
    chats.vault.unlock(PASSPHRASE)
    assert chats.active.name == "kitchen"


def test_a_boot_that_hides_the_active_chat_says_so_once(chats, start_mind):
    chats.make_private("diary")
    chats.switch("diary")

    mind = start_mind()
    assert (mind.chats.active.name, announcements(mind)) == ("kitchen", [BACK_IN_THE_KITCHEN])

    mind.chats.roster.settle()
    assert announcements(start_mind()) == []


def test_wrong_passphrases_are_throttled_even_when_sent_together(chats, clock):
    chats.vault.lock()
    with ThreadPoolExecutor(6) as pool:
        tries = [pool.submit(chats.vault.unlock, "wrong") for _ in range(6)]
    assert [type(t.exception()) for t in tries].count(WrongPassphrase) == 3

    clock.now += 5
    with pytest.raises(WrongPassphrase):
        chats.vault.change_passphrase("wrong", "another passphrase")
    with pytest.raises(Throttled, match="10 s"):
        chats.vault.unlock(PASSPHRASE)

    clock.now += 10
    chats.vault.unlock(PASSPHRASE)
    assert chats.vault.state == "unlocked"


def test_a_new_passphrase_opens_everything_and_the_old_one_nothing(chats, start_mind):
    chats.state_of("game").put("diary", "score", 3)
    chats.make_private("diary")
    chats.vault.lock()
    for old, new, reason in [(PASSPHRASE, "short", "least 8"), (PASSPHRASE, "x" * 1025, "1,024")]:
        with pytest.raises(HearthError, match=reason):
            chats.vault.change_passphrase(old, new)
    with pytest.raises(HearthError, match="already set up"):
        chats.vault.set_up("another passphrase")

    chats.vault.change_passphrase(PASSPHRASE, "café au lait")

    mind = start_mind()
    with pytest.raises(WrongPassphrase):
        mind.chats.vault.unlock(PASSPHRASE)
    mind.chats.vault.unlock("cafe\u0301 au lait")
    assert heard_in(mind, "diary") == ["dear diary"]
    assert mind.chats.state_of("game").get("diary", "score") == 3


def test_a_chat_made_ordinary_again_needs_no_passphrase(chats, start_mind):
    chats.make_private("diary")
    chats.state_of("game").put("diary", "score", 3)

    chats.make_ordinary("diary")

    mind = start_mind()
    assert [turn.heard for turn in mind.history.latest(9)] == ["dear diary"]
    assert mind.chats.state_of("game").get("diary", "score") == 3


def test_a_damaged_row_is_reported_and_the_chat_can_be_cleared(mind, chats):
    chats.make_private("diary")
    with closing(apsw.Connection(str(mind.abilities.home.database))) as db:
        body = db.execute("SELECT body FROM turns").get
        db.execute("UPDATE turns SET body = ?", (body[:-1] + bytes([body[-1] ^ 1]),))

    with pytest.raises(HearthError, match="damaged"):
        heard_in(mind, "diary")
    chats.clear("diary")
    assert heard_in(mind, "diary") == []
