"""Limits that hold for every TCP connection, underneath HTTP and WebSocket.

Time is counted in ticks of a second, not read from a clock, so a laptop that wakes from sleep
does not find every deadline past.
"""

import asyncio
import socket
import time
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import cast

from display.server.network.gateway.guard import RateLimit
from display.server.network.packets import ViolationError

MOST_VISITORS = 1024
VISIT_SECONDS = 8
REQUEST_BYTES = 32 * 1024
# One WebSocket message, or one request's body, may hold several packets.
LARGEST_MESSAGE = 32 * 1024
# Above what the packet limits let through. It stops frames that never add up to a message.
SOCKET_BYTES_PER_SECOND = 1024 * 1024
# Left to itself, the kernel would hold megabytes for a phone that has stopped reading.
SEND_BUFFER_BYTES = 64 * 1024
# aiohttp inflates all of one read before any limit sees it, perhaps to a thousand times its size.
COMPRESSED_READ_BYTES = 2048


class ConnectionLimits:
    """Knows every open connection. A visitor is one that has not been admitted as a guest."""

    def __init__(self) -> None:
        self.connections: set[Connection] = set()
        self.visitors: dict[Connection, None] = {}  # The longest idle comes first.
        # Shared, where a plain Protocol would allocate a large one for each read.
        self.buffer = memoryview(bytearray(256 * 1024))

    def enter(self, connection: "Connection") -> None:
        self.connections.add(connection)
        if len(self.visitors) >= MOST_VISITORS:
            strangers = [visitor for visitor in self.visitors if not visitor.is_invited]
            spare = strangers or list(self.visitors)
            address, _ = busiest(visitor.address for visitor in spare)
            next(visitor for visitor in spare if visitor.address == address).abort()
        connection.renew()

    def tick(self) -> None:
        for connection in list(self.connections):
            connection.tick()


class Connection(asyncio.BufferedProtocol):
    """Stands in front of aiohttp's protocol, and passes on what is within the limits."""

    def __init__(self, limits: ConnectionLimits, inner: asyncio.Protocol) -> None:
        self._rate = RateLimit(time.monotonic())
        self.is_invited = False
        """Whether its latest request had a public room's key."""
        self._limits = limits
        self._buffer = limits.buffer
        self._inner = inner
        self._is_socket = self._is_spent = False
        self._bytes_left = REQUEST_BYTES
        self._seconds_left: int | None = None

    def is_within_rate(self) -> bool:
        """Counts a request."""
        try:
            self._rate.spend(1, time.monotonic())
        except ViolationError:
            return False
        return True

    def renew(self) -> None:
        """A request has arrived whole, which earns the time and space for another."""
        self.allow(0, 0)
        self._limits.visitors.pop(self, None)
        self._limits.visitors[self] = None

    def allow(self, more_bytes: int, more_seconds: int) -> None:
        """On top of what every request gets."""
        self._bytes_left = REQUEST_BYTES + more_bytes
        self._seconds_left = VISIT_SECONDS + more_seconds
        if self._is_spent:
            self._is_spent = False
            self.transport.resume_reading()

    def upgrade(self) -> None:
        self._is_socket = True
        self._bytes_left = SOCKET_BYTES_PER_SECOND

    def expect_compression(self) -> None:
        self._buffer = self._buffer[:COMPRESSED_READ_BYTES]

    def admit(self) -> None:
        """From here on its guest decides when it has been silent for too long."""
        self._seconds_left = None
        self._limits.visitors.pop(self, None)

    def close(self) -> None:
        """Send what is queued, unless the other end will not take it."""
        self._seconds_left = 2
        self.transport.close()

    def abort(self) -> None:
        self._limits.visitors.pop(self, None)
        self.transport.abort()

    def tick(self) -> None:
        if self._is_socket:
            self._bytes_left = SOCKET_BYTES_PER_SECOND
        if self._seconds_left is not None:
            self._seconds_left -= 1
            if self._seconds_left <= 0:
                self.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.address: str = (transport.get_extra_info("peername") or [""])[0]
        with suppress(OSError):  # Already reset.
            sock = transport.get_extra_info("socket")
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
        self._limits.enter(self)
        self._inner.connection_made(transport)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer if self._is_socket else self._buffer[: max(self._bytes_left, 1)]

    def buffer_updated(self, nbytes: int) -> None:
        self._bytes_left -= nbytes
        if self._bytes_left < 0:
            self.abort()
            return
        if self._bytes_left == 0 and not self._is_socket:
            # The request's head has yet to be looked at, and may earn it more.
            self._is_spent, self._seconds_left = True, 2
            self.transport.pause_reading()
        try:
            self._inner.data_received(bytes(self._buffer[:nbytes]))
        except ValueError:  # aiohttp lets a URL that it cannot parse escape as this.
            self.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self._limits.connections.discard(self)
        self._limits.visitors.pop(self, None)
        self._inner.connection_lost(error)

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()


def busiest(addresses: Iterable[str]) -> tuple[str, int]:
    """When room runs out, whoever holds the most gives way."""
    return Counter(addresses).most_common(1)[0]
