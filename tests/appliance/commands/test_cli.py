import json
import os
import signal
import subprocess

import pytest

from core.base.version import VERSION
from tests.running import HEARTH


def test_it_tells_its_version_and_takes_the_short_way_to_ask_for_help(owner):
    assert owner.output("--version") == VERSION
    assert "vCard" in owner.output("people", "import", "-h")


def test_a_value_is_never_taken_for_a_call_for_help(owner):
    owner.output("config", "set", "LLM_API_KEY", "-hush")

    assert json.loads((owner.user / "settings.json").read_text())["LLM_API_KEY"] == "-hush"


def test_match_takes_its_text_as_ask_does(owner):
    assert json.loads(owner.output("match", "cancel", "the", "timer"))["tool"] == "cancel_timer"


def test_match_lets_a_reader_publish_though_there_is_no_page(owner):
    done = owner.run("match", "I fancy hearing something by the Cooks")

    assert (json.loads(done.stdout)["tool"], done.stderr) == ("play_audio", "")


def test_a_terminal_that_lacks_a_letter_still_gets_the_line(owner):
    (owner.user / "settings.json").write_text(json.dumps({"SPEAKER": "Café"}))
    owner.env["PYTHONIOENCODING"] = "ascii"

    assert owner.output("config", "get", "SPEAKER") == r"Caf\xe9"


def test_a_command_that_is_ended_midway_does_not_claim_success(owner, tmp_path):
    os.mkfifo(source := tmp_path / "backup")

    # Opening the pipe waits until the command has.
    with subprocess.Popen([*HEARTH, "restore", source], env=owner.env) as command, source.open("w"):
        command.terminate()
        assert command.wait(60) == 128 + signal.SIGTERM


@pytest.mark.parametrize(
    ("line", "unwanted"),
    [
        ("config list", {"httpx", "numpy"}),
        ("people list", {"httpx", "av", "core.hearth", "onnxruntime"}),
        ("ask what time is it", {"httpx", "av", "onnx", "gguf"}),
    ],
)
def test_a_command_does_not_import_what_it_has_no_use_for(owner, line, unwanted):
    owner.env["PYTHONPROFILEIMPORTTIME"] = "1"

    done = owner.run(*line.split())

    imported = {row.rpartition("|")[2].strip() for row in done.stderr.splitlines()}
    assert (done.returncode, "typer" in imported, imported & unwanted) == (0, True, set())


def test_the_service_matches_a_templates_sentence_and_does_nothing(http, ask):
    def matched(text):
        return http.post("/api/match", json={"text": text}).json()

    assert matched("set the volume to 30")["tool"] == "set_volume"
    assert matched("why is the sky blue") == {}
    assert "30" not in ask("what is the volume")["reply"]
