"""Finding boards on the local network.

Each board listens on the first free one of `PORTS`, so that all the boards of one machine can be
reached without sharing a socket. A seeker sends `QUESTION` to them all and collects JSON answers.
"""

import json
import os
import re
import socket
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Interface

import psutil

from engine.errors import SetupError

PORTS = range(8484, 8484 + 48)
QUESTION = b"whirling-disk/v1?"
TARGETS_VARIABLE = "WHIRLING_DISK_DISCOVER"
ROUNDS = 3  # Wi-Fi does not resend a lost broadcast.
MOST_BOARDS = 200
JOIN_URL = re.compile(r"http://[\w.:\[\]-]{1,255}:\d{1,5}/([A-Z]{4})", re.ASCII)


@dataclass(frozen=True)
class FoundBoard:
    url: str
    room: str
    rules: str
    phase: str
    players: tuple[str, ...]


def find_boards(targets: Sequence[str] | None = None, seconds: float = 0.9) -> list[FoundBoard]:
    """Ask each target, `HOST` or `HOST:PORT`, and list the boards that answer in time."""
    destinations = [
        destination
        for target in (default_targets() if targets is None else targets)
        for destination in _destinations(target)
    ]
    boards: dict[str, FoundBoard] = {}
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sock:
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        for _ in range(ROUNDS):
            deadline = time.monotonic() + seconds / ROUNDS
            sock.settimeout(seconds / ROUNDS)
            for destination in destinations:
                with suppress(OSError):  # One unreachable network does not hide the others.
                    sock.sendto(QUESTION, destination)
            while (left := deadline - time.monotonic()) > 0 and len(boards) < MOST_BOARDS:
                sock.settimeout(left)
                with suppress(OSError):  # A time-out, or Windows reporting a closed port.
                    if board := read_answer(sock.recv(8192)):
                        boards[board.url] = board
    return sorted(boards.values(), key=lambda board: (board.room, board.url))


def default_targets() -> list[str]:
    """Those in WHIRLING_DISK_DISCOVER, or else this machine and each network that it is on."""
    if named := os.environ.get(TARGETS_VARIABLE, "").replace(",", " ").split():
        return named
    networks = {address.network for _, address in interfaces() if not address.is_loopback}
    return ["127.0.0.1", *(str(n.broadcast_address) for n in networks if n.prefixlen < 31)]


def interfaces() -> list[tuple[str, IPv4Interface]]:
    """Each IPv4 address of each interface that is up, with the interface's name."""
    try:
        up = {name for name, status in psutil.net_if_stats().items() if status.isup}
        found = psutil.net_if_addrs()
    except OSError:  # An interface vanished while being listed.
        return []
    return [
        (name, IPv4Interface(f"{address.address}/{address.netmask or 24}"))
        for name, addresses in found.items()
        for address in addresses
        if name.partition(":")[0] in up and address.family == socket.AF_INET
    ]


def read_answer(datagram: bytes) -> FoundBoard | None:
    """Anyone on the network can answer, so nothing in it may reach a terminal unchecked."""
    try:
        answer = json.loads(datagram)
        url = JOIN_URL.fullmatch(answer["url"])
        rules, phase = _printable(answer["rules"]), _printable(answer["phase"])
        players = tuple(_printable(name) for name in answer["players"])
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    return FoundBoard(url[0], url[1], rules, phase, players) if url else None


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))[:64]


def _destinations(target: str) -> list[tuple[str, int]]:
    host, _, port = target.partition(":")
    try:
        ports = [int(port)] if port else PORTS
        if not 0 < ports[0] < 65536:
            raise ValueError(port)
        address = socket.gethostbyname(host)
    except (OSError, ValueError):
        raise SetupError(f"Cannot look for boards at {target!r}: use HOST or HOST:PORT.") from None
    return [(address, number) for number in ports]
