"""The prompted way, with a scripted model that proposes whatever the test needs."""

from contextlib import closing

import pytest

from core.chat.llm_providers.openai import OpenAIProvider
from core.chat.model_reply import CANNOT, FAILED
from core.chat.tool_search import candidates, name_of, nearest
from tests.core.chat.model_turn import TEXT, TOOLS, ModelTurn, earlier_turn, tool
from tests.scripted_llm import Error, ScriptedLLM

NO_TOOLS = {"chat_template_caps": {"supports_tools": False}}
WEATHER = tool("get_weather", "The forecast for a city.", city=TEXT)
CROWD = [tool(f"polish_gadget{n}", "Polish it.") for n in range(40)] + TOOLS


@pytest.fixture
def llm():
    with ScriptedLLM(props=NO_TOOLS) as server:
        yield server


@pytest.fixture
def turn(llm):
    with closing(OpenAIProvider({"base_url": llm.url, "model": "m"})) as provider:

        def start(request, *replies, **options):
            llm.add(*replies)
            asked = ModelTurn(provider, request, **options)
            return asked.reply(), asked.calls

        yield start


def test_the_length_comes_from_the_request_and_the_reply_from_the_tool(turn, llm):
    reply, calls = turn("an hour and a half timer for the rice", 'start_timer(90, name="rice")')
    assert calls == [("start_timer", {"seconds": 5400, "name": "rice"})]
    assert reply == "Five minutes, starting now."
    assert len(llm.requests) == 1


@pytest.mark.parametrize(
    ("request_", "proposal"),
    [
        ("start a timer", "start_timer(seconds=60)"),
        ("start a timer for 5 minutes or 10 minutes", "start_timer(seconds=300)"),
        ("set the volume to forty", "set_volume(level=50)"),
        ("set the volume to forty", "cancel_timer()"),
        ("cancel the pasta timer", 'cancel_timer(name="egg")'),
    ],
)
def test_a_call_that_the_request_does_not_bear_out_is_not_made(turn, request_, proposal):
    assert turn(request_, proposal) == (CANNOT, [])


def test_made_up_options_are_left_out(turn):
    _, calls = turn("scrap the egg timer", 'cancel_timer(name="egg", all=True)')
    assert calls == [("cancel_timer", {"name": "egg"})]


def test_a_request_that_leaves_nothing_open_needs_no_model(turn, llm):
    assert turn("give me a shout in ten minutes")[1] == [("start_timer", {"seconds": 600})]
    assert not llm.requests


def test_a_choice_that_was_said_is_taken_from_the_request(turn):
    _, calls = turn("speak up", "Done.")
    assert calls == [("change_volume", {"direction": "up"})]


def test_that_means_what_the_last_turn_was_about(turn):
    history = earlier_turn("five minutes", "start_timer", '{"seconds": 300}', "Starting now.")
    assert turn("cancel that", "cancel_timer()", history=history)[1] == [("cancel_timer", {})]
    assert turn("cancel that") == (CANNOT, [])


def test_a_result_that_is_not_for_the_ear_is_put_into_words(turn, llm):
    reply, calls = turn(
        "will it rain in Leeds",
        'get_weather(city="Leeds")',
        "Yes, a little.",
        tools=[WEATHER],
        results={"get_weather": '{"rain_mm": 2}'},
    )
    assert (reply, calls) == ("Yes, a little.", [("get_weather", {"city": "Leeds"})])
    assert "rain_mm" in llm.requests[1]["messages"][-1]["content"]


def test_a_failure_is_not_left_to_the_model_to_explain(turn):
    assert turn("speak up", 'change_volume("up")', ok=False)[0] == FAILED


def test_an_open_question_costs_one_request_that_any_template_can_read(turn, llm):
    history = earlier_turn("five minutes", "start_timer", "{}", "Starting now.")
    assert turn("how long do I boil an egg", "Six minutes.", history=history)[0] == "Six minutes."
    (request,) = llm.requests
    roles = [message["role"] for message in request["messages"]]
    assert roles == ["system", "user", "assistant", "user", "assistant", "user"]
    assert request["messages"][3]["content"] == "It is Monday, May 4, 2026, 5:31 PM."


def test_a_server_that_refuses_tools_is_asked_in_the_prompted_way(turn, llm):
    llm.props = None
    refusal = Error(400, "library/smollm2 does not support tools")
    for replies in ([refusal, 'cancel_timer("egg")'], ['{"cancel_timer": {"name": "egg"}}']):
        assert turn("scrap the egg timer", *replies)[1] == [("cancel_timer", {"name": "egg"})]
    assert "grammar" not in llm.requests[-1]


@pytest.mark.parametrize(
    "request_",
    [
        "don't set a timer for ten minutes",
        "how do egg timers work",
        "is ten minutes enough for pasta",
        "I baked it for 20 minutes",
        "turn the oven down",
        "cancel my appointment",
        "forget it",
        "what time of year are pumpkins ripe",
        "hello, what's up",
    ],
)
def test_a_passing_likeness_offers_no_tool(request_):
    assert not candidates(TOOLS, request_)


def test_the_right_tool_is_found_among_dozens():
    assert [name_of(fit.tool) for fit in candidates(CROWD, "you're too loud")] == ["change_volume"]
    shown = [name_of(schema) for schema in nearest(CROWD, "you're too loud")]
    assert "change_volume" in shown
    assert len(shown) == 12
