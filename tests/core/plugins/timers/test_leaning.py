"""Requests that lean on a reason, on the last reply, or on a loose verb. It is a Wednesday."""

TOLD_FIRST = {
    "the vet is on Friday at 4 pm so remind me an hour before": (
        "Friday, January 1 at 3:00 PM: the vet is at 4 pm"
    ),
    "Jo flies on the ninth, remind me that morning at seven": (
        "Saturday, January 9 at 7:00 AM: Jo flies"
    ),
    "Al has judo on Mondays at five remind him at four": "Mondays at 4:00 PM: Al has judo at five",
    "the dough is rising remind me to check it in two hours": (
        "2 hours from now: the dough is rising, check it"
    ),
    "remind me to drain the beans after ten minutes": "10 minutes from now: drain the beans",
}


def test_what_is_told_first_lends_its_day(kitchen):
    assert {text: kitchen.say(text) for text in TOLD_FIRST} == {
        text: f"Reminder set for {rest}." for text, rest in TOLD_FIRST.items()
    }


def test_the_night_before_does_not_borrow_the_hour(kitchen):
    reply = kitchen.say("the exam is on the twelfth at ten, remind me the night before")

    assert reply == "For what time?"
    assert "Monday, January 11 at 8:00 PM" in kitchen.say("eight")


def test_todays_weekday_is_asked_about(kitchen):
    for answer, day in (("today", "today"), ("next Wednesday", "Wednesday, January 6")):
        assert kitchen.say("remind me on Wednesday at 6 pm to pay") == "Today, or next Wednesday?"
        assert kitchen.say(answer) == f"Reminder set for {day} at 6:00 PM: pay."


def test_an_alarm_with_a_skipped_day_gets_no_twin(kitchen):
    kitchen.say("set an alarm for 7 on weekdays", "cancel my alarm for tomorrow")

    assert kitchen.say("set an alarm for 7 on weekdays").endswith("No day is skipped now.")
    assert kitchen.say("what alarms are set") == "Alarm for weekdays at 7:00 AM."


def test_a_workday_alarm_is_for_the_morning_unless_its_name_says_otherwise(kitchen):
    assert kitchen.say("set a gym alarm for 6:30 on Monday").endswith("6:30 AM.")
    assert kitchen.say("same time on Tuesday").endswith("Tuesday, January 5 at 6:30 AM.")
    assert kitchen.say("set a dinner alarm for 6 on weekdays").endswith("6:00 PM.")


def test_a_timer_is_followed_by_another_and_by_a_second_thought(kitchen):
    kitchen.say("set a pie timer for 30 minutes")

    assert kitchen.say("and eight for the leeks") == "Leeks timer, 8 minutes, starting now."
    assert kitchen.say("no wait five they're thin") == "Leeks timer, 5 minutes, starting now."
    assert kitchen.say("and one for the peas, three") == "Peas timer, 3 minutes, starting now."


def test_a_word_of_the_request_is_not_taken_for_a_name(kitchen):
    kitchen.say("set a timer for 30 minutes")

    assert kitchen.say("boost timer 5 minutes").startswith("Added 5 minutes.")
    assert kitchen.say("cut the timer from 35 minutes to 20 minutes") == "20 minutes, starting now."
    assert kitchen.say("pause the ongoing timer").startswith("Paused.")


def test_asking_after_alarms_sets_none(kitchen):
    for text in ("get me my alarms for Friday", "tell me whether I have an alarm for Friday"):
        assert kitchen.say(text) == "You have no alarms for Friday, January 1."


def test_am_or_pm_is_asked_only_where_a_household_would_ask(kitchen):
    for text, ending in {
        "set an alarm for 8 on Saturday": "at 8:00 AM.",
        "wake me at four": "today at 4:00 PM.",
        "remind me on Friday at 9 to post the form": "at 9:00 AM: post the form.",
        "remind me on Friday at 7 to start dinner": "at 7:00 PM: start dinner.",
        "remind me on Friday at 7 to pack for school": "at 7:00 AM: pack for school.",
        "the vet is on Friday at 10 so remind me two hours before": "8:00 AM: the vet is at 10.",
        "remind me on Friday at 7 to ring Al": "Is that 7:00 AM or PM?",
    }.items():
        assert kitchen.say(text).endswith(ending)

    assert kitchen.say("nighty night") == "Good night."


def test_a_length_that_is_told_and_then_asked_for_is_one_timer(kitchen):
    reply = kitchen.say("it's three minutes each side, so time me three minutes")

    assert reply == "3 minutes, starting now."


def test_a_bare_number_beside_seconds_is_seconds(kitchen):
    reply = kitchen.say("the milk needs 120 seconds and the butter needs 40")

    assert reply.endswith("Butter timer, 40 seconds, starting now.")


def test_set_it_for_that_takes_the_answer_and_not_the_rate(kitchen):
    kitchen.say("what's 20 minutes a pound for three pounds")

    assert kitchen.say("set it for that") == "1 hour, starting now."


def test_one_stands_for_what_was_just_spoken_of(kitchen):
    assert kitchen.say("any alarms set", "set one for 6 am") == "Alarm set for tomorrow at 6:00 AM."


def test_an_it_that_points_at_nothing_moves_no_reminder_unasked(kitchen):
    kitchen.say("remind me every day at 8 am to feed the fish", "what's the time")

    assert kitchen.say("move it to Friday").endswith("?")
    assert "every day at 8:00 AM" in kitchen.say("what are my reminders")


def test_more_time_is_for_the_timer_that_has_only_just_rung(kitchen):
    kitchen.say("set a stew timer for an hour", "set a toast timer for a minute", "what day is it")
    kitchen.hears(60)

    assert kitchen.say("two more minutes") == "I'll ring again in 2 minutes."


def test_minutes_alone_keep_the_hour(kitchen):
    kitchen.say("wake me at 8 am tomorrow")

    for text, time in (("no make it quarter past", "8:15"), ("actually ten to", "7:50")):
        assert kitchen.say(text) == f"Alarm set for tomorrow at {time} AM."


def test_a_late_stop_does_not_cancel_the_other_timer(kitchen):
    kitchen.say("ham timer 50 minutes", "pea timer 3 minutes")
    assert "pea" in kitchen.hears(180)

    assert kitchen.say("stop the timer") == "Shall I cancel the ham timer?"


def test_more_time_with_no_timer_is_an_offer_of_one(kitchen):
    assert kitchen.say("give it five more minutes").endswith("Start one for 5 minutes?")
    assert kitchen.say("yes") == "5 minutes, starting now."
    assert "5 minutes" in kitchen.say("how's it going")


def test_a_check_cancels_nothing(kitchen):
    kitchen.say("set an alarm for 7 am tomorrow")

    assert kitchen.say("no alarm tomorrow is there") == "Alarm for tomorrow at 7:00 AM."


def test_what_is_reported_is_no_order(kitchen):
    assert kitchen.say("remind me to ring her tomorrow at 2 pm").endswith(": ring her.")
    assert kitchen.say("they moved it, cancel that reminder").startswith("Cancelled")


def test_the_time_so_far_is_the_stopwatchs(kitchen):
    kitchen.say("start the stopwatch")
    kitchen.after(900)

    assert kitchen.say("how long have I been going") == "The stopwatch is at 15 minutes."
