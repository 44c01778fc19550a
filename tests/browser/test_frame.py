"""What every view stands on."""

import json
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.looking import screenshots
from tests.browser.signing_in import sign_in
from tests.running import Service


@pytest.fixture(scope="module")
def running():
    with ExitStack() as stack:
        yield stack


@pytest.fixture(scope="module")
def service(owner, running):
    return running.enter_context(Service(owner))


@pytest.fixture
def home(page):
    page.goto("/")
    expect(page.get_by_role("region", name="Timers")).to_be_visible()
    return page


def start(page, module, call):
    """Calls a shared module as a plugin would. What comes of it is left in `outcome`."""
    shared = f"(await import('/static/shared/{module}.js'))"
    page.evaluate(f"async () => {{ window.outcome = {shared}.{call}; }}")


def test_the_first_view_is_under_100_kb_and_takes_nothing_from_outside(home, service):
    loaded = home.evaluate("performance.getEntries().filter(e => e.transferSize >= 0)")

    assert {urlsplit(each["name"]).netloc for each in loaded} == {urlsplit(service.url).netloc}
    total = sum(each["transferSize"] for each in loaded)
    print(f"{total:,} bytes in {len(loaded)} requests")
    assert 10_000 < total < min(100_000, sum(each["decodedBodySize"] for each in loaded))


def test_it_can_be_added_to_the_home_screen(home):
    browser = home.context.new_cdp_session(home)

    assert browser.send("Page.getAppManifest")["errors"] == []
    problems = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


def test_a_plugins_html_may_be_styled_but_cannot_run(home, page_errors):
    html = "<p style='color: red' onclick='window.ran = 1'>Hello</p>"
    start(home, "modal", f'showModal("Note", [{{type: "html", value: "{html}"}}])')

    home.get_by_text("Hello").click()

    expect(home.get_by_text("Hello")).to_have_css("color", "rgb(255, 0, 0)")
    assert home.evaluate("window.ran") is None
    assert "inline event handler" in page_errors.pop()


def test_a_modal_gives_its_values_by_id(home):
    fields = """[
      {id: "a", label: "Text", type: "text", value: "<b>"},
      {id: "b", label: "Number", type: "number", value: 2},
      {id: "c", label: "Pick", type: "select", options: ["x", "y"], labels: ["Ex", "Why"]},
      {id: "d", label: "Some", type: "checkboxes", options: {p: "Pea", q: "Cue"}, selected: ["p"]},
    ]"""
    start(home, "modal", f"showModal('Form', {fields}, values => window.saved = values)")

    home.get_by_label("Number").fill("2.5")
    home.get_by_label("Pick").select_option(label="Why")
    home.get_by_label("Cue").check()
    home.get_by_role("button", name="Save").click()

    assert home.evaluate("saved") == {"a": "<b>", "b": 2.5, "c": "y", "d": ["p", "q"]}


def test_a_danger_needs_its_phrase(home):
    ask = "showDangerConfirm({title: 'Risk', warnings: ['Hot'], buttonLabel: 'Do it'})"
    start(home, "danger-confirm", ask)
    home.get_by_label("to go on").fill("yes")
    home.keyboard.press("Enter")
    expect(home.get_by_role("button", name="Do it")).to_be_disabled()
    home.keyboard.press("Escape")
    assert home.evaluate("outcome") is False

    start(home, "danger-confirm", ask)
    home.get_by_label("to go on").fill("I UNDERSTAND")
    home.keyboard.press("Enter")
    assert home.evaluate("outcome") is True


def test_a_token_that_is_out_of_date_is_renewed_and_a_refusal_is_thrown(home):
    home.evaluate("document.querySelector('meta[name=csrf-token]').content = 'old'")
    post = "{method: 'POST', body: JSON.stringify({name: 'kitchen'})}"

    start(home, "fetch", f"fetchWithTimeout('/api/chats', {post}).catch(error => error.message)")

    assert "already a chat" in home.evaluate("outcome")


def test_a_hidden_tab_hangs_up_and_catches_up_when_it_is_shown(home, service):
    hide = """hidden => {
      Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    expect(home.get_by_role("status")).not_to_have_text("Starting")
    with home.expect_event("requestfailed", lambda request: request.url.endswith("/api/events")):
        home.evaluate(hide, True)
    service.chat("add rice to the shopping list")

    home.evaluate(hide, False)

    expect(home.get_by_role("checkbox", name="rice")).to_be_visible()


def test_a_first_start_shows_each_download_and_tells_a_shared_fault_once(page):
    """The models are here, so the test writes the events."""
    streams = []
    offline = [{"part": part, "message": "No network."} for part in ("voice", "language model")]
    page.route("**/api/faults", lambda route: route.fulfill(json={"faults": offline}))
    page.route("**/api/events", lambda route: streams.append(route))
    page.goto("/")
    told = ["Voice, language model", "No network.", "Hearth keeps trying by itself."]
    expect(page.get_by_label("Faults").locator("p")).to_have_text(told)
    percents = {"whisper-base.en": 40, "minilm": 7, "smollm2-360m": 0}
    steps = [{"model": name, "stage": "downloading", "percent": n} for name, n in percents.items()]
    events = [json.dumps({"type": "model_progress", "data": step}) for step in steps]

    streams[0].fulfill(body="".join(f"data: {event}\n\n" for event in events))

    lines = ["Downloading Whisper base, English", "Downloading MiniLM"]
    expect(page.get_by_text("Downloading")).to_have_text(lines)
    screenshots(page, "home-downloading")


def test_an_address_that_leads_nowhere_says_so(page):
    page.goto("/#%zz")
    page.get_by_role("link", name="Go home").click()

    expect(page.get_by_role("link", name="Home", exact=True)).to_have_attribute(
        "aria-current", "page"
    )


def test_the_page_recovers_by_itself_when_the_service_restarts(new_page, owner, service, running):
    """The last here: it ends the service that the others share."""
    cookies = sign_in(service)
    home, chat = new_page(service.url, cookies), new_page(service.url, cookies)
    for page in (home, chat):
        page.goto("/")
        expect(page.get_by_role("region", name="Timers")).to_be_visible()
    home.get_by_label("Add to the shopping list").fill("jam")

    running.close()
    expect(home.get_by_role("alert")).to_contain_text("Can’t reach Hearth")
    chat.get_by_role("link", name="Chat").click()
    expect(chat.get_by_text("This page didn’t load")).to_be_visible()
    owner.ask("add tea to the shopping list")

    with Service(owner, port=urlsplit(service.url).port):
        expect(home.get_by_role("checkbox", name="tea")).to_be_visible()
        expect(home.get_by_role("alert")).to_have_count(0)
        home.get_by_label("Add to the shopping list").press("Enter")
        expect(home.get_by_role("checkbox", name="jam")).to_be_visible()
        expect(chat.get_by_role("article").last).to_contain_text("add tea")
