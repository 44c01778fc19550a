from contextlib import ExitStack, closing

import pytest

import appliance  # noqa: F401 (turns libraries' telemetry off before any of them loads)
from appliance.home import Home
from appliance.service import Abilities, Mind
from core.event_bus import EventBus
from core.storage.files import write_json
from tests.running import Owner
from tests.scripted_llm import ScriptedLLM


def pytest_collection_modifyitems(items):
    """Piper never says a thing twice alike, and now and then the tests' own ear mishears it."""
    for item in items:
        if item.path.parent.name == "room" or hasattr(item.module, "transcribed"):
            item.add_marker(pytest.mark.flaky(reruns=2))


class Clock:
    def __init__(self):
        self.now = 1_798_639_500.0  # Wednesday 30 December 2026, 14:05 UTC

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def llm():
    with ScriptedLLM() as server:
        yield server


@pytest.fixture
def owner(tmp_path):
    return Owner(tmp_path / "home", LLM_PROVIDER="none")


@pytest.fixture
def start_mind(tmp_path, clock, llm):
    """Builds the assistant in this process, on `tmp_path`, with the scripted language model."""
    settings = {"LLM_PROVIDER": "openai", "LLM_URL": llm.url, "USER_TIMEZONE": "UTC"}
    write_json(Home(tmp_path).settings, settings | {"ALLOW_UNSIGNED_PLUGINS": True})
    with ExitStack() as stack:
        yield lambda: stack.enter_context(
            closing(Mind(Abilities(Home(tmp_path), EventBus(), clock)))
        )


@pytest.fixture
def mind(start_mind):
    return start_mind()


@pytest.fixture
def ask(mind):
    return lambda text, **options: mind.desk.ask(text, **options).turn
