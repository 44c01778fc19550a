import importlib

import pytest


def ring_those_due(mind, take=True):
    importlib.import_module("plugins.timers.daemon").ring_those_due()
    return mind.abilities.alerts.take() if take else None


def test_a_timer_rings_once_when_its_time_is_up(mind, ask, clock):
    assert ask("set a timer for ten minutes")["reply"] == "10 minutes, starting now."
    clock.now += 599
    assert ring_those_due(mind) is None
    assert ask("how much time is left")["reply"] == "The 10 minute timer has 1 second left."

    clock.now += 1
    alert = ring_those_due(mind)

    assert (alert.text, alert.rings) == ("Your 10 minute timer is done.", True)
    mind.abilities.alerts.dismiss(alert)
    assert ring_those_due(mind) is None


def test_a_timer_outlives_a_restart(ask, start_mind, clock):
    ask("set a pasta timer for 8 minutes")
    clock.now += 480

    assert ring_those_due(start_mind()).text == "Your pasta timer is done."


def test_one_that_ran_out_while_hearth_was_off_is_announced(ask, start_mind, clock):
    ask("set a pasta timer for 8 minutes")
    clock.now += 480 + 3600

    alert = ring_those_due(start_mind())

    assert (alert.text, alert.rings) == (
        "Your pasta timer ran out 1 hour ago, while I was off.",
        False,
    )


def test_a_cancelled_timer_does_not_ring(mind, ask, clock):
    ask("set a timer for 5 minutes")

    assert ask("cancel the timer")["reply"] == "Cancelled the 5 minute timer."
    clock.now += 300
    assert ring_those_due(mind) is None
    assert ask("cancel the timer")["reply"] == "There's no timer running."


def test_with_two_running_it_does_not_guess_which_to_cancel(ask):
    ask("set a timer for 3 minutes for the eggs")
    ask("set a timer for 5 minutes")

    assert ask("cancel the timer")["reply"].startswith("You have the eggs timer and the 5 minute")
    assert ask("cancel the rice timer")["reply"] == "There's no rice timer running."
    assert ask("cancel the egg timer")["reply"] == "Cancelled the eggs timer."
    assert ask("time left")["reply"] == "The 5 minute timer has 5 minutes left."


@pytest.mark.parametrize("length", ["0 seconds", "8 days", "999999999 hours", "a while"])
def test_an_impossible_length_starts_nothing(ask, length):
    assert ask(f"set a timer for {length}")["route"] == "intent"
    assert ask("time left")["reply"] == "No timer is running."


@pytest.mark.parametrize("words", ["cancel the timer", "stop the 10 minute timer"])
@pytest.mark.parametrize("sounding", [True, False], ids=["sounding", "waiting to sound"])
def test_stopping_a_ring_leaves_other_timers_running(mind, ask, clock, words, sounding):
    ask("set a timer for 10 minutes")
    clock.now += 300
    ask("set a pasta timer for 10 minutes")
    clock.now += 300
    ring_those_due(mind, take=sounding)

    assert ask(words)["reply"] == "Okay."
    assert mind.abilities.alerts.take() is None
    assert ask("time left")["reply"] == "The pasta timer has 5 minutes left."


def test_a_length_means_the_timer_that_has_no_other_name(ask):
    ask("set a timer for 5 minutes")
    ask("set a pasta timer for 5 minutes")

    assert ask("cancel the 5 minute timer")["reply"] == "Cancelled the 5 minute timer."
    assert ask("cancel the kitchen timer")["reply"] == "Cancelled the pasta timer."
