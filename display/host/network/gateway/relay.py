"""Carries each guest's packets between a WebSocket and a connection of its own to the broker."""

import asyncio
import secrets
import time
from collections.abc import Callable
from typing import cast

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from controller.endpoint import Endpoint
from display.host.network.gateway import packets
from display.host.network.gateway.burst_pacer import BurstPacer
from display.host.network.gateway.connection_limits import Connection, busiest_address
from display.host.network.gateway.guard import Hello, Permit, read_connect
from display.host.network.gateway.packets import PacketReader, ViolationError
from engine.protocol.topics import LARGEST_PACKET, MOST_GUESTS, Topics

# More than the room holds, so that it is the room that tells a latecomer that it is full.
MOST_CLIENTS = MOST_GUESTS + 200
PING_SECONDS = 4
SILENT_SECONDS = 10
HALF_PACKET_SECONDS = 5
DIAL_SECONDS = 5
LARGEST_BACKLOG = 128 * 1024
LARGEST_FROM_BROKER = 256 * 1024
# A frame that completes no packet still counts for something against the rate.
FRAGMENT_COST = 0.1
REPLACED = 4000


class Relay:
    """The guests who are connected, one for each client id."""

    def __init__(self, room: str, broker: Endpoint, report: Callable[[str, str], None]) -> None:
        self.topics = Topics(room)
        self.broker = broker
        self.tls = broker.tls()
        self.pacer = BurstPacer()
        self._report = report
        self._guests: dict[str, Guest] = {}

    def admit(self, client: str, guest: "Guest") -> None:
        old = self._guests.get(client)
        if not old and len(self._guests) >= MOST_CLIENTS:
            self._make_room(guest.connection.address)
        self._guests[client] = guest
        if old:
            old.close(REPLACED, "this client has connected again elsewhere")
        else:
            self._report("came", client)

    def dismiss(self, client: str, guest: "Guest") -> None:
        if self._guests.get(client) is guest:
            del self._guests[client]
            self._report("went", client)

    def tick(self) -> None:
        for guest in list(self._guests.values()):
            guest.tick()

    def _make_room(self, address: str) -> None:
        guests = list(self._guests.values())
        busiest, held = busiest_address([guest.connection for guest in guests])
        if held <= 1 + sum(guest.connection.address == address for guest in guests):
            raise ViolationError("the room is full", packets.UNAVAILABLE)
        newest = next(guest for guest in reversed(guests) if guest.connection.address == busiest)
        newest.close(WSCloseCode.TRY_AGAIN_LATER, "the room is full")


