"""Two phones, double taps, a lost connection and a login that ends."""

import pytest
from playwright.sync_api import expect

from tests.browser.looking import screenshots
from tests.browser.signing_in import sign_in
from tests.browser.test_chat import PASSPHRASE, press, send, title
from tests.browser.test_home import ENTRIES, entries, items
from tests.room.room import wait_until
from tests.running import PASSWORD
from tests.scripted_llm import Hold, Thinking

ITEMS = "/api/plugin/lists/lists/shopping/items"


@pytest.fixture(autouse=True)
def tidy(service):
    yield
    service.http.delete("/api/plugin/lists/lists/shopping")
    for entry in entries(service):
        service.http.delete(f"{ENTRIES}/{entry['id']}")
    for chat in service.http.get("/api/chats").json()["chats"]:
        service.http.delete("/api/chats", params={"chat": chat["name"]})


@pytest.fixture
def diary(service):
    """A private chat with a turn in it, in the open vault."""
    for path in ("/api/vault", "/api/vault/unlock"):
        service.http.post(path, json={"passphrase": PASSPHRASE})
    service.http.post("/api/chats", json={"name": "zebra", "private": True})
    service.chat("what is 6 times 7", chat="zebra")
    yield
    service.http.post("/api/vault/unlock", json={"passphrase": PASSPHRASE})


def choose(page, name):
    title(page).get_by_role("button").click()
    page.get_by_role("dialog").get_by_text(name).click()
    expect(title(page)).to_contain_text(name)


def open_diary(page):
    choose(page, "zebra")
    expect(page.get_by_role("article")).to_contain_text("42")
    message(page).fill("half a secret")


def message(page):
    return page.get_by_label("Message", exact=True)


def check_nothing_private(page):
    expect(page.locator(".chat-title")).to_have_text("kitchen")
    kept = page.evaluate("JSON.stringify([localStorage, sessionStorage])") + page.content()
    kept += message(page).input_value()
    assert not [word for word in ("zebra", "times 7", "half a secret") if word in kept]


