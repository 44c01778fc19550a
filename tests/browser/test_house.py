"""Setting up the weather and Home Assistant, as their owner does."""

from playwright.sync_api import expect

from tests.browser.looking import look
from tests.home_assistant.stand_in import TOKEN, HomeAssistantStandIn
from tests.open_meteo import OpenMeteoStandIn


def save(page, **fields):
    for label, value in fields.items():
        page.get_by_label(label.replace("_", " "), exact=True).fill(value)
    page.get_by_role("button", name="Save", exact=True).click()


def test_the_weather_is_set_up_on_the_page(page, service):
    with OpenMeteoStandIn() as sky:
        page.goto("/#plugins/weather")
        expect(page.get_by_text("Switch it on to try these settings.")).to_be_visible()
        page.get_by_role("switch").first.click()
        expect(page.get_by_text("Name the place where you live.")).to_be_visible()

        save(page, Your_own_server=sky.url, Place="<b>Atlantis</b>")
        expect(page.get_by_text("I can't find a place called <b>Atlantis</b>.")).to_be_visible()
        save(page, Place="Portland, Maine")
        expect(page.get_by_text("Portland, Maine, United States. It's")).to_be_visible()
        look(page, "weather")

        assert service.chat("will it rain tomorrow")["reply"].startswith("Yes, rain is forecast")


def test_home_assistant_is_set_up_on_the_page(page, service):
    with HomeAssistantStandIn() as house:
        page.goto("/#plugins/homeassistant")
        page.get_by_role("switch").first.click()
        expect(page.get_by_text("Home Assistant isn't set up.")).to_be_visible()

        save(page, Address=house.url, Token="stale", Room="Living Room")
        expect(page.get_by_text("Home Assistant refused my token.")).to_be_visible()
        look(page, "homeassistant")
        save(page, Token=TOKEN)
        expect(page.get_by_text("things are exposed to Assist.")).to_be_visible()

        assert service.chat("turn on the standing light")["reply"] == "Turned on the light."
        assert house.carried_out == ["turn on the standing light"]
        assert TOKEN not in service.log
