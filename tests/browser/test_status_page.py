import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.room.room import Room
from tests.running import Owner, Service

expect.set_options(timeout=30_000)


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser.new_page(viewport={"width": 360, "height": 640})
        browser.close()


def test_a1_a3_the_page_says_what_is_missing_once_it_has_the_key(page, tmp_path):
    with Room() as room:
        room.unplug("microphone")
        with Service(Owner(tmp_path, room.env, LLM_PROVIDER="none")) as service:
            service.chat("<img src=x> is text")
            page.goto(service.url)
            expect(page.get_by_role("status")).to_have_text("Needs attention")

            for key in ("wrong", service.key):
                expect(page.get_by_role("listitem")).to_have_count(0)
                page.get_by_label("Enter the key").fill(key)
                page.get_by_role("button").click()
                expect(page.get_by_role("alert")).to_be_visible(visible=key == "wrong")

            expect(page.get_by_label("Faults")).to_contain_text("No microphone found")
            expect(page.get_by_label("Latest turns")).to_contain_text("<img src=x> is text")

            room.plug()
            expect(page.get_by_role("status")).to_have_text("Ready")
            expect(page.get_by_label("Faults")).to_be_empty()
        expect(page.get_by_role("status")).to_have_text("Can't reach Hearth")