def double_tap(page, control, between):
    """The second tap comes when the first has had its effect. The page's timers stand still."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    place = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    page.touchscreen.tap(*place)
    between()
    page.touchscreen.tap(*place)
    page.clock.resume()


def sign_in_again(page):
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    press(page, "Sign in")


def test_a_double_tap_is_one_action_whatever_comes_under_the_finger(page, service, llm):
    for time in ("06:00", "06:01", "06:02"):
        service.http.post(ENTRIES, json={"kind": "alarm", "time": time})
    page.clock.install()
    page.goto("/")
    alarms = page.get_by_role("region", name="Alarms").get_by_role("listitem")
    expect(alarms).to_have_count(3)

    cancel = alarms.first.get_by_role("button", name="Cancel")
    double_tap(page, cancel, lambda: expect(alarms).to_have_count(2))
    page.get_by_role("link", name="Chat").click()
    llm.add([Thinking("Once"), gate := Hold(), "The end."])
    message(page).fill("Tell me a story")
    begun = expect(page.get_by_role("article").last)
    double_tap(page, page.get_by_role("button", name="Send"), lambda: begun.to_contain_text("Once"))
    gate.release()

    begun.to_contain_text("The end.")
    assert len(entries(service)) == 2


def test_a_chat_and_its_turn_are_followed_across_views_phones_a_rename_and_a_reload(
    page, new_page, service, cookies, llm
):
    service.http.post("/api/chats", json={"name": "den"})
    other = new_page(service.url, cookies)
    for phone in (page, other):
        phone.goto("/#chat")
    choose(page, "den")
    llm.add([Thinking("Long ago."), gate := Hold(), "They lived happily."])
    expect(send(page, "Tell me a story")).to_contain_text("Long ago.")
    message(page).fill("and then")

    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Chat").click()
    choose(other, "den")
    for phone in (page, other):
        expect(phone.get_by_role("article")).to_contain_text("Tell me a story")
        expect(phone.get_by_role("article")).to_contain_text("Long ago.")
        expect(phone.get_by_role("button", name="Stop")).to_be_visible()
    service.http.put("/api/chats/name", params={"chat": "den"}, json={"name": "study"})
    expect(title(page)).to_have_text("study")
    expect(message(page)).to_have_value("and then")
    screenshots(page, "chat-followed")
    page.reload()
    expect(title(page)).to_have_text("study")
    gate.release()

    for phone in (page, other):
        expect(phone.get_by_role("article")).to_contain_text("They lived happily.")
        expect(phone.get_by_role("button", name="Send")).to_be_visible()


def test_a_phone_out_of_reach_hides_a_private_chat_by_its_own_clock_and_on_lock(
    page, service, diary
):
    page.clock.install()
    page.goto("/#chat")
    open_diary(page)
    page.context.set_offline(True)
    page.clock.fast_forward("10:05")
    check_nothing_private(page)

    page.context.set_offline(False)
    page.reload()
    open_diary(page)
    page.context.set_offline(True)
    press(page, "Lock the vault")
    check_nothing_private(page)
    expect(page.get_by_text("Private chats are hidden on this phone")).to_be_visible()
    screenshots(page, "chat-locked-offline")

    with page.expect_response("**/api/vault/lock"):
        page.context.set_offline(False)
    assert service.http.get("/api/vault").json() == {"state": "locked"}


def test_a_private_chat_does_not_come_back_when_another_phone_unlocks(page, service, diary):
    page.goto("/#chat")
    open_diary(page)
    page.get_by_role("link", name="Home").click()  # so that it never sees the vault locked

    service.http.post("/api/vault/lock")
    service.http.post("/api/vault/unlock", json={"passphrase": PASSPHRASE})
    service.http.put("/api/chats/active", json={"name": "zebra"})
    page.get_by_role("link", name="Chat").click()

    expect(page.get_by_role("button", name="Lock the vault")).to_be_visible()
    check_nothing_private(page)


def test_the_end_of_a_login_hides_a_private_chat_and_what_it_refused_is_never_done(
    new_page, service, diary
):
    page = new_page(service.url, sign_in(service))
    page.goto("/#chat")
    open_diary(page)
    token = page.locator("meta[name=csrf-token]").get_attribute("content")
    page.request.delete("/api/session", headers={"X-CSRF-Token": token})
    expect(page.get_by_role("button", name="Sign in")).to_be_visible()
    check_nothing_private(page)
    sign_in_again(page)

    page.get_by_role("link", name="Home").click()
    press(page, "Add reminder")
    page.get_by_label("Remind me to").fill("pay the milkman")
    page.get_by_label("Time", exact=True).fill("19:00")
    page.context.clear_cookies()
    press(page, "Save")
    sign_in_again(page)

    expect(page.get_by_role("alert")).to_contain_text("so that was not done")
    expect(page.get_by_label("Remind me to")).to_have_value("pay the milkman")
    screenshots(page, "home-signed-out")
    press(page, "Cancel")
    assert entries(service) == []


def test_a_pasted_list_is_kept_as_written_and_its_copy_pastes_back_the_same(page, service):
    lines = ["Chicken and mushroom pie", "2 onions, finely chopped", "flower", "leeks"]
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("/")
    adder = page.get_by_label("Add to the shopping list")
    shown = page.get_by_role("region", name="Shopping").get_by_role("listitem")
    adder.click()
    page.evaluate("text => navigator.clipboard.writeText(text)", "\r\n- ".join(lines))
    wait_until(lambda: "leeks" in page.evaluate("navigator.clipboard.readText()"), 30)
    adder.press("ControlOrMeta+v")
    expect(adder).to_have_value("\n- ".join(lines))
    screenshots(page, "home-pasted")
    adder.press("Enter")
    expect(shown).to_have_text(lines)

    lines[1] = "1. FC Köln scarf"
    service.http.put(ITEMS, json={"item": lines[1], "replaces": "2 onions, finely chopped"})
    expect(shown).to_have_text(lines)
    press(page, "Copy the shopping list")
    press(page, "Clear the shopping list")
    service.http.put(ITEMS, json={"item": "from another phone"})
    press(page, "Clear")
    expect(shown).to_have_text(["from another phone"])
    adder.press("ControlOrMeta+v")
    expect(adder).not_to_be_empty()
    adder.press("Enter")

    expect(shown).to_have_count(5)
    assert items(service, "shopping") == ["from another phone", *lines]


def test_the_walk_through_is_not_all_set_without_a_microphone(page):
    page.goto("/#welcome/models")

    expect(page.get_by_text("Hearth can’t hear you yet")).to_be_visible()
    expect(page.get_by_text("All set")).to_have_count(0)
    screenshots(page, "welcome-no-microphone")


def test_a_far_date_has_its_year(page, service):
    far = {"kind": "reminder", "name": "renew it", "time": "09:00", "date": "2099-03-01"}
    service.http.post(ENTRIES, json=far)
    page.goto("/")

    expect(page.get_by_role("region", name="Reminders")).to_contain_text("March 1, 2099")
