import numpy as np
import pytest

from tests import manual
from tests.broadcasters import feed, in_ranges
from tests.playing import encoded, pitch, tone
from tests.websites import website

RADIO = "/api/plugin/radio"
DAY = 86_400
SHORT = encoded(tone(440), "mp3")


@pytest.fixture
def follow(http, ears, site):
    def follow(content, path="/feed"):
        site.pages[path] = content
        return http.post(f"{RADIO}/podcasts", json={"url": site.url + path}).json()

    site.pages["/short.mp3"] = in_ranges(SHORT)
    return follow


def episodes(*titles, url="short.mp3"):
    """The oldest first."""
    return [(title, url, 1_700_000_000 + DAY * number) for number, title in enumerate(titles)]


def test_the_manuals_conversation_holds(follow, reply):
    follow(feed("Kitchen Table", episodes("Knives", "Sourdough", "Marmalade")))
    rows = manual.conversations("owners/radio.md")["Podcasts"]

    assert len(rows) > 3
    assert [(said, reply(said)) for said, _ in rows] == rows


@pytest.mark.parametrize(("kind", "ranges"), [("mp3", True), ("m4a", True), ("mp3", False)])
def test_the_place_is_kept_through_a_reload(follow, reply, ears, site, headless, kind, ranges):
    sound = encoded(np.concatenate([tone(440, seconds=7), tone(880, seconds=2)]), kind)
    site.pages["/long"] = in_ranges(sound) if ranges else sound
    follow(feed("Kitchen Table", episodes("Knives", url="long")))
    reply("play my podcast")
    assert pitch(ears.hear(7))[0] == 440
    headless.plugins.switch("radio", False)
    headless.plugins.switch("radio", True)

    assert reply("play my podcast") == "Playing Knives, from Kitchen Table, where you left off."
    rest = ears.hear_out()

    assert pitch(rest)[0] == pytest.approx(880, abs=1)
    assert len(rest) / 48_000 == pytest.approx(2, abs=0.2)


