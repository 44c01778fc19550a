"""Settings, Wake word: a phrase of your own."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import _SWITCHES
from tests.browser.looking import look
from tests.speech import joined
from tests.wake_models import MANIFEST, MODEL


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    file = tmp_path_factory.mktemp("microphone") / "phrase.wav"
    file.write_bytes(joined(0.3, "Smart mirror.", 1).wav())
    microphone = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={file}"]
    with sync_playwright() as playwright:
        args = [*_SWITCHES, *microphone]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=args)
        yield browser
        browser.close()


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def test_a_phrase_is_refused_or_learnt_with_progress_while_the_old_one_stays(page, service):
    page.context.grant_permissions(["microphone"])
    page.goto("/#settings/wake")
    page.get_by_label("Phrase", exact=True).fill("hello there")
    press(page, "Learn it")
    expect(page.get_by_role("alert").filter(has_text="too common")).to_be_visible()

    page.get_by_label("Phrase", exact=True).fill("smart mirror")
    press(page, "Record it")
    expect(page.get_by_text("Say it three times")).to_be_visible()
    page.wait_for_timeout(2500)
    press(page, "Stop recording")
    expect(page.get_by_text("1 recording.")).to_be_visible()
    look(page, "wake-phrase-recorded")
    press(page, "Learn it")

    expect(page.get_by_text("Saying it in many voices")).to_be_visible(timeout=200_000)
    expect(page.get_by_text("Say “Hey Jarvis”")).to_be_visible()
    look(page, "wake-phrase-learning")
    press(page, "Cancel")
    expect(page.get_by_label("Phrase", exact=True)).to_have_value("smart mirror")
    assert service.http.get("/api/wake").json()["job"] is None


@pytest.mark.thorough
def test_a_model_is_uploaded_used_and_forgotten(page, service):
    page.goto("/#settings/wake")
    press(page, "Upload a model")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Model", exact=True).set_input_files(MANIFEST)
    press(dialog, "Upload")
    expect(dialog.get_by_text("not a microWakeWord model")).to_be_visible()
    look(page, "wake-phrase-upload")

    dialog.get_by_label("Model", exact=True).set_input_files(MODEL)
    dialog.get_by_label("Its phrase").fill("hey microft")
    press(dialog, "Upload")
    expect(page.get_by_text("The wake word is now “Hey Microft”")).to_be_visible(timeout=200_000)
    expect(page.get_by_text("Say “Hey Microft”")).to_be_visible()
    expect(page.get_by_label("Wake word", exact=True)).to_have_value("hey_microft")
    look(page, "wake-phrase-in-use")
    assert "hey_microft  uploaded, in use" in service.owner.output("wake", "list")

    press(page, "Forget Hey Microft")
    press(dialog, "Forget")
    expect(page.get_by_text("Say “Hey Jarvis”")).to_be_visible()
