import pytest

from appliance.system.named_files import Use, named_files
from tests.room.kitchen import kitchen_with
from tests.room.room import wait_until
from tests.running import Owner
from tests.wake_models import MODEL


@pytest.mark.thorough
def test_an_uploaded_model_is_put_to_use_and_comes_back_from_a_backup(owner, tmp_path):
    assert "The wake word is now “Hey Mycroft”" in owner.output("wake", "upload", MODEL)
    owner.output("backup", tmp_path / "all")
    other = Owner(tmp_path / "other")
    other.output("restore", tmp_path / "all")

    assert "hey_mycroft  uploaded, in use" in other.output("wake", "list")


def test_a_poor_phrase_is_refused_in_one_line(owner):
    assert "too like a command" in owner.refusal("wake", "learn", "flip a coin")
    assert "gone.wav: No such file" in owner.refusal("wake", "learn", "computer", "gone.wav")


def test_under_sudo_the_recordings_are_lent_and_the_phrase_is_no_file():
    assert named_files(["wake", "learn", "computer", "a.wav"])[1] == {3: Use.READ}


@pytest.mark.thorough
@pytest.mark.timeout(1200)
def test_a_running_hearth_learns_a_phrase_and_then_answers_to_it(tmp_path):
    with kitchen_with(tmp_path, LLM_PROVIDER="none") as kitchen:
        service = kitchen.service
        done = service.owner.run("wake", "learn", "smart mirror", timeout=1000)

        assert "The wake word is now “Smart Mirror”" in done.stdout
        assert "%  Hearing it in many rooms" in done.stderr
        assert service.http.get("/api/controls").json()["wake_phrase"] == "Smart Mirror"
        for wake, request in (
            (("Smart mirror.", 0.4), "What time is it?"),
            ((), "Smart mirror, what time is it?"),
        ):
            kitchen.room.wait(2)
            kitchen.ask(request, wake=wake)
            assert service.turns.pop()["calls"][0]["tool"] == "get_time"


def test_a_2_gb_board_learns_a_phrase_in_its_language_model_s_place(tmp_path):
    with kitchen_with(tmp_path, env={"HEARTH_RIGGED_GB": "2"}, LLM_MODEL="smollm2-135m") as kitchen:
        service = kitchen.service
        wait_until(lambda: service.children("llama"), 60)

        service.http.post("/api/wake/learn", json={"phrase": "smart mirror"}).raise_for_status()
        wait_until(lambda: service.children("own_phrase"), 60)

        assert not service.children("llama")
        assert "until I have learnt my new wake phrase" in service.chat("why is ice cold")["reply"]
        assert service.chat("what time is it")["calls"][0]["tool"] == "get_time"

        service.http.delete("/api/wake/job").raise_for_status()
        wait_until(lambda: service.children("llama"), 60)
        assert not service.chat("why is ice cold").get("error")
