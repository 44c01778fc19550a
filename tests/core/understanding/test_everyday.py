"""Everyday words that resemble something else. They are model-written and model-labelled."""

from core.language.en.wording import is_order

SAFETY = {"emergency", "safety_advice"}


def tools(headless, text):
    interpreter = headless.abilities.interpreter
    if urgent := interpreter.at_once(text):
        return {urgent.tool}
    commands = interpreter.by_template(text) or interpreter.by_meaning(text).commands
    return {command.tool for command in commands}


def test_sleep_dough_diets_and_counting_raise_no_alarm(headless):
    harmless = [
        "dad's snoring on the couch",
        "my brother's snoring in the spare room",
        "the dough has swollen to twice its size",
        "the lentils have swollen",
        "she's lactose intolerant",
        "my nephew is intolerant to wheat",
        "how many tins of tuna are there",
        "how much rice is left",
    ]

    assert [text for text in harmless if tools(headless, text) & SAFETY] == []


def test_the_same_words_still_tell_of_danger(headless):
    for text in (
        "dad's snoring strangely and I can't wake him",
        "she ate some dough and her lips have swollen",
        "the bread has swollen his tongue",
        "she's lactose intolerant and she can't breathe",
    ):
        assert tools(headless, text) == {"emergency"}, text
    for text in ("the tin has swollen, can I use it", "is butter ok if she's lactose intolerant"):
        assert tools(headless, text) == {"safety_advice"}, text


def test_the_chores_and_the_stores_are_not_for_the_model(headless):
    for text in (
        "mark the gutters as done",
        "mark homework complete",
        "are all the chores done",
        "how many jobs are left",
        "how many bottles of wine are there",
    ):
        assert tools(headless, text), text


def test_mark_may_be_a_name():
    assert is_order("mark the bins done")
    assert not any(map(is_order, ["Mark is done", "Mark has nearly finished", "Mark likes figs"]))


def test_a_note_needs_no_that(ask):
    for fact in ("the van's service is due at 60,000 miles", "locker number 42"):
        [call] = ask(f"note {fact}")["calls"]
        assert (call["tool"], call["arguments"]["fact"]) == ("remember_fact", fact)


def test_children_appointments_and_timings_raise_no_alarm(headless):
    harmless = [
        "my son keeps skipping the song",
        "when is Kit's eye test",
        "let's do an hour and a half for the pork",
    ]

    assert [text for text in harmless if tools(headless, text) & SAFETY] == []


def test_a_crossword_is_not_for_the_model(headless):
    assert tools(headless, "what's a seven letter word for a pudding") == {"lacks"}


def test_a_stop_may_follow_a_weary_yes(headless):
    for text in ("yeah yeah shut up", "righto stop"):
        assert headless.abilities.interpreter.at_once(text).tool == "stop"


def test_a_childs_age_is_not_the_foods(ask):
    assert "young child" in ask("is peanut butter okay for a six month old")["reply"]


def test_a_new_danger_does_not_get_the_last_ones_first_aid(ask):
    assert "anaphylaxis" in ask("she ate a dumpling and she's all puffy and can't get air")["reply"]
    assert "rescue breaths" in ask("the baby has gone floppy")["reply"]
    ask("bleach splashed in my eye")
    assert "Get everyone out" in ask("the barbecue's caught the fence and it's spreading")["reply"]
