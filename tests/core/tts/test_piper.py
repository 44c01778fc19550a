from core.models.catalogue import Kind
from core.tts.providers.piper import Piper
from tests.speech import model


def test_pm_is_said_without_the_glide_that_the_voice_garbles():
    voice = Piper(model(Kind.TTS, "en_US-ljspeech-medium"))._piper

    assert "".join(*voice.phonemize("PM")) == "pˌiːˈɛm"