def test_a_download_that_breaks_off_goes_on_from_where_it_was(follow, reply, ears, site):
    sound = encoded(np.concatenate([tone(440, seconds=3), tone(880, seconds=3)]), "mp3")
    whole = in_ranges(sound)

    def breaking(request):
        site.pages["/long"] = whole
        status, headers, content = whole(request)
        return status, headers | {"Content-Length": len(content)}, content[: len(content) // 2]

    site.pages["/long"] = breaking
    follow(feed("Kitchen Table", episodes("Knives", url="long")))
    reply("play my podcast")

    assert len(ears.hear_out()) / 48_000 == pytest.approx(6, abs=0.2)
    assert ears.said() == []


def test_what_has_been_heard_is_passed_over_and_a_serial_goes_in_order(follow, reply, ears):
    serial = "<itunes:type>serial</itunes:type>"
    follow(feed("The Long Stew", episodes("Stock", "Onions", "Dumplings"), serial))

    assert reply("play the Long Stew podcast") == "Playing Stock, from The Long Stew."
    ears.hear(1.5)
    ears.player.stop()
    ears.settle()

    assert reply("play the Long Stew podcast") == "Playing Onions, from The Long Stew."


def test_hearth_asks_which_podcast_and_says_how_to_add_one(follow, reply):
    assert "Add a feed on my page" in reply("play my podcast")
    follow(feed("Kitchen Table", episodes("Knives")))
    follow(feed("The Long Stew", episodes("Stock")), "/other")

    assert reply("play a podcast") == "Which podcast?"
    assert reply("the long stew one") == "Playing Stock, from The Long Stew."
    assert reply("play the Gardening podcast").startswith(
        "You don't follow a podcast called Garden"
    )


def test_feeds_are_read_as_they_are_really_written(follow):
    rss = feed("Café Society", episodes("One"), notes="<a " * 100_000).decode()
    atom = (
        '<feed xmlns="http://www.w3.org/2005/Atom"><title>Café Society</title><entry><id>1</id>'
        '<title>One</title><link rel="enclosure" type="audio/mpeg" href="a.mp3"/></entry></feed>'
    )
    for content in (
        f"\n  {rss}".encode(),
        rss.encode("utf-8-sig"),
        rss.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
        rss.replace("UTF-8", "UTF-16").encode("utf-16"),
        atom.encode(),
    ):
        assert follow(content) | {"id": ""} == {"id": "", "name": "Café Society", "episodes": 1}

    assert "no podcast feed" in follow(b"<html><p>Listen on our app</html>")["error"]
    assert "no episodes" in follow(feed("A blog", []))["error"]


def test_a_feed_reaches_no_file_and_nothing_in_the_house(follow, reply, ears, tmp_path):
    (secret := tmp_path / "secret").write_bytes(b"private")
    entity = f'?><!DOCTYPE rss [<!ENTITY x SYSTEM "{secret.as_uri()}">]>'.encode()
    with website() as house:
        for url, why in ((secret.as_uri(), "not a web address"), (house.url, "inside your home")):
            content = feed("Sly X", episodes("One", url=url))
            assert follow(content.replace(b"?>", entity).replace(b" X", b"&x;"))["name"] == "Sly"
            reply("play my podcast")
            ears.hear_out()
            assert why in ears.said()[0]
        assert house.asked == []


def test_the_news_is_the_latest_of_the_countrys_bulletin_or_the_owners(
    reply, ears, site, headless, clock, monkeypatch
):
    from plugins.radio import bulletins

    site.pages |= {"/old": SHORT, "/new": encoded(tone(880), "mp3")}
    hours = [("Noon", "old", clock.now - 7200), ("Two", "new", clock.now - 60)]
    site.pages |= {"/feed": feed("Parish News", hours)}
    for bulletin in bulletins.shipped():
        monkeypatch.setattr(bulletin, "url", f"{site.url}/feed?{bulletin.countries[0]}")

    assert reply("what's in the news") == "Playing BBC Global News."
    assert pitch(ears.hear_out())[0] == pytest.approx(880, abs=1)
    assert reply("get me the news from N P R") == "Playing NPR News Now."
    assert reply("play the news about the election").startswith("I can't search the news. Shall I")
    for zone, name in (("Pacific/Auckland", "RNZ News"), ("Africa/Lagos", "BBC Global News")):
        headless.abilities.config.set("USER_TIMEZONE", zone)
        assert reply("play the news") == f"Playing {name}."

    headless.plugins.save_settings("radio", {"bulletin": f"{site.url}/feed"})
    clock.now += 3 * DAY
    assert reply("play the news").startswith("Playing Parish News, from Wednesday, December 30")
    del site.pages["/feed"]
    assert "error 404" in reply("play the news")


def test_episodes_are_skipped_and_going_back_from_the_first_keeps_the_place(follow, reply, ears):
    follow(feed("Kitchen Table", episodes("Knives", "Sourdough")))
    reply("play my podcast")
    ears.hear(0.5)

    assert reply("previous") == "This is the first that I have lined up."
    assert ears.player.now().position > 0.4
    assert reply("next episode") == "Playing Knives."
    assert reply("next episode") == "I have no more episodes lined up."


def test_following_is_for_the_page_and_a_time_is_no_subject_of_the_news(follow, reply):
    for text in ("subscribe to the Archers podcast", "delete the Kitchen Table podcast"):
        assert reply(text).startswith("Podcasts are added and removed on my page")
    assert reply("play the news at 6 pm") == 'I didn\'t follow "6 pm". Shall I play the news?'


def test_the_previous_episode_is_the_one_just_left_or_else_an_older_one(follow, reply, ask):
    follow(feed("Kitchen Table", episodes("Knives", "Sourdough", "Marmalade")))
    conversation = [
        ("play my podcast", "Playing Marmalade, from Kitchen Table."),
        ("play the previous episode", "Playing Sourdough, from Kitchen Table."),
        ("play the episode before this one", "Playing Knives, from Kitchen Table."),
        ("go back an episode", "The feed of Kitchen Table has no earlier episode."),
        ("play the latest Kitchen Table", "Playing Marmalade, from Kitchen Table."),
        ("next episode", "Playing Sourdough."),
        ("previous episode", "Playing Marmalade."),
    ]

    assert [(text, reply(text)) for text, _ in conversation] == conversation
