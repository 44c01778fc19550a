import json
from contextlib import suppress
from functools import partial

import psutil
import pytest

from appliance.backup.contents import contents
from appliance.listening.offline import OfflineWatch
from appliance.own_phrase.fitting import fitted
from appliance.own_phrase.own_phrases import OwnPhrases
from appliance.own_phrase.phrase import About, MicroSettings, Phrase
from appliance.own_phrase.scenes import trimmed
from appliance.own_phrase.store import PhraseStore
from core.base.errors import Conflict, HearthError, NotFound
from core.base.events import EventBus
from core.base.faults import Faults
from core.models.catalogue import Kind
from core.settings.config import Config
from core.stt.recogniser import Recogniser
from core.stt.whisper import Whisper
from tests.room.room import wait_until
from tests.speech import DATA, joined, model, needs_recordings, recording
from tests.wake_models import MANIFEST, MODEL


class Household:
    def __init__(self, user):
        self.user, self.store = user, PhraseStore(user)
        self.config = Config(user / "settings.json", EventBus())
        use = partial(self.config.set, "WAKE_WORD")
        self.phrases = OwnPhrases(self.store, self.config, lambda text: False, use, effort=0.25)

    @property
    def job(self):
        return self.phrases.listed()["job"]

    def outcome(self):
        wait_until(lambda: self.job["state"] != "working", 280, "the job")
        return self.job["state"], self.job["message"]

    def assert_is_unchanged(self):
        assert (self.config.current.WAKE_WORD, list(self.user.iterdir())) == ("hey_jarvis", [])


@pytest.fixture
def home(tmp_path):
    home = Household(tmp_path)
    yield home
    home.phrases.cancel()


@pytest.fixture(scope="module")
def stt():
    return Recogniser(Whisper(model(Kind.STT, "whisper-base.en")))


@pytest.fixture(scope="module")
def learnt(tmp_path_factory):
    home = Household(tmp_path_factory.mktemp("user"))
    said = {"good.wav": joined(0.5, "Computer.", 0.5), "other.wav": joined(0.5, "Marmalade.", 0.5)}
    home.phrases.learn("computer", [(name, sound.wav()) for name, sound in said.items()])
    home.meanwhile = home.config.current.WAKE_WORD
    assert home.outcome()[0] == "done", home.job
    return home


def wakes(home, stt, *parts, sensitivity="normal"):
    engine = home.store.engine(home.config.current.WAKE_WORD, sensitivity)
    return len(OfflineWatch(engine, stt).events(joined(2, *parts, 1).samples / 3))


def teachers():
    found = []
    for child in psutil.Process().children():
        with suppress(psutil.NoSuchProcess):
            found += [child] * ("appliance.own_phrase.child" in child.cmdline())
    return found


def test_a_learnt_phrase_takes_over_once_it_has_passed_and_wakes_hearth(learnt, stt):
    assert (learnt.meanwhile, learnt.config.current.WAKE_WORD) == ("hey_jarvis", "computer")
    assert wakes(learnt, stt, "Computer.") == 1
    assert wakes(learnt, stt, "Computer, what time is it?") == 1
    assert wakes(learnt, stt, "Hey Jarvis.", 1, "Come here and peel the cucumber.") == 0


def test_only_the_phrase_is_kept_and_backups_take_it(learnt):
    kept = [str(file.relative_to(learnt.user)) for file in learnt.user.rglob("*") if file.is_file()]

    assert sorted(kept) == ["settings.json", "wake_phrases/computer.phrase"]
    assert contents(learnt.user).data == sorted(kept)


def test_a_recording_of_something_else_is_left_out_by_name(learnt):
    assert "other.wav did not sound like it" in learnt.job["message"]
    assert "good.wav" not in learnt.job["message"]


