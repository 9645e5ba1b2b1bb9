"""What a guest may do. No I/O: each check returns what to pass on, or raises ViolationError.

Packets are matched against the few exact forms that are allowed, so nothing unusual gets as far
as a broker's own parser.
"""

from dataclasses import dataclass

from display.host.network.gateway import packets
from display.host.network.gateway.packets import ViolationError, body_start, string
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


@dataclass(frozen=True)
class Hello:
    client: str
    keepalive: int


def read_connect(packet: bytes) -> Hello:
    if packet[0] != packets.CONNECT:
        raise ViolationError("the first packet must be CONNECT")
    body = packet[body_start(packet) :]
    if not body.startswith(packets.PROTOCOL):
        raise ViolationError("only MQTT 3.1.1 is spoken", packets.WRONG_PROTOCOL)
    flags, keepalive, length, client = body[7:8], body[8:10], body[10:12], body[12:]
    if flags != bytes([packets.CLEAN_SESSION]):
        raise ViolationError("use a clean session, with no login or will", packets.NOT_AUTHORIZED)
    if length != b"\x00\x20" or not CLIENT_ID.fullmatch(client.decode("latin-1")):
        raise ViolationError("a client id is 32 lower-case hex digits", packets.BAD_CLIENT_ID)
    return Hello(client.decode(), int.from_bytes(keepalive))


class Permit:
    """One connected guest's rights, in both directions."""

    def __init__(self, topics: Topics, client: str) -> None:
        self._writable = string(topics.commands(client))
        self._readable = tuple(map(string, [topics.state, topics.online, topics.replies(client)]))
        self._subscribed: tuple[bytes, ...] = ()

    def to_broker(self, packet: bytes) -> bytes:
        kind = packet[0]
        if kind in (packets.PUBLISH, packets.PUBLISH_QOS_1, packets.PUBLISH_QOS_1_AGAIN):
            return self._publish(packet)
        if kind in (packets.SUBSCRIBE, packets.UNSUBSCRIBE):
            return self._subscription(kind, packet[body_start(packet) :])
        if packet in (packets.PINGREQ, packets.DISCONNECT):
            return packet
        if kind >> 4 == packets.PUBLISH >> 4:
            raise ViolationError("publish at QoS 0 or 1, without the retain flag")
        raise ViolationError("a guest may not send this kind of packet")

    def may_receive(self, packet: bytes) -> bool:
        """amqtt greets a new client with the retained messages of every other subscriber."""
        if packet[0] >> 4 != packets.PUBLISH >> 4:
            return True
        return packet.startswith(self._subscribed, body_start(packet))

    def _publish(self, packet: bytes) -> bytes:
        start = body_start(packet)
        if not packet.startswith(self._writable, start):
            raise ViolationError("a guest publishes only to its own `in` topic, in this room")
        if packet[0] != packets.PUBLISH:
            _packet_id(packet, start + len(self._writable))
        return packet

    def _subscription(self, kind: int, body: bytes) -> bytes:
        packet_id = _packet_id(body, 0)
        subscribing = kind == packets.SUBSCRIBE
        rest, named = body[2:], list[bytes]()
        while rest or not named:
            topic = next((topic for topic in self._readable if rest.startswith(topic)), None)
            # Each mention costs the broker a retained message, hence no more than there are.
            if topic is None or len(named) == len(self._readable):
                raise ViolationError("a guest reads only this room's state, online and own `out`")
            named.append(topic)
            rest = rest[len(topic) :]
            if subscribing:
                if rest[:1] not in (b"\x00", b"\x01", b"\x02"):
                    raise ViolationError("malformed subscription")
                rest = rest[1:]
        others = tuple(topic for topic in self._subscribed if topic not in named)
        self._subscribed = others + tuple(set(named)) if subscribing else others
        # Always QoS 0, so that the broker never keeps a message for a guest.
        qos = b"\x00" if subscribing else b""
        return packets.encode(kind, packet_id + b"".join(topic + qos for topic in named))


def _packet_id(data: bytes, start: int) -> bytes:
    packet_id = data[start : start + 2]
    if len(packet_id) < 2 or not any(packet_id):
        raise ViolationError("missing packet id")
    return packet_id
