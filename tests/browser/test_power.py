import pytest
from playwright.sync_api import expect

from tests.browser.looking import look
from tests.machines.pretend import PretendSystemd
from tests.running import Owner


@pytest.fixture(scope="module")
def systemd(tmp_path_factory):
    return PretendSystemd(tmp_path_factory.mktemp("systemd") / "bin")


@pytest.fixture(scope="module")
def owner(tmp_path_factory, systemd):
    owner = Owner(tmp_path_factory.mktemp("home"), LLM_PROVIDER="none")
    owner.env |= {"HEARTH_INSTALLED": "1", "PATH": str(systemd.folder)}
    return owner


@pytest.mark.thorough
def test_the_pi_is_shut_down_only_after_a_second_yes(page, systemd):
    page.goto("/#settings/power")
    expect(page.get_by_text("Restart the Pi")).to_be_visible()
    look(page, "power")

    page.get_by_role("button", name="Shut down").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("No timer or alarm will ring")
    assert systemd.asked == []
    dialog.get_by_role("button", name="Shut down").click()

    expect(page.get_by_text("Shutting down.")).to_be_visible()
    assert systemd.asked == ["poweroff"]


@pytest.mark.thorough
def test_nothing_is_offered_where_hearth_is_no_service(page):
    page.route("**/api/system", lambda route: route.fulfill(json={"installed": False}))

    page.goto("/#settings/power")

    expect(page.get_by_text("installed as a service")).to_be_visible()
    expect(page.get_by_role("button", name="Shut down")).to_have_count(0)
