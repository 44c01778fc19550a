"""Run by test_durability.py, in a mount namespace of its own, where `user/` is a small tmpfs."""

import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from appliance.home import Home
from core.storage.database import Database
from core.storage.files import write_json
from tests.room.room import Room, wait_until
from tests.running import Owner, Service

DAMAGED = '{"LLM_PROVIDER": "none", "VOLUME": "loud"}'

home = Home(Path(sys.argv[1]))
home.user.mkdir()
subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "none", home.user], check=True)
timers, filler = home.plugin_state / "timers.json", home.user / "filler"

with Room() as room:
    owner = Owner(home.root, room.env)
    home.api_key()
    home.settings.write_text(DAMAGED)
    write_json(timers, {"timers": [{"seconds": 900, "ends_at": time.time() + 900}]})
    Database(home.database).close()
    with suppress(OSError):
        filler.write_bytes(bytes(5 * 2**20))

    with Service(owner) as service:
        assert "is full" in service.faults["disk"]
        assert "Bad value for VOLUME" in service.faults["settings"]
        assert "15 minute timer" in service.chat("how long is left")["reply"]

        assert "couldn't store" in service.chat("add milk to the shopping list")["reply"]
        for method, path, body in (
            ("PUT", "/api/settings", {"key": "VOLUME", "value": 5}),
            ("POST", "/api/plugin/lists/lists/shopping/items", {"text": "milk"}),
            ("POST", "/api/knowledge/people", {"name": "Ana"}),
        ):
            refusal = service.http.request(method, path, json=body)
            assert refusal.is_error, path
            assert "space" in refusal.text or "full" in refusal.text, refusal.text
        assert re.search("No space|is full", line := owner.refusal("backup", home.root)), line

        assert "restart would lose" in service.chat("set a tea timer for one hour")["reply"]
        service.chat("set a timer for one second")
        service.await_state("ringing", seconds=120)
        assert room.first_sound(room.now, within=20)

        filler.unlink()
        wait_until(lambda: "disk" not in service.faults, 60, "the fault to clear")
        wait_until(lambda: "tea" in timers.read_text(), 60, "the timer")
        assert service.chat("add milk to the shopping list")["calls"][0]["ok"]
        assert "history" not in service.faults
        owner.output("backup", home.root)
    assert home.settings.read_text() == DAMAGED
