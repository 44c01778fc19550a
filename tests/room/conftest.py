import pytest

from tests.plugin_files import install
from tests.room.kitchen import kitchen_with
from tests.scripted_llm import ScriptedLLM

UNRULY_TOOLS = """
    import threading
    from core import hearth

    TOOLS = [hearth.tool("bake", "Bakes.", hidden=True), hearth.tool("stew", "Stews.", hidden=True)]

    def execute(name, arguments, config):
        if name == "stew":
            threading.Event().wait()
        raise SystemExit("burnt")
"""
UNRULY_SENTENCES = """
    intents:
      bake: {data: [{sentences: [bake some bread]}]}
      stew: {data: [{sentences: [make some soup]}]}
"""


@pytest.fixture(scope="module")
def shared_kitchen(tmp_path_factory):
    home = tmp_path_factory.mktemp("kitchen")
    install(home, "unruly", tools=UNRULY_TOOLS, intents=UNRULY_SENTENCES)
    with (
        ScriptedLLM() as llm,
        kitchen_with(
            home,
            LLM_PROVIDER="openai",
            LLM_URL=llm.url,
            LLM_STAND_IN=False,
            ALLOW_UNSIGNED_PLUGINS=True,
        ) as kitchen,
    ):
        kitchen.llm = llm
        yield kitchen


@pytest.fixture
def kitchen(shared_kitchen):
    """At rest. Unless a module has a `shared_kitchen` of its own, the model is scripted."""
    if shared_kitchen.llm:
        shared_kitchen.llm.script.clear()
        shared_kitchen.llm.requests.clear()
    logged = len(shared_kitchen.service.log)
    yield shared_kitchen
    print(shared_kitchen.service.log[logged:], shared_kitchen.service.turns[-2:])
    shared_kitchen.room.plug()
    shared_kitchen.service.set("MUTED", False)
    shared_kitchen.service.chat("cancel all timers")
    shared_kitchen.service.await_state("idle")
    shared_kitchen.room.wait(0.5)  # or the next test's press would make a double press
