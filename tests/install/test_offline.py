"""With its models present, Hearth asks nothing of the outside world."""

import re
import subprocess
import sys
from ipaddress import ip_address

from tests.running import REPOSITORY
from tests.speech import joined

# Runs inside the namespace. It listens on every address, as `hearth run` does by default.
A_START_AND_TURNS = """
import sys
from pathlib import Path
from tests.room.room import Room
from tests.running import HEARTH, Owner, Service

home = Path(sys.argv[1])
traced = ["strace", "-f", "--seccomp-bpf", "-DD", "-o", home / "trace",
          "-e", "trace=connect,sendto,sendmsg,sendmmsg", *HEARTH]
with Room() as room:
    owner = Owner(home, room.env, LLM_MODEL="smollm2-135m")
    del owner.env["ORT_DISABLE_TELEMETRY"], owner.env["HF_HUB_DISABLE_TELEMETRY"]
    with Service(owner, traced, host="0.0.0.0") as service:
        turn = owner.ask("--audio", home / "in.wav", "--out", home / "out.wav")
        print(service.url[:5], service.state, turn["route"], turn["reply"], file=sys.stderr)
"""


def test_a_start_and_a_turn_attempt_no_outside_connection(tmp_path):
    (tmp_path / "in.wav").write_bytes(joined("What is the capital of France?").wav())
    isolated = [
        "unshare",
        "--map-root-user",
        "--net",
        "sh",
        "-c",
        'ip link set lo up && exec "$@"',
        "-",
    ]

    done = subprocess.run(
        [*isolated, sys.executable, "-c", A_START_AND_TURNS, tmp_path],
        cwd=REPOSITORY,
        capture_output=True,
        text=True,
    )

    assert re.match(r"https idle model .*Paris", done.stderr), done.stdout + done.stderr
    trace = (tmp_path / "trace").read_text()
    targets = re.findall(r'sin6?_port=htons\((\d+)\).*?"([\d.:a-f]+)"', trace)
    assert targets, "the trace should at least show the local model being reached"
    assert [t for t in targets if t[0] == "53" or not ip_address(t[1]).is_loopback] == []
