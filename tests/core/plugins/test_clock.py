def test_the_time_and_date_are_those_of_the_owners_zone(mind, ask):
    assert ask("what time is it")["reply"] == "It's 2:05 PM."

    mind.abilities.config.set("USER_TIMEZONE", "pacific/auckland")

    assert ask("what time is it")["reply"] == "It's 3:05 AM."
    assert ask("what's the date")["reply"] == "It's Thursday, December 31, 2026."


def test_midnight_is_twelve(ask, clock):
    clock.now += 10 * 3600

    assert ask("what time is it")["reply"] == "It's 12:05 AM."
