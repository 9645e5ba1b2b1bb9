"""Which of this machine's addresses the guests' phones can reach. Nothing here sends a packet."""

import re
import socket
import threading
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv4Interface, ip_address

from controller.discovery import interfaces
from engine.errors import SetupError

REFRESH_SECONDS = 2.0
HOST_NAME = re.compile(r"[A-Za-z0-9_]([A-Za-z0-9_.-]{0,251}[A-Za-z0-9])?")
TUNNEL = re.compile(
    r"^(u?tun|tap|wg|zt|ppp|ipsec|ham|gpd|cscotun|feth)|vpn|tailscale|zerotier|wireguard"
    r"|nordlynx|mullvad|proton|warp|hamachi",
    re.IGNORECASE,
)
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vmenet|vnic|vboxnet|lx[cd]|incus|cni|podman|flannel|bridge\d)"
    r"|virtualbox|vmware",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Address:
    host: str
    interface: str
    is_lan: bool


def rank(found: list[tuple[str, IPv4Interface]], default: str | None) -> list[Address]:
    """The likeliest first: real networks before virtual ones, then the default route."""
    addresses = []
    for name, address in found:
        if not (address.is_loopback or address.is_link_local):
            host = str(address.ip)
            tunnel = TUNNEL.search(name) or address.network.prefixlen == 32
            # A bridge that carries the default route is the real network, shared with a VM.
            virtual = VIRTUAL.search(name) and host != default
            addresses.append(Address(host, name, is_lan=not (tunnel or virtual)))
    return sorted(addresses, key=lambda a: (not a.is_lan, a.host != default, a.interface))


def machine_addresses() -> list[Address]:
    return rank(interfaces(), _default_route_address())


def named_host(bind: str | None, address: str | None) -> str | None:
    """What the QR code names, if `--address` or `--bind` settles it."""
    if address:
        host = address.strip("[]")
        if not (HOST_NAME.fullmatch(host) or is_ip(host)):
            raise SetupError(f"--address takes a host name or an IP address, not {address!r}.")
        return host
    return None if is_everywhere(bind) else bind


def is_everywhere(bind: str | None) -> bool:
    return not bind or (is_ip(bind) and ip_address(bind).is_unspecified)


def is_ip(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


class Addresses:
    """The address on show. It follows the network, but keeps to the host's pick while it lasts."""

    def __init__(
        self, named: str | None, look: Callable[[], list[Address]] = machine_addresses
    ) -> None:
        self._look: Callable[[], list[Address]] = (
            (lambda: [Address(named, "", is_lan=True)]) if named else look
        )
        self._known = self._look()
        self._picked: Address | None = None
        self._stopped = threading.Event()

    @property
    def current(self) -> Address:
        known = self._known or [Address("127.0.0.1", "loopback", is_lan=False)]
        return next((address for address in known if address == self._picked), known[0])

    @property
    def has_network(self) -> bool:
        current = self.current
        return current.is_lan or current == self._picked

    def pick_next(self) -> None:
        known, current = self._known, self.current
        if current in known:
            self._picked = known[(known.index(current) + 1) % len(known)]

    def refresh(self) -> None:
        self._known = self._look()

    def start(self) -> None:
        """Refresh in the background: listing interfaces can take longer than a frame."""
        threading.Thread(target=self._follow, name="addresses", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _follow(self) -> None:
        while not self._stopped.wait(REFRESH_SECONDS):
            self.refresh()


def _default_route_address() -> str | None:
    """Connecting a UDP socket only consults the routing table. The address is a reserved one."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])
