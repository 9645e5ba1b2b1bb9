"""What a guest may do. No I/O: each check says what to do, or raises ViolationError.

Packets are matched against the few exact forms that are allowed, so nothing unusual gets as far
as a broker's own parser.
"""

from typing import NamedTuple

from display.server.network import packets
from display.server.network.packets import ViolationError, body_start, string
from engine.protocol.topics import CLIENT_ID, Topics

PACKETS_PER_SECOND = 50
BURST = 100


class RateLimit:
    def __init__(self, now: float) -> None:
        self._allowance = float(BURST)
        self._then = now

    def spend(self, cost: float, now: float) -> None:
        earned = (now - self._then) * PACKETS_PER_SECOND
        self._allowance = min(BURST, self._allowance + earned) - cost
        self._then = now
        if self._allowance < 0:
            raise ViolationError(f"more than {PACKETS_PER_SECOND} packets a second")


class Allowed(NamedTuple):
    """What follows from a packet that passed."""

    command: bytes = b""
    """A PUBLISH at QoS 0, for the broker."""
    answer: bytes = b""
    subscribed: tuple[bytes, ...] = ()
    """Topics whose retained messages are now due."""


def read_connect(packet: bytes) -> str:
    """The client id."""
    if packet[0] != packets.CONNECT:
        raise ViolationError("the first packet must be CONNECT")
    body = packet[body_start(packet) :]
    if not body.startswith(packets.PROTOCOL):
        raise ViolationError("only MQTT 3.1.1 is spoken", packets.WRONG_PROTOCOL)
    flags, length, client = body[7:8], body[10:12], body[12:]
    if flags != bytes([packets.CLEAN_SESSION]):
        raise ViolationError("use a clean session, with no login or will", packets.NOT_AUTHORIZED)
    if length != b"\x00\x20" or not CLIENT_ID.fullmatch(client.decode("latin-1")):
        raise ViolationError("a client id is 32 lower-case hex digits", packets.BAD_CLIENT_ID)
    return client.decode()


class Permit:
    """One connected guest's rights, in both directions."""

    def __init__(self, topics: Topics, client: str) -> None:
        self.subscribed: set[bytes] = set()
        self._writable = string(topics.commands(client))
        self._readable = [topic.encode() for topic in (*topics.retained, topics.replies(client))]

    def check(self, packet: bytes) -> Allowed:
        kind = packet[0]
        if kind in (packets.PUBLISH, packets.PUBLISH_QOS_1, packets.PUBLISH_QOS_1_AGAIN):
            return self._publish(packet)
        if kind in (packets.SUBSCRIBE, packets.UNSUBSCRIBE):
            return self._subscription(kind, packet[body_start(packet) :])
        if packet == packets.PINGREQ:
            return Allowed(answer=packets.PINGRESP)
        if kind >> 4 == packets.PUBLISH >> 4:
            raise ViolationError("publish at QoS 0 or 1, without the retain flag")
        raise ViolationError("a guest may not send this kind of packet")

    def _publish(self, packet: bytes) -> Allowed:
        start = body_start(packet)
        if not packet.startswith(self._writable, start):
            raise ViolationError("a guest publishes only to its own `in` topic, in this room")
        if packet[0] == packets.PUBLISH:
            return Allowed(packet)
        start += len(self._writable)
        return Allowed(
            packets.encode(packets.PUBLISH, self._writable + packet[start + 2 :]),
            packets.encode(packets.PUBACK, _packet_id(packet, start)),
        )

    def _subscription(self, kind: int, body: bytes) -> Allowed:
        packet_id = _packet_id(body, 0)
        at, named = 2, list[bytes]()
        while at < len(body) or not named:
            topic, at = packets.field_at(body, at)
            # Each mention earns a retained message, hence no more than there are.
            if topic not in self._readable or len(named) == len(self._readable):
                raise ViolationError("a guest reads only this room's public topics and own `out`")
            named.append(topic)
            if kind == packets.SUBSCRIBE:
                if body[at : at + 1] not in (b"\x00", b"\x01", b"\x02"):
                    raise ViolationError("malformed subscription")
                at += 1
        if kind == packets.UNSUBSCRIBE:
            self.subscribed.difference_update(named)
            return Allowed(answer=packets.encode(packets.UNSUBACK, packet_id))
        self.subscribed.update(named)
        return Allowed(answer=packets.suback(packet_id, len(named)), subscribed=tuple(named))


def _packet_id(data: bytes, start: int) -> bytes:
    packet_id = data[start : start + 2]
    if len(packet_id) < 2 or not any(packet_id):
        raise ViolationError("missing packet id")
    return packet_id
