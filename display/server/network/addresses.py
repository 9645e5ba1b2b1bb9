"""Which of this machine's addresses the guests' phones can reach. Nothing here sends a packet."""

import re
import socket
import threading
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Interface, IPv4Network, IPv6Address, ip_address

import psutil

from controller.discovery import interfaces
from engine.errors import SetupError

REFRESH_SECONDS = 2.0
HOST_NAME = re.compile(r"[A-Za-z0-9_]([A-Za-z0-9_.-]{0,251}[A-Za-z0-9])?")
TUNNEL = re.compile(
    r"^(u?tun|tap|wg|zt|ppp|ipsec|ham|gpd|cscotun|feth)|vpn|tailscale|zerotier|wireguard"
    r"|nordlynx|mullvad|proton|warp|hamachi|teredo",
    re.IGNORECASE,
)
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vmenet|vnic|vboxnet|lx[cd]|incus|cni|podman|flannel|bridge\d)"
    r"|virtualbox|vmware",
    re.IGNORECASE,
)
WIRELESS = re.compile(r"^(wl|wi-?fi|wireless)", re.IGNORECASE)
# A VPN's wrapping leaves less of Ethernet's 1,500 bytes.
TUNNEL_MTU = 1450
# On an IPv6-only network a machine makes up one of these for its own use (RFC 7335).
MADE_UP = IPv4Network("192.0.0.0/29")


@dataclass(frozen=True)
class Address:
    host: str
    interface: str
    is_lan: bool


def rank(
    found: list[tuple[str, IPv4Interface]],
    default: str | None,
    narrow: Collection[str] = (),
    ipv6: Sequence[tuple[str, IPv6Address]] = (),
) -> list[Address]:
    """The likeliest first. `narrow` names the interfaces whose packets are as small as a VPN's.

    Wi-Fi comes before the default route: it is where the phones are, and on Windows a VPN may
    hold that route under a name as plain as "Ethernet 2".
    """
    addresses = []
    for name, address in found:
        if not (address.is_loopback or address.is_link_local or address.ip in MADE_UP):
            host = str(address.ip)
            tunnel = TUNNEL.search(name) or address.network.prefixlen == 32
            # A bridge that carries the default route is the real network, shared with a VM.
            virtual = VIRTUAL.search(name) and host != default
            addresses.append(Address(host, name, is_lan=not (tunnel or virtual)))
    if not any(address.is_lan for address in addresses):
        addresses += [
            Address(str(address), name, is_lan=True)
            for name, address in ipv6
            if not (address.is_loopback or address.is_link_local)
            and not (TUNNEL.search(name) or VIRTUAL.search(name))
        ]

    def doubts(address: Address) -> tuple[bool, bool, bool, bool, str]:
        name = address.interface
        wired = not WIRELESS.search(name)
        return not address.is_lan, wired, name in narrow, address.host != default, name

    return sorted(addresses, key=doubts)


def machine_addresses() -> list[Address]:
    try:
        up = {name: status.mtu for name, status in psutil.net_if_stats().items() if status.isup}
        ipv6 = [
            (name, IPv6Address(address.address))
            for name, addresses in psutil.net_if_addrs().items()
            for address in addresses
            if name in up and address.family == socket.AF_INET6
        ]
    except OSError:  # An interface vanished while being listed.
        up, ipv6 = {}, []
    narrow = [name for name, mtu in up.items() if mtu < TUNNEL_MTU]
    return rank(interfaces(), _default_route_address(), narrow, ipv6)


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
        self.on_change: Callable[[], None] = lambda: None
        """Called when a refresh changes the address on show."""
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
        before, self._known = self.current, self._look()
        if self.current != before:
            self.on_change()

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
