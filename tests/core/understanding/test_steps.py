import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.understanding.steps import MORE, FirstStep, steps_of

STEPS = [
    "Here you go.\n1. Boil 2.5 cups of water.",
    "2. Add 1 tsp. salt and the pasta. Stir.",
    "3. Drain it after nine minutes, and serve it at once.",
]
RECIPE = "\n".join(STEPS)
INGREDIENTS = "Ingredients:\n" + "\n".join(f"{n}. 2 spoons of something good" for n in (1, 2, 3))
SHOPPING = INGREDIENTS + "\n4. 2 spoons of something good" * 7 + "\nAnd then:"
SENTENCE = "The heron stood in the shallows all through the long grey afternoon."
ANSWERS = {
    RECIPE: STEPS,
    RECIPE.replace("\n", " "): [step.replace("\n", " ") for step in STEPS],
    f"{INGREDIENTS}\n\n**Method:**\n{STEPS[1]}\n{STEPS[2]}": [
        INGREDIENTS,
        f"**Method:**\n{STEPS[1]}",
        STEPS[2],
    ],
    f"{INGREDIENTS}\n\nHere is what to do:\n\n{STEPS[1]}\n{STEPS[2]}": [
        INGREDIENTS,
        f"Here is what to do:\n\n{STEPS[1]}",
        STEPS[2],
    ],
    f"{SHOPPING}\n{STEPS[1]}\n3. {SENTENCE}": [f"{SHOPPING}\n{STEPS[1]}", f"3. {SENTENCE}"],
    " ".join([SENTENCE] * 7): [" ".join([SENTENCE] * 5), " ".join([SENTENCE] * 2)],
}
ORDINARY = ["Yes. 2 eggs will do.", "Three:\n1. Red\n2. Green\n3. Blue", "1. Stir.\n2. Serve."]


@pytest.mark.parametrize(
    "answer", ANSWERS, ids=["lines", "run on", "ingredients", "own heading", "whole step", "prose"]
)
def test_a_long_answer_is_cut_into_steps(answer):
    assert steps_of(answer) == ANSWERS[answer]


@settings(max_examples=60, deadline=None, database=None)
@given(st.sampled_from([*ANSWERS, *ORDINARY]), st.integers(1, 12))
def test_the_first_step_is_what_is_said_however_the_answer_arrives(answer, size):
    first = FirstStep()
    said = "".join(first.of(answer[at : at + size] for at in range(0, len(answer), size)))

    expected = f"{ANSWERS[answer][0]} {MORE}" if answer in ANSWERS else answer
    assert said.split() == expected.split()
    assert first.answer == answer


def test_an_ordinary_answer_is_never_held_back():
    pieces = ["Paris", " is", " the capital. ", "It", " lies on the Seine."]

    assert list(FirstStep().of(pieces)) == pieces


def test_a_spoken_recipe_comes_a_step_at_a_time(headless, llm):
    def say(text):
        said = []
        headless.assistant.answer(headless.turns.new(text=text, spoken=True), said.append)
        return " ".join("".join(said).split())

    llm.add(RECIPE)

    assert say("how do I make a candle") == f"Here you go. 1. Boil 2.5 cups of water. {MORE}"
    assert "numbered steps" in llm.requests[0]["messages"][-1]["content"]
    assert say("repeat").startswith("Here you go. 1. Boil 2.5 cups of water. Say")
    assert [say("Next."), say("repeat")] == [STEPS[1]] * 2
    say("set a timer for nine minutes")
    assert say("what's next") == f"{STEPS[2]} That's all."
    assert say("next") == "That was the last step."
    assert say("go back") == STEPS[1]
    assert len(llm.requests) == 1


def test_a_typed_recipe_is_shown_whole_and_is_forgotten_by_the_next_day(ask, llm, clock):
    llm.add(RECIPE)

    assert ask("how do I make a candle")["reply"] == RECIPE
    clock.now += 86_400
    assert ask("next")["reply"].startswith("There are no steps")
