import json

import pytest

from core.base.cancel import Cancelled, CancelToken
from core.base.errors import HearthError
from core.models.catalogue import Kind
from core.settings.schema import Settings
from core.stt.transcript import unlooped, words_in
from core.stt.whisper import Whisper
from core.understanding.commands import Commands
from core.understanding.templates.grammar import squeezed
from core.understanding.templates.matcher import Matcher, Sentences
from tests.foresight import guide_of, knows, may_begin
from tests.speech import Said, hiss, joined, model, spoken


@pytest.fixture(scope="module")
def whisper():
    return Whisper(model(Kind.STT, "whisper-base.en"))


def listening_for(*sentences):
    matcher = Matcher()
    intents = {f"tool{n}": {"data": [{"sentences": [one]}]} for n, one in enumerate(sentences)}
    matcher.add(Sentences("sample", json.dumps({"intents": intents}).encode()))
    return guide_of(matcher)


def said(words):
    return joined(0.3, spoken(words, "ljspeech"), 0.2).samples


def test_a_known_sentence_that_sounds_the_same_is_preferred(whisper):
    speech, known = said("Bring me a bunch of flowers."), "bring me a bunch of flours"

    heard = whisper.hear(speech, CancelToken(), listening_for(known))

    assert "flowers" in whisper.transcribe(speech, CancelToken())
    assert squeezed(heard.text) == squeezed(known)


@pytest.mark.parametrize(
    ("words", "known"),
    [
        ("What time is dinner?", "what time is it"),
        ("Could you please set the oven for twenty minutes?", "set the timer for {duration}"),
        ("Please don't turn on the kitchen lights.", "turn on the kitchen lights"),
    ],
)
def test_other_words_are_not_bent_into_a_known_sentence(whisper, words, known):
    heard = whisper.hear(said(words), CancelToken(), listening_for(known))

    assert (Said(heard.text).is_just(words), heard.confidence) == (True, 0)


HERBS = "chervil|lovage|sorrel|borage|hyssop|savory|angelica|tarragon|marjoram|caraway"


def herb_garden():
    matcher = Matcher()
    intents = {"sow": {"data": [{"sentences": ["sow some {herb}"]}]}}
    lists = {"herb": {"values": HERBS.split("|")}}
    matcher.add(Sentences("garden", json.dumps({"intents": intents, "lists": lists}).encode()))
    return guide_of(matcher)


def test_misheard_words_that_hold_one_of_a_tools_terms_bring_up_the_rest():
    assert set(herb_garden().near("So, some loverage and sorrell.")[1]) == set(HERBS.split("|"))
    assert herb_garden().near("Some people like it.")[1] == []


def test_a_second_listen_does_not_bend_other_words_into_a_tools_terms(whisper):
    words, guide = "Tarragon goes well with chicken.", herb_garden()
    first = whisper.hear(said(words), CancelToken(), guide)

    second = whisper.hear_again(said(words), CancelToken(), guide, first)

    assert (second.text.endswith("well with chicken."), second.confidence) == (True, 0)


def test_a_clear_question_is_heard_once(whisper):
    words = "How does a fridge work?"

    heard = whisper.hear(joined(0.3, words, 0.2).samples, CancelToken(), herb_garden())

    assert (heard.text, heard.needs_another_listen) == (words, False)


def test_the_setting_is_not_made_of_noise(whisper):
    assert not whisper.hear(
        hiss(2).samples, CancelToken(), listening_for("shopping list")
    ).confidence


def test_what_was_said_has_no_loss_whatever_its_case_and_punctuation(whisper):
    choices = ["hello", "WHAT TIME, is it"], ["hello", "what day is it"]

    right, wrong = whisper.losses(said("What time is it?"), CancelToken(), *choices)

    assert right < 1 < 5 < wrong


def test_a_cancelled_transcription_stops(whisper):
    cancel = CancelToken()
    cancel.cancel()

    with pytest.raises(Cancelled):
        whisper.transcribe(joined("Hello.").samples, cancel)


@pytest.mark.parametrize("length", [4, 1000, 300_000, 20_000_000])
def test_a_model_that_is_cut_short_is_refused_without_a_crash(tmp_path, length):
    half = tmp_path / "half.bin"
    half.write_bytes(model(Kind.STT, "whisper-tiny.en").read_bytes()[:length])

    with pytest.raises(HearthError, match="not a whole"):
        Whisper(half)


@pytest.mark.parametrize(
    "noise", ["[Music]", " [BLANK_AUDIO]", "(dishes clatter", "*sigh* ♪", "..."]
)
def test_notes_about_sounds_are_no_words(noise):
    assert words_in(noise) == ""


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("What time is it? What time is it? What time", "What time is it?"),
        ("cancel timer cancel timer", "cancel timer"),
        ("A cup is a cup", "A cup is a cup"),
        ("2 times 2 times 2", "2 times 2 times 2"),
        ("twenty twenty", "twenty twenty"),
        ("5 5 5", "5 5 5"),
        ("very very hot", "very very hot"),
    ],
)
def test_a_loop_is_cut_to_one_round(written, said):
    assert unlooped(written) == said


@pytest.mark.parametrize("call", ["Hey Jarvis, ", "Jarvis. ", ""])
def test_the_end_of_the_wake_word_may_come_before_a_command(call):
    matcher = Matcher()
    matcher.add(Sentences("sample", b"intents: {brew: {data: [{sentences: [make tea]}]}}"))
    commands = Commands(matcher, lambda: Settings().wake_words)

    assert may_begin(commands, f"{call}make tea")
    assert knows(commands, f"{call}make tea")
