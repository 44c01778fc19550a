import numpy as np

from core.hooks import HookEvent
from core.player.decoding import RATE
from tests.playing import pitch

RECIPE = "\n".join(
    f"{n}. Stir the pot very well, and then leave it for a while." for n in range(1, 9)
)


def test_music_is_found_by_any_of_its_names_however_they_are_spelt(say, ears):
    asked = {
        "play Come Together": ("Come Together by The Beatles", 300),
        "play the song Something": ("Something (Remastered) by The Beatles", 400),
        "play the album Abby Road": ("Abbey Road by The Beatles", 300),
        "play octopuses garden by the beetles": ("Octopus's Garden by The Beatles", 500),
        "could you play Beyonce's Halo please": ("Halo by Beyoncé", 600),
        "play some R and B": ("R&B", 600),
        "put some jazz on": ("Jazz", 700),
        "I want to listen to Miles Davies": ("Miles Davis", 700),
        "play summer of sixty nine": ("Summer of '69 by Bryan Adams", 800),
        "play eighties music": ("music from the 1980s", 800),
        "play Leonard Skinnerd": ("Lynyrd Skynyrd", 900),
        "play sinner man": ("Sinnerman by Nina Simone", 1000),
        "play something by Simone": ("Nina Simone", 1000),
        "play Sigur Ros": ("Sigur Rós", 1100),
        "play don't stop me now": ("Don't Stop Me Now by Queen", 1200),
        "play Simon and Garfunkel": ("Simon & Garfunkel", 1300),
    }

    heard = {text: (say(text), pitch(ears.hear(1))[0]) for text in asked}

    assert heard == {text: (f"Playing {name}.", hertz) for text, (name, hertz) in asked.items()}


def test_what_is_not_there_is_not_played(say, ears):
    assert say("play Taylor Swift") == "I can't find Taylor Swift in your music."
    assert say("play Yellow Submarine by the Beatles").startswith("I can't find Yellow Submarine")
    assert say("play Adele on Spotify") == "I can't use Spotify. I can't find Adele in your music."
    for text in ("play a game", "play dough ingredients", "don't play Halo", "who plays Halo"):
        say(text)
    assert "Shall I play Halo" in say("play Halo at 7 pm")
    assert not ears.player.is_playing


def test_a_doubtful_name_is_asked_about(say, ears):
    assert (
        say("play Freed Birds")
        == "I can't find Freed Birds. Shall I play Free Bird by Lynyrd Skynyrd?"
    )
    assert not ears.player.is_playing
    assert say("yes") == "Playing Free Bird by Lynyrd Skynyrd."


def test_the_controls(say, ears, clock):
    say("play Abbey Road")
    ears.hear(1)
    conversation = [
        ("what's playing", "This is Come Together by The Beatles, from Abbey Road."),
        ("skip back ten seconds", "From the start."),
        ("next", "Playing Something (Remastered)."),
        ("pause", "Paused."),
        ("resume", "Resuming."),
        ("skip to track three", "Playing Octopus's Garden."),
        ("skip this song", "This is the last track."),
        ("go back two songs", "Playing Come Together."),
        ("undo that", "Okay, it's back as it was."),
        ("previous song", "Playing Something (Remastered)."),
        ("put this song on repeat", "Repeating this track."),
        ("turn the music down", "Volume 60 percent."),
        ("stop the music in twenty minutes", "I'll stop playing in 20 minutes."),
    ]
    assert [(text, say(text)) for text, _ in conversation] == conversation
    assert pitch(ears.hear(5)[-RATE:]) == [400, 400]

    clock.now += 20 * 60
    ears.settle()

    assert say("what song is this") == "Nothing is playing."


def test_a_question_is_answered_and_works_no_control(say, ears):
    say("play Abbey Road")
    say("next")
    ears.hear(0.5)
    was = ears.player.now()
    playing = "This is Something (Remastered) by The Beatles, from Abbey Road."
    answers = {
        "what's the next song": "Next is Octopus's Garden by The Beatles.",
        "what was that last song called": "Before this one comes Come Together by The Beatles.",
        "is shuffle on": "Shuffle is off. Repeat is off.",
        "is the music on shuffle": "Shuffle is off. Repeat is off.",
        "is this on repeat": "Shuffle is off. Repeat is off.",
        "how long is this song": "It lasts 2 seconds, and has 2 seconds left.",
        "did you pause the music": playing,
        "why did the music stop": playing,
    }

    assert {text: say(text) for text in answers} == answers
    say("should I skip this song")
    assert ears.player.now() == was
    assert say("is it possible to skip this song") == "Playing Octopus's Garden."


def test_a_remark_works_no_control(say, ears):
    say("play Abbey Road")
    say("next")
    was = ears.player.now()

    for text in (
        "the music stopped",
        "she paused the music",
        "I said don't skip it",
        "I told you not to pause the music",
        "I like the next song",
        "the last song was lovely",
        "this song is on repeat in my head",
    ):
        say(text)
        now = ears.player.now()
        assert (text, now.track, now.paused, now.repeat) == (text, was.track, False, "off")
    assert say("this song is awful, skip it") == "Playing Octopus's Garden."


def test_the_last_song_of_an_album_is_not_the_one_before(say):
    say("play Abbey Road")

    assert say("play the last song on the album") == "Playing Octopus's Garden."


