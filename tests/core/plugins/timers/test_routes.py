import pytest


@pytest.fixture
def routes(kitchen):
    return kitchen.module("routes")


def test_the_page_lists_what_was_set_by_voice(kitchen, routes):
    kitchen.say("set an alarm for 7 am on weekdays", "pasta timer for 8 minutes")
    kitchen.after(60)

    timer, alarm = routes.list_entries()[0]["entries"]

    assert (timer["label"], timer["left"], timer["paused"]) == ("pasta timer", 420, False)
    assert (alarm["time"], alarm["weekdays"]) == ("07:00", [0, 1, 2, 3, 4])


def test_a_timer_is_added_edited_and_cancelled(kitchen, routes):
    timer, status = routes.add_entry(body={"seconds": 600})
    assert status == 201
    kitchen.after(60)

    routes.edit_entry(id=timer["id"], body={"name": "tea", "paused": True})
    assert kitchen.say("time left") == "The tea timer is paused with 9 minutes left."
    routes.edit_entry(id=timer["id"], body={"seconds": 120, "paused": False})
    assert kitchen.say("time left") == "The tea timer has 2 minutes left."

    assert routes.cancel_entry(id=timer["id"])[1] == 200
    assert routes.cancel_entry(id=timer["id"])[1] == 404
    assert kitchen.after(120) is None


def test_a_reminder_is_added_and_made_to_repeat(kitchen, routes):
    body = {"kind": "reminder", "name": "<b>bins</b>", "time": "18:00", "date": "2027-01-04"}
    reminder, _ = routes.add_entry(body=body)

    edited, _ = routes.edit_entry(id=reminder["id"], body={"weekdays": [2]})

    assert edited["when"] == "Wednesdays at 6:00 PM"
    assert kitchen.hears(3 * 3600 + 55 * 60) == "Reminder: <b>bins</b>."


def test_cancelling_a_ringing_alarm_keeps_its_other_days(kitchen, routes):
    alarm, _ = routes.add_entry(body={"kind": "alarm", "time": "14:06", "weekdays": [2, 3]})
    kitchen.after(60)

    routes.cancel_entry(id=alarm["id"])

    assert kitchen.after() is None
    assert kitchen.hears(86_400) == "Your 2:06 PM alarm is ringing."


def test_a_bad_form_is_refused_with_its_cause(routes):
    for body, cause in (
        ({}, "takes seconds"),
        ({"seconds": -1}, "from 1 second"),
        ({"seconds": "soon"}, "seconds:"),
        ({"kind": "alarm", "time": "25:00"}, "time:"),
        ({"kind": "alarm", "time": "07:00", "weekdays": [7]}, "weekdays:"),
        ({"kind": "alarm", "time": "07:00", "date": "2020-01-01"}, "has passed"),
        ({"kind": "reminder", "time": "07:00"}, "needs its text"),
    ):
        answer, status = routes.add_entry(body=body)
        assert status == 400
        assert cause in answer["detail"]
    assert routes.list_entries()[0]["entries"] == []
