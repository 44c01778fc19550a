"""Answers to hearth.local, at whatever address the machine has now."""

import itertools
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path

import ifaddr
import zeroconf

log = logging.getLogger(__name__)

NAME = "hearth.local"

_KIND = "_https._tcp.local."
_POLL_S = 5
_ASK_MS = 1500


class Mdns:
    """Calls `on_named` with the name and the address, at first and whenever the address changes.

    It answers on one interface alone: with both of a Pi's addresses on each, Avahi would take it
    for another machine that has the same name.
    """

    def __init__(
        self, bound: IPv4Address | IPv6Address, port: int, on_named: Callable[[str, str], None]
    ) -> None:
        self._bound = bound
        self._port = port
        self._on_named = on_named
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="mdns", daemon=True)

    @staticmethod
    def serves(bound: IPv4Address | IPv6Address) -> bool:
        return bound.version == 4 and not bound.is_loopback

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join(2)

    def address(self) -> str | None:
        return next(iter(_addresses()), None) if self._bound.is_unspecified else str(self._bound)

    def _run(self) -> None:
        while not self._closing.is_set():
            address = self.address()
            try:
                if address:
                    with self._answering(address) as name:
                        self._on_named(name, address)
                        self._await_change(address)
            except (OSError, zeroconf.Error) as error:
                log.warning("Can't answer to %s: %s", NAME, repr(error))
                self._on_named(str(address), str(address))
            self._await_change(address)

    def _await_change(self, address: str | None) -> None:
        while self.address() == address and not self._closing.wait(_POLL_S):
            pass

    @contextmanager
    def _answering(self, address: str) -> Iterator[str]:
        with zeroconf.Zeroconf([address], ip_version=zeroconf.IPVersion.V4Only) as responder:
            yield self._claim(responder, address)

    def _claim(self, responder: zeroconf.Zeroconf, address: str) -> str:
        """A second Hearth in the house is hearth-2.local."""
        for number in itertools.count(1):
            label = f"hearth-{number}" if number > 1 else "hearth"
            host = f"{label}.local."
            holder = zeroconf.AddressResolverIPv4(host)  # type: ignore[attr-defined]
            holder.request(responder, _ASK_MS, zeroconf.DNSQuestionType.QM)
            if set(holder.parsed_addresses()) <= set(_addresses()):
                service = zeroconf.ServiceInfo(
                    _KIND, f"{label}.{_KIND}", self._port, server=host, parsed_addresses=[address]
                )
                with suppress(zeroconf.NonUniqueNameException):
                    responder.register_service(service)
                    break
        return host.rstrip(".")


def _addresses() -> list[str]:
    """This machine's on any network, that of the default route first."""
    routes = [line.split() for line in Path("/proc/net/route").read_text().splitlines()[1:]]
    metrics = {route[0]: int(route[6]) for route in routes if route[1] == route[7] == "00000000"}
    adapters = sorted(ifaddr.get_adapters(), key=lambda it: metrics.get(it.name, float("inf")))
    found = [ip.ip for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)]
    return [address for address in found if not ip_address(address).is_loopback]