def test_its_live_score_rises_for_the_phrase_and_falls_again(learnt):
    engine, scores = learnt.store.engine("computer", "normal"), []
    sound = joined(2, "Computer.", 2).samples / 3
    for frame in sound[: len(sound) // 512 * 512].reshape(-1, 512):
        engine.hears(frame)
        scores.append(engine.score)

    assert max(scores[:60] + scores[-10:]) < 0.01 < 0.6 < max(scores) <= 1


@needs_recordings
def test_strangers_wake_it(learnt, stt):
    clips = sorted((DATA / "wake/other_words").glob("computer-*"))[:10]

    assert sum(wakes(learnt, stt, recording(clip)) for clip in clips) >= 9


def test_whispers_check_is_strict_for_a_word_it_knows_and_spells_a_name_its_way(stt):
    def check(typed):
        sayings = [trimmed(joined(typed + mark).samples) for mark in ".!"]
        return fitted(stt, typed, sayings, [trimmed(joined("Peel the onions first.").samples)])

    known, rare = check("Computer"), check("Kwikk Sylvur")

    assert (known.spelling, rare.spelling) == ("Computer", "Quicksilver")
    assert known.largest_loss < rare.largest_loss


def test_cancelling_ends_the_process_and_changes_nothing(home):
    home.phrases.learn("smart mirror")
    wait_until(teachers, 60, "the process")
    with pytest.raises(Conflict, match="busy with “Smart Mirror”"):
        home.phrases.learn("computer")

    home.phrases.cancel()

    wait_until(lambda: not teachers(), 60, "its end")
    assert home.job is None
    home.assert_is_unchanged()


def test_running_out_of_memory_is_told_and_changes_nothing(home):
    home.phrases.learn("smart mirror")
    wait_until(teachers, 60, "the process")

    teachers()[0].kill()

    assert home.outcome() == (
        "failed",
        "Learning was stopped, perhaps for lack of memory. Try again.",
    )
    home.assert_is_unchanged()


def test_nothing_is_learnt_while_porcupine_would_listen_in_its_place(home):
    home.config.set("PORCUPINE_ACCESS_KEY", "key")

    with pytest.raises(Conflict, match="Remove its AccessKey"):
        home.phrases.learn("computer")


def manifest(**micro):
    given = json.loads(MANIFEST.read_bytes())
    return json.dumps(given | {"micro": given["micro"] | micro}).encode()


@pytest.mark.parametrize(
    ("content", "about", "reason"),
    [
        (b"", manifest(), "not a microWakeWord model"),
        (MANIFEST.read_bytes(), manifest(), "not a microWakeWord model"),
        (MODEL.read_bytes()[:2000], manifest(), "not a microWakeWord model"),
        (bytes(2**20 + 1), manifest(), "over 1 MB"),
        (MODEL.read_bytes(), None, "or the phrase"),
        (MODEL.read_bytes(), b"[", "not a microWakeWord manifest"),
        (MODEL.read_bytes(), manifest(probability_cutoff=7), "probability_cutoff"),
        (MODEL.read_bytes(), manifest(feature_step_size=20), "first version"),
    ],
    ids=range(8),
)
def test_a_bad_upload_is_refused_at_once(home, content, about, reason):
    with pytest.raises(HearthError, match=reason):
        home.phrases.upload(content, about, "")

    home.assert_is_unchanged()


def test_a_model_of_another_phrase_fails_its_test(home):
    home.phrases.upload(MODEL.read_bytes(), None, "smart mirror")

    state, message = home.outcome()

    assert state == "failed"
    assert "Is that the model’s phrase?" in message
    home.assert_is_unchanged()


def keep_uploaded(home, phrase):
    about = About(phrase=phrase, micro=MicroSettings())
    home.config.set("WAKE_WORD", home.store.keep(Phrase(about, MODEL.read_bytes())))


def test_a_damaged_phrase_is_a_fault_and_hey_jarvis_stands_in(home):
    keep_uploaded(home, "Hey Microft")
    file, faults = home.user / "wake_phrases/hey_microft.phrase", Faults(EventBus())
    whole = file.read_bytes()

    file.write_bytes(whole[:5000] + b"rot" + whole[5003:])
    assert home.store.engine_or_default(home.config.current, faults).phrase == "Hey Jarvis"
    assert "“Hey Microft” is missing or damaged" in faults.current()["wake phrase"]

    file.write_bytes(whole)
    assert home.store.engine_or_default(home.config.current, faults).phrase == "Hey Microft"
    assert not faults.current()


def test_forgetting_the_phrase_in_use_goes_back_to_a_built_in_one(home):
    for phrase, then in (("Hey Microft", "hey_jarvis"), ("Alexa", "alexa")):
        keep_uploaded(home, phrase)
        home.phrases.forget(phrase)
        assert (home.config.current.WAKE_WORD, home.store.listed()) == (then, {})
    with pytest.raises(NotFound):
        home.phrases.forget("../settings")
    with pytest.raises(HearthError, match="must be one of hey_jarvis"):
        home.config.set("WAKE_WORD", "hey microft")
