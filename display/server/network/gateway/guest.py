"""One guest's MQTT session, and its limits. A subclass carries the bytes."""

import time
from abc import ABC, abstractmethod

from aiohttp import WSCloseCode

from display.server.network import packets
from display.server.network.gateway.guard import Permit, RateLimit, read_connect
from display.server.network.gateway.relay import Relay
from display.server.network.packets import PacketReader, ViolationError
from engine.protocol.topics import LARGEST_PACKET

PING_SECONDS = 4
SILENT_SECONDS = 10
HALF_PACKET_SECONDS = 5
LARGEST_BACKLOG = 128 * 1024
# A message that completes no packet still counts for something against the rate.
FRAGMENT_COST = 0.1


class GuestSession(ABC):
    def __init__(self, relay: Relay, address: str, key: str) -> None:
        self.address, self.key = address, key
        self.is_closed = False
        self._relay = relay
        self._client = ""
        self._permit: Permit | None = None
        self._reader = PacketReader(LARGEST_PACKET)
        self._rate = RateLimit(time.monotonic())
        self._silent_seconds = 0
        self._half_packet_seconds = 0

    @abstractmethod
    def _send(self, packet: bytes) -> None: ...

    @abstractmethod
    def _ping(self) -> None:
        """Prompts the phone for a sign of life."""

    @abstractmethod
    def _welcome(self) -> None:
        """Comes before it is admitted. Raises ViolationError if it has gone meanwhile."""

    @abstractmethod
    def _hang_up(self, code: int, reason: str) -> None: ...

    async def receive(self, data: bytes) -> None:
        """Takes any part of a packet, or several. One that breaks a rule closes the session."""
        try:
            whole = self._reader.feed(data)
            self._heard(cost=len(whole) or FRAGMENT_COST)
            for packet in whole:
                self._half_packet_seconds = 0
                if self.is_closed:
                    return
                if self._permit is None:
                    await self._connect(read_connect(packet))
                else:
                    self._obey(self._permit, packet)
        except ViolationError as violation:
            self.refuse(violation)

    def deliver(self, topic: bytes, packet: bytes) -> None:
        if self._permit and topic in self._permit.subscribed:
            self._send(packet)

    def refuse(self, violation: ViolationError) -> None:
        if violation.connack:
            self._send(packets.connack(violation.connack))
        self.close(WSCloseCode.POLICY_VIOLATION, str(violation))

    def close(self, code: int, reason: str = "") -> None:
        if not self.is_closed:
            self.is_closed = True
            self._hang_up(code, reason)
            self._relay.dismiss(self._client, self)

    def tick(self) -> None:
        self._silent_seconds += 1
        self._half_packet_seconds += bool(self._reader.partial)
        if self._silent_seconds >= SILENT_SECONDS:
            self.close(WSCloseCode.GOING_AWAY, "no answer to pings")
        elif self._half_packet_seconds > HALF_PACKET_SECONDS:
            self.close(WSCloseCode.POLICY_VIOLATION, "a packet was left half sent")
        elif self._silent_seconds % PING_SECONDS == 0:
            self._ping()

    def _heard(self, cost: float) -> None:
        self._silent_seconds = 0
        self._rate.spend(cost, time.monotonic())

    async def _connect(self, client: str) -> None:
        await self._relay.upstream().wait_ready()
        if not self._relay.lets_in(client, self):
            raise ViolationError("this link has been replaced", packets.NOT_AUTHORIZED)
        # One that gave up during the wait must not replace its own next attempt.
        self._welcome()
        self._client, self._permit = client, Permit(self._relay.topics, client)
        self._relay.admit(client, self)
        self._send(packets.connack(packets.ACCEPTED))

    def _obey(self, permit: Permit, packet: bytes) -> None:
        if packet == packets.DISCONNECT:
            self.close(WSCloseCode.OK)
            return
        command, answer, subscribed = permit.check(packet)
        if command:
            self._relay.pacer.submit(self._client, command)
        if answer:
            self._send(answer)
        for topic in subscribed:
            if retained := self._relay.retained.get(topic):
                self._send(retained)
