import pytest

from core.base.calls import Call, Reply
from tests.chatting import begin, files, heard_in, let_days_pass, names, say

DAY = 86_400
YEAR = 365 * DAY


def remembered(headless, chat):
    return [m["content"] for m in headless.history.messages(chat) if m["role"] == "user"]


def test_a_turn_comes_back_as_it_was_saved(headless, clock):
    turn = begin(headless, None, "crème brûlée")
    turn.result.calls.append(Call("add", {"item": "milk"}, Reply("Added.", topic="lists"), True))
    headless.history.save(turn)

    [stored] = headless.history.latest(5)

    assert (stored.public(), stored.at) == (turn.result.public(), clock.now)
    assert stored.calls[0].text.topic == "lists"
    assert headless.history.transcript("kitchen") == [
        {"role": "user", "content": "crème brûlée"},
        {"role": "assistant", "content": "Noted."},
    ]


def test_only_the_kitchen_forgets_its_context_after_ten_quiet_minutes(headless, clock):
    say(headless, "study", "one")
    for heard in ("one", "two", "three"):
        say(headless, "kitchen", heard)
        clock.now += 599
    assert remembered(headless, "kitchen") == ["one", "two", "three"]

    clock.now += 1
    assert remembered(headless, "Kitchen") == []

    say(headless, "kitchen", "four")
    assert (remembered(headless, "kitchen"), remembered(headless, "study")) == (["four"], ["one"])
    assert len(heard_in(headless, "kitchen")) == 4


def test_only_the_kitchen_drops_history_that_is_past_its_days(headless):
    say(headless, "study", "old")
    for heard, days in (("old", 2), ("recent", 29), ("new", 0)):
        say(headless, "kitchen", heard)
        let_days_pass(headless, days)
    assert (heard_in(headless, "kitchen"), heard_in(headless, "study")) == (
        ["recent", "new"],
        ["old"],
    )

    headless.abilities.config.set("KITCHEN_HISTORY_DAYS", 7)
    say(headless, "kitchen", "newest")
    assert heard_in(headless, "kitchen") == ["new", "newest"]


def test_history_ages_across_restarts(headless, start_headless, clock):
    headless.abilities.config.set("KITCHEN_HISTORY_DAYS", 1)
    for heard in ("one", "two", "three"):
        say(start_headless(), "kitchen", heard)
        clock.now += 0.6 * DAY

    assert heard_in(headless, "kitchen") == ["two", "three"]


@pytest.mark.parametrize("error", [-56 * YEAR, -45 * DAY, 45 * DAY, 70 * YEAR])
def test_a_boot_with_the_wrong_time_prunes_nothing(headless, start_headless, clock, error):
    say(headless, "kitchen", "before")
    clock.now += error
    rebooted = start_headless()
    say(rebooted, "kitchen", "wrong", "still wrong")
    clock.now -= error
    say(rebooted, "kitchen", "right")
    assert heard_in(rebooted, "kitchen") == ["before", "wrong", "still wrong", "right"]

    let_days_pass(rebooted, 31)
    say(rebooted, "kitchen", "later")
    assert not {"before", "right"} & set(heard_in(rebooted, "kitchen"))


def test_nothing_is_written_while_idle(headless, tmp_path):
    say(headless, "kitchen", "hello")
    before = files(tmp_path)

    let_days_pass(headless, 40)
    headless.history.messages(headless.chats.open(None).name)

    assert files(tmp_path) == before


def test_a_turn_under_way_follows_its_chat_through_a_rename(headless):
    turn = begin(headless, "den", "hello")
    headless.chats.rename("den", "study")
    headless.chats.create("den")

    headless.history.save(turn)

    assert (heard_in(headless, "study"), heard_in(headless, "den"), turn.chat) == (
        ["hello"],
        [],
        "study",
    )


def test_a_turn_under_way_does_not_bring_a_deleted_chat_back(headless):
    turn = begin(headless, "den", "hello")
    headless.chats.delete("den")

    headless.history.save(turn)

    assert (names(headless.chats), headless.history.latest(9)) == (["kitchen"], [])


def test_no_model_is_shown_a_question_of_safety(headless, ask):
    say(headless, "kitchen", "hello")
    ask("can dogs have lamb bones", chat="kitchen")

    assert remembered(headless, "kitchen") == ["hello"]
