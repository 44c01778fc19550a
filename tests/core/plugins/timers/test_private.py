def test_a_private_chat_can_set_a_timer_but_no_reminder(mind, ask, tmp_path):
    mind.chats.vault.set_up("a long passphrase")
    mind.chats.create("diary", private=True)

    assert ask("set a timer for five minutes", chat="diary")["calls"][0]["ok"]
    assert "private" in ask("remind me in an hour to call the clinic", chat="diary")["reply"]
    assert "clinic" not in (tmp_path / "user/plugin_state/timers.json").read_text()
