"""The gateway's one connection to the broker, which all its guests share.

So a state crosses the broker once however large the crowd, and phones that connect together are
nothing to the broker.
"""

import asyncio
import secrets
from collections.abc import Callable
from functools import cache
from typing import cast

from controller.endpoint import Endpoint
from display.server.network import packets
from display.server.network.packets import PacketReader, ViolationError

DIAL_SECONDS = 5
PING_SECONDS = 5
SILENT_SECONDS = 15
KEEPALIVE_SECONDS = 60
LARGEST_PACKET = 256 * 1024
LARGEST_BACKLOG = 4 * 1024 * 1024

_tls = cache(Endpoint.tls)  # Reading the certificates is too slow to repeat at each dial.


class Upstream(asyncio.BufferedProtocol):
    """Dials at once. When it is lost, or could not be made, it is not used again."""

    def __init__(
        self,
        broker: Endpoint,
        topics: list[str],
        on_message: Callable[[bytes], None],
        on_lost: Callable[[], None],
    ) -> None:
        self.is_lost = False
        self._on_message, self._on_lost = on_message, on_lost
        self._transport: asyncio.Transport | None = None
        self._reader = PacketReader(LARGEST_PACKET)
        self._buffer = memoryview(bytearray(64 * 1024))
        self._silent_seconds = 0
        self._settled = asyncio.Event()
        self._dialling = asyncio.create_task(self._dial(broker, topics))

    async def wait_ready(self) -> None:
        await self._settled.wait()
        if self.is_lost:
            raise ViolationError("the broker is away", packets.UNAVAILABLE)

    def send(self, data: bytes) -> None:
        """Past the backlog a command is dropped, and its guest sends it again."""
        wire = self._transport
        if wire and not wire.is_closing() and wire.get_write_buffer_size() < LARGEST_BACKLOG:
            wire.write(data)

    def tick(self) -> None:
        self._silent_seconds += 1
        if self._silent_seconds >= SILENT_SECONDS:
            self._lose()
        elif self._silent_seconds % PING_SECONDS == 0:
            self.send(packets.PINGREQ)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        try:
            for packet in self._reader.feed(bytes(self._buffer[:nbytes])):
                self._handle(packet)
        except ViolationError:
            self._lose()

    def connection_lost(self, error: Exception | None) -> None:
        self._lose()

    async def _dial(self, broker: Endpoint, topics: list[str]) -> None:
        try:
            async with asyncio.timeout(DIAL_SECONDS):
                await asyncio.get_running_loop().create_connection(
                    lambda: self, broker.host, broker.port, ssl=_tls(broker)
                )
                name = f"wd{secrets.token_hex(10)}"
                self.send(packets.connect(name, KEEPALIVE_SECONDS, broker.user, broker.password))
                self.send(packets.subscribe(*topics))
                await self._settled.wait()
        except OSError:
            self._lose()

    def _handle(self, packet: bytes) -> None:
        if packet[0] & ~packets.RETAIN == packets.PUBLISH:
            self._on_message(packet)
        elif packet == packets.PINGRESP:
            # Only this counts as life, so that a busy link still pings within its keep-alive.
            self._silent_seconds = 0
        elif packet[0] == packets.SUBACK and not any(packet[4:]):
            self._settled.set()
        elif packet != packets.connack(packets.ACCEPTED):
            raise ViolationError("the broker refused")

    def _lose(self) -> None:
        if self._transport:
            self._transport.abort()
        if not self.is_lost:
            self.is_lost = True
            self._settled.set()
            self._on_lost()
