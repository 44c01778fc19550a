"""Hearth listens before its plugins have loaded, and answers once they have."""

import subprocess

from tests.plugin_files import install
from tests.room.room import Room, wait_until
from tests.running import HEARTH, Owner
from tests.speech import joined

HELD_UP = """
    import pathlib, time
    while not pathlib.Path("go").exists():
        time.sleep(0.02)
"""


def test_a_command_said_while_plugins_load_is_carried_out(tmp_path):
    request, log = joined("Hey Jarvis.", 0.4, "Add milk to my shopping list."), tmp_path / "log"
    install(tmp_path, "slow", tools=HELD_UP)
    with Room() as room, log.open("w") as file:
        env = room.env | {"PYTHONUNBUFFERED": "1"}
        owner = Owner(tmp_path, env, LLM_PROVIDER="none", ALLOW_UNSIGNED_PLUGINS=True)
        command = [*HEARTH, "run", "--host", "127.0.0.1", "--port", "0"]
        with subprocess.Popen(command, env=owner.env, stdout=file, stderr=file) as service:
            try:
                wait_until(lambda: "Using the microphone" in log.read_text(), 60, "listening")
                room.wait(1)  # the gain and the wake word's model need to have heard the room
                room.say(request)
                assert "Ready" not in log.read_text()
                (tmp_path / "go").touch()
                wait_until(lambda: "Ready" in log.read_text(), 120, "the end of the turn")
                assert "milk" in owner.output("ask", "what is on my shopping list")
            finally:
                service.terminate()
