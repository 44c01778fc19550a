"""The real service, on a machine with no sound card."""

import json

import httpx
import pytest

from tests.room.room import wait_until
from tests.running import Owner, Service
from tests.speech import joined


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with Service(Owner(tmp_path_factory.mktemp("home"), LLM_PROVIDER="none")) as service:
        yield service


def test_health_needs_no_key(service):
    assert httpx.get(f"{service.url}/api/health").json() == {"ok": False, "state": "fault"}
    assert set(service.faults) == {"microphone", "speaker"}


def test_the_static_folder_is_no_way_round_the_login(service):
    assert httpx.get(f"{service.url}/api/turns").status_code == 401
    assert httpx.get(f"{service.url}/static/%2e%2e/api/turns").status_code == 404


def test_a_turn_is_returned_listed_and_sent_as_an_event(service):
    first, second = service.chat("what time is it"), service.chat("five minute timer", chat="den")

    assert set(second) == {"heard", "reply", "route", "calls", "timings_ms"}
    assert second["calls"] == [{"tool": "start_timer", "arguments": {"seconds": 300}, "ok": True}]
    assert service.http.get("/api/turns").json()["turns"][-2:] == [first, second]
    assert wait_until(lambda: second in service.turns, 10)


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        (b"what time is it", 400, "JSON"),
        (b"[]", 400, "object"),
        (b"{}", 400, "empty"),
        (b'{"text": 5}', 400, "text"),
        (b'{"text": "hi", "chat": "a\\u0000b"}', 400, "chat"),
        (b'{"audio": "bm90IGF1ZGlv"}', 400, "not audio"),
        (json.dumps({"text": "x" * 8001}).encode(), 400, "8,000"),
        (b" " * 3_000_000, 413, ""),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_is_told_why(service, body, status, reason):
    response = service.http.post("/api/chat", content=body)

    assert response.status_code == status
    assert reason in response.text


def test_commands_work_through_the_running_service(service, tmp_path):
    owner, clip, reply = service.owner, tmp_path / "in.wav", tmp_path / "out.wav"
    clip.write_bytes(joined("What is the volume?").wav())

    owner.output("config", "set", "VOLUME", "35")
    turn = owner.ask("--audio", clip, "--out", reply)

    assert turn["reply"] == "The volume is 35 percent."
    assert reply.read_bytes()[:4] == b"RIFF"
    assert wait_until(lambda: turn in service.turns, 10)
    assert "VOLUME" in owner.refusal("config", "set", "VOLUME", "loud")
    assert "already running" in owner.refusal("run", "--host", "127.0.0.1", "--port", "0")
    assert "No microphone found" in owner.run("doctor").stdout


def test_a_port_in_use_gets_one_line(service, owner):
    port = httpx.URL(service.url).port

    assert "already in use" in owner.refusal("run", "--host", "127.0.0.1", "--port", port)


@pytest.mark.thorough
def test_it_stops_cleanly_and_a_kill_does_not_lock_the_home(owner):
    with Service(owner) as service:
        service.chat("five minute timer")
        service.process.kill()
    assert "5 minute timer has" in owner.output("ask", "time left")

    with Service(owner) as service:
        pass
    assert service.process.returncode == 0
    assert "Traceback" not in service.log
