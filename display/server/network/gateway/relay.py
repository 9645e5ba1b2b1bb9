"""The guests who are connected, and the messages between them and the broker."""

from collections.abc import Callable
from typing import Protocol

from aiohttp import WSCloseCode

from controller.endpoint import Endpoint
from display.server.network import packets
from display.server.network.gateway.admission import Admission
from display.server.network.gateway.burst_pacer import BurstPacer
from display.server.network.gateway.connection_limits import busiest
from display.server.network.gateway.upstream import Upstream
from display.server.network.packets import ViolationError
from engine.protocol.topics import MOST_GUESTS, Topics

# More than the room holds, so that it is the room that tells a latecomer that it is full.
MOST_CLIENTS = MOST_GUESTS + 200
REPLACED = 4000


class Member(Protocol):
    address: str
    key: str
    """That of the link by which it came."""

    def deliver(self, topic: bytes, packet: bytes) -> None: ...

    def close(self, code: int, reason: str = "") -> None: ...

    def tick(self) -> None: ...


class Relay:
    """Holds one guest for each client id."""

    def __init__(self, room: str, broker: Endpoint, report: Callable[[str, str], None]) -> None:
        self.topics = Topics(room)
        self.retained: dict[bytes, bytes] = {}
        """The latest `state`, `show` and `online`, which a board asks the broker to retain."""
        self.admission: Admission | None = None
        """None in a local room, which lets anyone in."""
        self.pacer = BurstPacer(self._to_broker)
        self._broker = broker
        self._report = report
        self._replies = self.topics.replies("").encode()
        self._upstream: Upstream | None = None
        self._guests: dict[str, Member] = {}

    def upstream(self) -> Upstream:
        """Dials if need be."""
        if not self._upstream or self._upstream.is_lost:
            topics = [*self.topics.retained, self.topics.replies("+")]
            self._upstream = Upstream(self._broker, topics, self._from_broker, self._lose_broker)
        return self._upstream

    def lets_in(self, client: str, guest: Member) -> bool:
        return not self.admission or self.admission.lets_in(client, guest.key)

    def is_in(self, client: str) -> bool:
        """Whether it is known to have a place in the room."""
        return bool(self.admission and self.admission.is_in(client))

    def shut_out_strangers(self) -> None:
        for client, guest in list(self._guests.items()):
            if not self.lets_in(client, guest):
                guest.close(WSCloseCode.POLICY_VIOLATION, "this link has been replaced")

    def admit(self, client: str, guest: Member) -> None:
        old = self._guests.get(client)
        if not old and len(self._guests) >= MOST_CLIENTS:
            self._make_room(client, guest.address)
        self._guests[client] = guest
        if old:
            old.close(REPLACED, "this client has connected again elsewhere")
        else:
            self._report("came", client)

    def dismiss(self, client: str, guest: Member) -> None:
        if self._guests.get(client) is guest:
            del self._guests[client]
            self.pacer.release(client)
            self._report("went", client)

    def tick(self) -> None:
        self.upstream().tick()
        self.shut_out_strangers()
        for guest in list(self._guests.values()):
            guest.tick()

    def _make_room(self, client: str, address: str) -> None:
        guests = [guest for each, guest in self._guests.items() if not self.is_in(each)]
        hog, held = busiest(guest.address for guest in guests)
        has_its_share = held <= 1 + sum(guest.address == address for guest in guests)
        if has_its_share and not self.is_in(client):
            raise ViolationError("the room is full", packets.UNAVAILABLE)
        newest = next(guest for guest in reversed(guests) if guest.address == hog)
        newest.close(WSCloseCode.TRY_AGAIN_LATER, "the room is full")

    def _to_broker(self, data: bytes) -> None:
        assert self._upstream
        self._upstream.send(data)

    def _from_broker(self, packet: bytes) -> None:
        topic, end = packets.field_at(packet, packets.body_start(packet))
        if topic.startswith(self._replies):
            client = topic.removeprefix(self._replies).decode("latin-1")
            if guest := self._guests.get(client):
                guest.deliver(topic, packet)
            self.pacer.answered(client)
            return
        for guest in list(self._guests.values()):
            guest.deliver(topic, packet)
        if end < len(packet):
            self.retained[topic] = bytes([packets.PUBLISH | packets.RETAIN]) + packet[1:]
        else:
            self.retained.pop(topic, None)

    def _lose_broker(self) -> None:
        self.retained.clear()
        for guest in list(self._guests.values()):
            guest.close(WSCloseCode.SERVICE_RESTART, "the broker closed the connection")
