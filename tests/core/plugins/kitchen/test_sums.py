from fractions import Fraction

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from tests.foresight import may_begin

fixtures_are_shared = settings(suppress_health_check=list(HealthCheck), deadline=None)


def replies(ask, expected):
    return {text: ask(text)["reply"] for text in expected}


def test_so_much_a_week_is_no_number_of_weeks(ask):
    expected = {
        "what's 690 a week times 52": "690 times 52 is 35,880.",
        "what's 12 pounds an hour times 8": "£12 times 8 is £96.",
        "what's 200 grams a day times 7": "200 grams times 7 is 1,400 grams.",
        "what's half an hour times 3": "0.5 hours times 3 is 1.5 hours.",
    }

    assert replies(ask, expected) == expected


def test_sums_are_exact_and_said_back(ask):
    expected = {
        "What is 12 x 12?": "12 times 12 is 144.",
        "what's 2 + 3 * 4": "2 plus 3 times 4 is 14.",
        "(2+3)*4": "(2 plus 3) times 4 is 20.",
        "what is 100/2/5": "100 divided by 2 divided by 5 is 10.",
        "what's 0.1 plus 0.2": "0.1 plus 0.2 is 0.3.",
        "what is -5 - -3": "Minus 5 minus minus 3 is -2.",
        "two thousand and five divided by seven": "2,005 divided by 7 is about 286.43.",
        "what's 1/2 + 1/3": "1/2 plus 1/3 is 5/6.",
        "take 5 away from 12": "12 minus 5 is 7.",
        "add 3, 4 and 8": "3 plus 4 plus 8 is 15.",
        "divide 10 by 2 and add 3": "(10 divided by 2) plus 3 is 8.",
        "2^3^2": "2 to the power of 3 to the power of 2 is 512.",
        "cube root of 27": "The cube root of 27 is 3.",
        "what's the square root of two": "The square root of 2 is about 1.414.",
        "is 91 divisible by 7": "Yes, 91 divided by 7 is 13.",
        "average of 3, 4 and 8": "The average of 3, 4 and 8 is 5.",
    }

    assert replies(ask, expected) == expected


def test_percentages_mean_what_they_do_in_a_shop(ask):
    expected = {
        "What's 15% of 80?": "15 percent of 80 is 12.",
        "what's 80 plus 15%": "80 plus 15 percent is 92.",
        "twenty percent off $45.50": "$45.50 minus 20 percent is $36.40.",
        "what percent of 80 is 20": "20 is 25 percent of 80.",
        "what percentage is 15 out of 60": "15 is 25 percent of 60.",
        "3/8 as a percentage": "3/8 is 37.5 percent.",
    }

    assert replies(ask, expected) == expected


def test_a_recipe_is_scaled_to_what_can_be_measured(ask):
    expected = {
        "half of three quarters of a cup": "Half of 3/4 cup is 3/8 cup, or 6 tablespoons.",
        "Double 2/3 cup.": "Double 2/3 cup is 1 1/3 cups.",
        "what's half of 1/3 cup of oil": (
            "Half of 1/3 cup of oil is 1/6 cup, or 2 tablespoons plus 2 teaspoons."
        ),
        "half of a cup and a half": "Half of 1 1/2 cups is 3/4 cup.",
        "halve 350 grams": "Half of 350 grams is 175 grams.",
        "1 cup minus 4 tablespoons": "1 cup minus 4 tablespoons is 3/4 cup.",
        "1 cup plus 4 grams": "I can't mix cups and grams.",
    }

    assert replies(ask, expected) == expected


def test_a_sum_with_no_answer_says_why(ask):
    expected = {
        "what is 5 divided by 0": "5 divided by 0 has no answer: you can't divide by zero.",
        "square root of -4": "Minus 4 is negative, so it has no real root.",
        "9^9^9": "That's too big a number for me.",
        "what is 999999 factorial": "That's too big a number for me.",
    }

    assert replies(ask, expected) == expected


def test_what_cannot_be_read_is_asked_for_and_never_reaches_the_model(ask):
    for text in [
        "what is the cosine of 30",
        "what is 1,5 times 2",
        "what's 1e5 + 1",
        "help with sums",
    ]:
        turn = ask(text)

        assert (turn["route"], turn["reply"][-1]) == ("intent", "?")
        assert ask("six times seven")["reply"] == "6 times 7 is 42."


def test_plain_sums_guide_speech_recognition_yet_arrive_whole(headless):
    matcher = headless.abilities.matcher

    assert may_begin(matcher, "What's 12 times 4")
    assert matcher.match("What's 12 times 4?").arguments == {"expression": "12 times 4"}


def test_other_talk_of_numbers_is_left_alone(headless):
    others = ["add two eggs", "add 5 minutes", "half and half", "a quarter to five", "what is 9/11"]
    found = {text: headless.abilities.matcher.match(text) for text in others}

    assert [text for text, match in found.items() if match and match.plugin == "kitchen"] == []


@fixtures_are_shared
@given(st.lists(st.tuples(st.sampled_from("+-*/"), st.integers(1, 999)), max_size=6))
def test_precedence_is_the_usual_one(headless, steps):
    from plugins.kitchen.arithmetic import Sum
    from plugins.kitchen.en.sum_words import tokens_of

    terms = [Fraction(7)]
    for sign, number in steps:
        if sign in "+-":
            terms.append(Fraction(f"{sign}{number}"))
        else:
            terms[-1] *= Fraction(number) ** (1 if sign == "*" else -1)
    text = "7" + "".join(f"{sign}{number}" for sign, number in steps)

    assert Sum(*tokens_of(text)).worked_out().value == sum(terms)


WORDS = (
    "0 1 2 0.5 1/2 999999999 half pi + - * / ^ ( ) % ! # ] of and a cup grams hours degrees by to"
    " add divide root squared double average $ as fraction is what percent out"
)


@fixtures_are_shared
@given(st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join) | st.text(max_size=20))
@example(text="2 cups; 0F\x1b")
@example(text="2 cups;")
def test_any_text_gets_an_answer_or_a_question(headless, text):
    from plugins.kitchen.sums import do_arithmetic

    assert do_arithmetic(text)[-1] in ".?"


def test_an_answer_can_be_worked_on(ask):
    expected = {
        "what's 10 divided by 3": "10 divided by 3 is about 3.333.",
        "times 3": "About 3.333 times 3 is 10.",
        "divided by 0": "10 divided by 0 has no answer: you can't divide by zero.",
        "how many grams is two cups of flour": "2 cups of flour is about 250 grams.",
        "Times 2.": "4 cups of flour is about 500 grams.",
        "what's half of 3 cups": "Half of 3 cups is 1 1/2 cups.",
        "double that": "1 1/2 cups times 2 is 3 cups.",
        "scale 200 grams from 4 servings to 6": "For 6, 200 grams becomes 300 grams.",
        "And 2 eggs?": "For 6, 2 eggs becomes 3.",
    }
    assert replies(ask, expected) == expected
