"""Steps for a network namespace that holds nothing else. Run by test_network.py."""

import ipaddress
import queue
import socket
import ssl
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx
import trustme
import zeroconf

from appliance.commands.address import qr_code
from appliance.web import mdns
from tests.room.room import wait_until
from tests.running import Owner, Service

HERE, PHONE, LATER = "192.0.2.7", "192.0.2.8", "192.0.2.9"


def ip(command):
    subprocess.run(["ip", *command.split()], check=True)


def resolved(name, address=HERE):
    with zeroconf.Zeroconf([address]) as asker:
        host = zeroconf.AddressResolverIPv4(f"{name}.")
        host.request(asker, 30_000, zeroconf.DNSQuestionType.QM)
        return host.parsed_addresses()


def is_trusted(authority, name):
    authority.configure_trust(trust := ssl.create_default_context())
    with socket.create_connection((HERE, 443), source_address=(PHONE, 0)) as connection:
        try:
            trust.wrap_socket(connection, server_hostname=name).close()
        except ssl.SSLCertVerificationError:
            return False
    return True


def serving(home):
    owner = Owner(home, LLM_PROVIDER="none")
    (owner.user / "reset-password").touch()
    service = Service(owner, host="0.0.0.0")
    service._command[-1] = "443"
    with service, socket.create_connection((HERE, 443)):  # one that says nothing holds nobody up
        wait_until(lambda: "hearth code" in service.log, 60, "the address")
        assert f"https://hearth.local or https://{HERE}\n" in service.log
        assert qr_code("https://hearth.local") in service.log
        assert "will warn once" in service.log
        assert resolved("hearth.local") == [HERE]

        for port in (80, 443):
            reply = httpx.get(f"http://{HERE}:{port}/api/turns?a=1", trust_env=False)
            assert reply.headers["location"] == f"https://{HERE}/api/turns?a=1"

        authority = trustme.CA()
        own = authority.issue_cert("kitchen.example", HERE).private_key_and_cert_chain_pem
        service.http.put("/api/certificate", json={"pem": own.bytes().decode()}).raise_for_status()
        assert is_trusted(authority, "kitchen.example")
        assert is_trusted(authority, HERE)
        owner.output("config", "set", "VOLUME", "40")  # commands still reach the service
        service.http.delete("/api/certificate")
        assert not is_trusted(authority, "kitchen.example")
    assert "Traceback" not in service.log


def naming():
    mdns._POLL_S = 0.2
    named = queue.Queue()
    responder = mdns.Mdns(ipaddress.ip_address("0.0.0.0"), 443, lambda *both: named.put(both))
    kind = "_ssh._tcp.local."
    other = {"server": "hearth.local.", "parsed_addresses": ["192.0.2.99"]}
    with closing(responder):
        with zeroconf.Zeroconf([HERE]) as neighbour:
            neighbour.register_service(zeroconf.ServiceInfo(kind, f"other.{kind}", 22, **other))
            responder.start()
            assert named.get(timeout=60) == ("hearth-2.local", HERE)

        ip("address flush dev lan")
        ip(f"address add {LATER}/24 dev lan")
        assert named.get(timeout=60) == ("hearth.local", LATER)
        assert resolved("hearth.local", LATER) == [LATER]


if __name__ == "__main__":
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "this needs its own namespace"
    ip("link add lan type veth peer name wall")
    for device in ("lo", "lan", "wall"):
        ip(f"link set {device} up")
    for address in (HERE, PHONE):
        ip(f"address add {address}/24 dev lan")
    serving(Path(sys.argv[1]))
    naming()