def test_what_is_wanted_later_or_with_more_to_it_is_asked_about(say, ears):
    say("play Abbey Road")
    questions = {
        "pause the music when I say so": "line things up. Shall I pause it now?",
        "stop the music after this album": "line things up. Shall I stop playing now?",
        "play Queen next": "line things up. Shall I play Queen now?",
        "play anything but the Beatles": '"but the Beatles". Shall I play anything now?',
        "play Halo after this song": '"after this song". Shall I play Halo now?',
        "play Queen quietly": 'I didn\'t follow "quietly". Shall I play Queen now?',
    }

    for text, question in questions.items():
        assert say(text).endswith(question)
        assert ears.player.is_playing
        assert ears.player.now().track.title == "Come Together"
    assert say("yes") == "Playing Queen."


def test_it_stops_after_this_song_if_that_has_an_end(say, ears):
    for text in ("stop after this song", "stop the music when this song ends"):
        say("play Abbey Road")
        ears.hear(0.1)
        assert say(text) == "I'll stop playing in 2 seconds."
        assert ears.player.is_playing

    say("play white noise")
    assert say("stop after this one") == "I can't tell when this ends."


def test_stop_is_for_a_ring_first_and_never_mind_is_not_for_the_music(say, ears, headless):
    say("play some music")
    ring = headless.abilities.alerts.add("Your timer is done.", rings=True)

    say("stop")
    assert not headless.abilities.alerts.holds(ring)
    say("never mind")
    assert ears.player.is_playing

    say("stop")
    assert not ears.player.is_playing


def test_next_is_for_whatever_was_last_in_use(say, ears, headless, llm, clock):
    def later(text):
        clock.now += 700
        return say(text)

    headless.abilities.config.set("LLM_PROVIDER", "openai")
    say("play Abbey Road")
    llm.add(RECIPE)
    assert "Stir the pot" in later("explain step by step how to dye wool")

    assert "Stir the pot" in later("next")
    assert later("next song") == "Playing Something (Remastered)."
    assert later("next") == "Playing Octopus's Garden."
    assert "Stir the pot" in later("next step")
    assert "Stir the pot" in later("next")


def test_noise_goes_on_until_its_time_is_up(say, ears):
    def brightness(text):
        assert say(text).startswith("Playing")
        spectrum = np.abs(np.fft.rfft(ears.hear(1)[:, 0]))
        return spectrum[4000:8000].mean() / spectrum[100:500].mean()

    assert brightness("play white noise") > 5 * brightness("play brown noise")
    assert say("play rain sounds for an hour") == "Playing rain for 1 hour."
    assert ears.hear(20)[-RATE:].std() > 0.01
    assert ears.player.now().sleeps_in == 3600


def test_switching_the_plugin_off_stops_its_music(say, ears, http):
    say("play Halo")

    http.put("/api/webui/plugins/toggle/music").raise_for_status()

    assert not ears.player.is_playing
    assert say("play some music").startswith("I have no music yet.")


def test_words_of_a_control_that_are_about_something_else_do_not_stop_it(say, ears):
    say("play Abbey Road")

    for text in ("Stop skipping songs", "quit pausing the music", "play it cool with my boss"):
        assert "can't find" not in say(text)
    assert say("the music's too loud") == "Volume 60 percent."
    assert say("after this play Halo").endswith("Shall I play Halo now?")
    assert ears.player.is_playing
    assert ears.player.now().track.title == "Come Together"


def test_what_is_playing_can_stand_for_a_name(say):
    conversation = [
        ("play this song", "What shall I play?"),
        ("Come Together", "Playing Come Together by The Beatles."),
        ("play the whole album", "Playing Abbey Road by The Beatles."),
        ("how many songs are left", "I have 2 tracks lined up after this one."),
        ("play more by this artist", "Playing The Beatles."),
        ("any chance of some jazz", "Playing Jazz."),
        ("play a good song", "Playing your music."),
    ]
    assert [(text, say(text)) for text, _ in conversation] == conversation


def test_it_says_what_the_library_has(say, ears):
    answers = {
        "what albums do I have": "You have 3 albums: Abbey Road, Pastel Blues and Takk.",
        "which playlists have we got": "You have no playlists.",
        "have we got anything by Queen": "You have 1 song by Queen: Don't Stop Me Now.",
        "have you got the song Jolene": "I can't find Jolene in your music.",
    }

    assert say("what music have I got").startswith("You have 11 songs, by The Beatles,")
    assert {text: say(text) for text in answers} == answers
    assert not ears.player.is_playing


def test_no_model_is_shown_a_title(say, headless, llm):
    say("play Halo")
    say("what's playing")
    headless.abilities.config.set("LLM_PROVIDER", "openai")
    llm.add("Because of the air.")

    assert say("why is the sky blue").endswith("of the air.")
    assert "Beyonc" not in str(llm.requests)


def test_after_a_wake_the_librarys_names_are_known_sentences(say, headless):
    say("play Halo")
    headless.abilities.hooks.fire("on_wake", HookEvent())

    [known], [game] = map(headless.abilities.commands.all, ("play sinnerman", "play the game"))

    assert (known.arguments, known.has_free_text) == ({"what": "Sinnerman"}, False)
    assert game.has_free_text
