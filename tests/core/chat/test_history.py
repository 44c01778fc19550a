import pytest

from core.chat.calls import Call, Reply
from tests.chatting import begin, files, heard_in, let_days_pass, names, say

DAY = 86_400
YEAR = 365 * DAY


def remembered(mind, chat):
    return [m["content"] for m in mind.history.messages(chat) if m["role"] == "user"]


def test_a_turn_comes_back_as_it_was_saved(mind, clock):
    turn = begin(mind, None, "crème brûlée")
    turn.calls.append(Call("add", {"item": "milk"}, Reply("Added.", topic="lists"), True))
    mind.history.save(turn)

    [stored] = mind.history.latest(5)

    assert (stored.public(), stored.at) == (turn.public(), clock.now)
    assert stored.calls[0].text.topic == "lists"
    assert mind.history.transcript("kitchen") == [
        {"role": "user", "content": "crème brûlée"},
        {"role": "assistant", "content": "Noted."},
    ]


def test_only_the_kitchen_forgets_its_context_after_ten_quiet_minutes(mind, clock):
    say(mind, "study", "one")
    for heard in ("one", "two", "three"):
        say(mind, "kitchen", heard)
        clock.now += 599
    assert remembered(mind, "kitchen") == ["one", "two", "three"]

    clock.now += 1
    assert remembered(mind, "Kitchen") == []

    say(mind, "kitchen", "four")
    assert (remembered(mind, "kitchen"), remembered(mind, "study")) == (["four"], ["one"])
    assert len(heard_in(mind, "kitchen")) == 4


def test_only_the_kitchen_drops_history_that_is_past_its_days(mind):
    say(mind, "study", "old")
    for heard, days in (("old", 2), ("recent", 29), ("new", 0)):
        say(mind, "kitchen", heard)
        let_days_pass(mind, days)
    assert (heard_in(mind, "kitchen"), heard_in(mind, "study")) == (["recent", "new"], ["old"])

    mind.abilities.config.set("KITCHEN_HISTORY_DAYS", 7)
    say(mind, "kitchen", "newest")
    assert heard_in(mind, "kitchen") == ["new", "newest"]


def test_history_ages_across_restarts(mind, start_mind, clock):
    mind.abilities.config.set("KITCHEN_HISTORY_DAYS", 1)
    for heard in ("one", "two", "three"):
        say(start_mind(), "kitchen", heard)
        clock.now += 0.6 * DAY

    assert heard_in(mind, "kitchen") == ["two", "three"]


@pytest.mark.parametrize("error", [-56 * YEAR, -45 * DAY, 45 * DAY, 70 * YEAR])
def test_a_boot_with_the_wrong_time_prunes_nothing(mind, start_mind, clock, error):
    say(mind, "kitchen", "before")
    clock.now += error
    rebooted = start_mind()
    say(rebooted, "kitchen", "wrong", "still wrong")
    clock.now -= error
    say(rebooted, "kitchen", "right")
    assert heard_in(rebooted, "kitchen") == ["before", "wrong", "still wrong", "right"]

    let_days_pass(rebooted, 31)
    say(rebooted, "kitchen", "later")
    assert not {"before", "right"} & set(heard_in(rebooted, "kitchen"))


def test_nothing_is_written_while_idle(mind, tmp_path):
    say(mind, "kitchen", "hello")
    before = files(tmp_path)

    let_days_pass(mind, 40)
    mind.history.messages(mind.chats.open(None).name)

    assert files(tmp_path) == before


def test_a_turn_under_way_follows_its_chat_through_a_rename(mind):
    turn = begin(mind, "den", "hello")
    mind.chats.rename("den", "study")
    mind.chats.create("den")

    mind.history.save(turn)

    assert (heard_in(mind, "study"), heard_in(mind, "den"), turn.chat) == (["hello"], [], "study")


def test_a_turn_under_way_does_not_bring_a_deleted_chat_back(mind):
    turn = begin(mind, "den", "hello")
    mind.chats.delete("den")

    mind.history.save(turn)

    assert (names(mind.chats), mind.history.latest(9)) == (["kitchen"], [])
