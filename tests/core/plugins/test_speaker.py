def test_the_volume_is_kept_across_a_restart(ask, start_mind):
    assert ask("volume four")["reply"] == "Volume 40 percent."
    assert ask("turn it up")["reply"] == "Volume 50 percent."

    assert start_mind().desk.ask("what's the volume").turn["reply"] == "The volume is 50 percent."


def test_steps_stop_at_full_and_short_of_silence(ask):
    ask("full volume")
    assert ask("louder")["reply"] == "Volume 100 percent."

    ask("set the volume to 15 percent")
    assert [ask("quieter")["reply"] for _ in range(2)] == ["Volume 10 percent."] * 2