class Guest(asyncio.BufferedProtocol):
    """Reads the WebSocket in `run`, and is the protocol of its connection to the broker."""

    def __init__(self, relay: Relay, connection: Connection) -> None:
        self.connection = connection
        self._relay = relay
        self._client = ""
        self._permit: Permit | None = None
        self._upstream: asyncio.Transport | None = None
        self._held: tuple[bytes, asyncio.TimerHandle] | None = None
        self._from_guest = PacketReader(LARGEST_PACKET)
        self._from_broker = PacketReader(LARGEST_FROM_BROKER)
        self._buffer = memoryview(bytearray(8192))
        self._silent_seconds = 0
        self._half_packet_seconds = 0
        self._closed = False

    async def run(self, socket: web.WebSocketResponse) -> None:
        try:
            async for message in socket:
                for packet in self._unpack(message):
                    if self._closed:
                        return
                    if self._permit is None:
                        await self._connect(read_connect(packet))
                    else:
                        self._forward_in_turn(self._permit.to_broker(packet))
        except ViolationError as violation:
            if violation.connack:
                self._send(WSMsgType.BINARY, packets.connack(violation.connack))
            self.close(WSCloseCode.POLICY_VIOLATION, str(violation))
        finally:
            self.close(WSCloseCode.OK)

    def close(self, code: int, reason: str = "") -> None:
        if not self._closed:
            self._closed = True
            self._send(WSMsgType.CLOSE, code.to_bytes(2) + reason.encode())
            self.connection.close()
            if self._upstream:
                self._release()
                self._upstream.close()
            self._relay.dismiss(self._client, self)

    def tick(self) -> None:
        self._silent_seconds += 1
        self._half_packet_seconds += bool(self._from_guest.partial)
        if self._silent_seconds >= SILENT_SECONDS:
            self.close(WSCloseCode.GOING_AWAY, "no answer to pings")
        elif self._half_packet_seconds > HALF_PACKET_SECONDS:
            self.close(WSCloseCode.POLICY_VIOLATION, "a packet was left half sent")
        elif self._silent_seconds % PING_SECONDS == 0:
            self._send(WSMsgType.PING, b"")

    def _unpack(self, message: WSMessage) -> list[bytes]:
        self._silent_seconds = 0
        whole, cost = [], 1.0
        if message.type is WSMsgType.BINARY:
            whole = self._from_guest.feed(message.data)
            cost = len(whole) or FRAGMENT_COST
        elif message.type is WSMsgType.PING:
            self._send(WSMsgType.PONG, message.data)
        elif message.type is not WSMsgType.PONG:
            raise ViolationError("MQTT travels in binary frames")
        if whole:
            self._half_packet_seconds = 0
        self.connection.rate.spend(cost, time.monotonic())
        return whole

    async def _connect(self, hello: Hello) -> None:
        relay, broker = self._relay, self._relay.broker
        self._client = hello.client
        self._permit = Permit(relay.topics, hello.client)
        try:
            async with asyncio.timeout(DIAL_SECONDS):
                await asyncio.get_running_loop().create_connection(
                    lambda: self, broker.host, broker.port, ssl=relay.tls
                )
        except OSError:
            raise ViolationError("the broker is away", packets.UNAVAILABLE) from None
        # One that gave up during the wait must not replace its own next attempt.
        if self._closed or self.connection.transport.is_closing():
            raise ViolationError("the connection has ended")
        relay.admit(hello.client, self)
        self.connection.admit()
        # The broker never sees a guest's choice of id, so none can evict any of its other clients.
        alias = f"wd{secrets.token_hex(10)}"
        self._forward(packets.connect(alias, hello.keepalive, broker.user, broker.password))

    def _forward_in_turn(self, packet: bytes) -> None:
        """The next command releases one that is held, so they stay in order and never pile up."""
        if packet != packets.PINGREQ:
            self._release()
        if wait := self._relay.pacer.wait_for(packet, time.monotonic()):
            self._held = packet, asyncio.get_running_loop().call_later(wait, self._release)
        else:
            self._forward(packet)

    def _release(self) -> None:
        if self._held:
            (packet, timer), self._held = self._held, None
            timer.cancel()
            self._forward(packet)

    def _forward(self, packet: bytes) -> None:
        assert self._upstream
        self._upstream.write(packet)
        if self._upstream.get_write_buffer_size() > LARGEST_BACKLOG:
            self._upstream.abort()

    def _send(self, opcode: int, payload: bytes) -> None:
        """Write a frame directly: aiohttp's way is a coroutine, which would cost a task each."""
        transport = self.connection.transport
        if not transport.is_closing():
            transport.write(frame_header(opcode, len(payload)) + payload)
            if transport.get_write_buffer_size() > LARGEST_BACKLOG:
                self.connection.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._upstream = cast(asyncio.Transport, transport)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        assert self._permit
        try:
            for packet in self._from_broker.feed(bytes(self._buffer[:nbytes])):
                if self._permit.may_receive(packet):
                    self._send(WSMsgType.BINARY, packet)
        except ViolationError:
            self.close(WSCloseCode.INTERNAL_ERROR, "the broker sent a bad packet")

    def connection_lost(self, error: Exception | None) -> None:
        self.close(WSCloseCode.SERVICE_RESTART, "the broker closed the connection")


def frame_header(opcode: int, length: int) -> bytes:
    """The start of a final, unmasked WebSocket frame (RFC 6455, section 5.2)."""
    if length < 126:
        return bytes((0x80 | opcode, length))
    if length < 65536:
        return bytes((0x80 | opcode, 126, length >> 8, length & 0xFF))
    return bytes((0x80 | opcode, 127)) + length.to_bytes(8)
