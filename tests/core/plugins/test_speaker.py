from tests.plugin_files import install


def test_the_volume_is_kept_across_a_restart(ask, start_headless):
    assert ask("volume four")["reply"] == "Volume 40 percent."
    assert ask("turn it up")["reply"] == "Volume 50 percent."

    assert (
        start_headless().typed_turns.ask("what's the volume").turn["reply"]
        == "The volume is 50 percent."
    )


def test_thanks_need_no_model(ask):
    assert {ask(words)["reply"] for words in ("Thank you.", "okay, thanks a lot")} == {
        "You're welcome."
    }


def test_steps_stop_at_full_and_short_of_silence(ask):
    ask("full volume")
    assert ask("louder")["reply"] == "Volume 100 percent."

    ask("set the volume to 15 percent")
    assert [ask("quieter")["reply"] for _ in range(2)] == ["Volume 10 percent."] * 2


def test_a_volume_can_be_stepped_corrected_and_undone(ask):
    assert ask("turn the volume down by 20%")["reply"] == "Volume 50 percent."
    assert ask("make that 3")["reply"] == "Volume 30 percent."
    assert ask("undo that")["reply"] == "The volume is back at 50 percent."


def test_a_level_that_cannot_be_read_is_asked_for(ask):
    for text in ("set the volume to 150", "set the volume to loudish", "adjust the volume"):
        assert ask(text)["reply"] == "What volume, from 1 to 10?"


def test_other_volumes_are_left_alone(headless, ask):
    headless.abilities.config.set("LLM_PROVIDER", "none")
    for text in (
        "turn the TV volume up",
        "don't turn the volume up",
        "what is the volume of a 9 inch pan",
        "how do I increase the volume of my bread",
        "does dough double in volume",
        "is the volume up",
        "turn the oven down",
    ):
        ask(text)
        assert headless.abilities.config.current.VOLUME == 70, text


def test_it_says_again_only_what_was_said_in_the_same_chat(ask):
    ask("add a ring to the presents list", chat="secrets")
    assert ask("say that again")["reply"] == "I haven't said anything yet."

    assert ask("what did you say", chat="secrets")["reply"] == "Added a ring to the presents list."


def test_a_question_that_is_said_again_can_still_be_answered(ask):
    question = ask("change the volume")["reply"]

    assert ask("pardon")["reply"] == question
    assert ask("six")["reply"] == "Volume 60 percent."


def test_stop_listening_mutes_and_says_how_to_unmute(headless, ask):
    assert "press my button twice" in ask("stop listening")["reply"]
    assert headless.abilities.config.current.MUTED

    ask("start listening")
    assert not headless.abilities.config.current.MUTED


def test_what_it_can_do_comes_from_its_plugins(tmp_path, start_headless):
    install(tmp_path, "coin", description="Tosses a coin. Version two of many.")

    turns = start_headless().typed_turns
    replies = [turns.ask("what can you do").turn["reply"]]
    while replies[-1].endswith("Shall I go on?"):
        replies.append(turns.ask("yes").turn["reply"])

    assert "shopping list" in replies[0]
    assert "timers" in replies[0]
    assert max(len(reply.split()) for reply in replies) < 60
    assert replies[-1].endswith("Tosses a coin.")


def test_its_address_is_that_of_the_running_server(headless, ask):
    assert "isn't being served" in ask("what's your address")["reply"]

    headless.page.url = "https://hearth.local:8073"
    assert "https://hearth.local:8073, on port 8073" in ask("what's your address")["reply"]
