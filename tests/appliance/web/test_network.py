"""Beyond loopback: the name, the redirect and the certificates."""

import subprocess
import sys
from datetime import UTC, datetime

import pytest
import trustme
from cryptography.hazmat.primitives import serialization

from tests.running import REPOSITORY


def test_on_a_network_it_has_a_name_redirects_http_and_serves_the_owners_certificate(tmp_path):
    steps = [sys.executable, "-m", "tests.appliance.web.on_a_network", tmp_path]

    done = subprocess.run(
        ["unshare", "--map-root-user", "--net", *steps],
        cwd=REPOSITORY,
        capture_output=True,
        text=True,
    )

    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def authority():
    return trustme.CA()


def test_a_certificate_is_taken_in_any_order_and_a_bad_one_is_refused_by_its_cause(http, authority):
    def put(*parts):
        pem = b"".join(parts).decode().replace("\n", "\r\n")
        return http.put("/api/certificate", json={"pem": pem})

    good, other = authority.issue_cert("kitchen.example"), authority.issue_cert("other.example")
    stale = authority.issue_cert("old.example", not_after=datetime(2024, 5, 1, tzinfo=UTC))
    key, certificate = good.private_key_pem.bytes(), good.cert_chain_pems[0].bytes()
    locked = serialization.load_pem_private_key(key, None).private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.PKCS8,
        serialization.BestAvailableEncryption(b"secret"),
    )
    assert put(authority.cert_pem.bytes(), certificate, key).is_success

    assert "No certificate" in put(key).json()["detail"]
    assert "No private key" in put(certificate).json()["detail"]
    assert "passphrase" in put(certificate, locked).json()["detail"]
    assert "does not belong" in put(certificate, other.private_key_pem.bytes()).json()["detail"]
    assert "2024-05-01" in put(stale.private_key_and_cert_chain_pem.bytes()).json()["detail"]
    shown = http.get("/api/certificate")
    assert shown.json()["own"]["names"] == ["kitchen.example"]
    assert "PRIVATE" not in shown.text
