"""MQTT 3.1.1 framing: cutting a byte stream into whole packets, and the few that are made here."""

CONNECT = 0x10
CONNACK = 0x20
PUBLISH = 0x30
PUBLISH_QOS_1 = 0x32
PUBLISH_QOS_1_AGAIN = 0x3A
PUBACK = 0x40
PUBREC = 0x50
PUBREL = 0x62
PUBCOMP = 0x70
SUBSCRIBE = 0x82
SUBACK = 0x90
UNSUBSCRIBE = 0xA2
UNSUBACK = 0xB0
PINGREQ = b"\xc0\x00"
PINGRESP = b"\xd0\x00"
DISCONNECT = b"\xe0\x00"

RETAIN = 0x01
QOS = 0x06

PROTOCOL = b"\x00\x04MQTT\x04"
CLEAN_SESSION = 0x02
HAS_WILL = 0x04
WILL_RETAIN = 0x20
HAS_PASSWORD = 0x40
HAS_USER = 0x80

# What CONNACK says.
ACCEPTED = 0
WRONG_PROTOCOL = 1
BAD_CLIENT_ID = 2
UNAVAILABLE = 3
NOT_AUTHORIZED = 5


class ViolationError(Exception):
    """Ends the connection. The message is safe to show: it never quotes what was sent."""

    def __init__(self, reason: str, connack: int | None = None) -> None:
        super().__init__(reason)
        self.connack = connack


class PacketReader:
    """Holds less than one packet between calls, and refuses a large one on seeing its header."""

    def __init__(self, largest: int) -> None:
        self.partial = b""
        self._largest = largest

    def feed(self, data: bytes) -> list[bytes]:
        data = self.partial + data
        packets = []
        start = 0
        while start < len(data):
            size = _size_at(data, start)
            if size > self._largest:
                raise ViolationError(f"a packet may have at most {self._largest} bytes")
            if not size or start + size > len(data):
                break
            packets.append(data[start : start + size])
            start += size
        self.partial = data[start:]
        return packets


def _size_at(data: bytes, start: int) -> int:
    """The whole size of the packet that begins at `start`, or 0 if its header is incomplete."""
    length = 0
    for place, byte in enumerate(data[start + 1 : start + 5]):
        length |= (byte & 0x7F) << 7 * place
        if byte < 0x80:
            if place and not byte:
                # A padded length could be read differently by the broker.
                raise ViolationError("malformed packet length")
            return 2 + place + length
        if place == 3:
            raise ViolationError("malformed packet length")
    return 0


def body_start(packet: bytes) -> int:
    """Where a whole packet's fixed header ends."""
    position = 1
    while packet[position] & 0x80:
        position += 1
    return position + 1


def encode(kind: int, body: bytes) -> bytes:
    header = bytearray([kind])
    length = len(body)
    while length > 0x7F:
        header.append(length & 0x7F | 0x80)
        length >>= 7
    return bytes([*header, length]) + body


def field_at(data: bytes, start: int) -> tuple[bytes, int]:
    """The bytes that follow a two-byte length, and where they end."""
    end = start + 2 + int.from_bytes(data[start : start + 2])
    if end > len(data):
        raise ViolationError("a field runs past the end of its packet")
    return data[start + 2 : end], end


def field(data: bytes) -> bytes:
    return len(data).to_bytes(2) + data


def string(text: str) -> bytes:
    return field(text.encode(errors="surrogateescape"))


def connect(client_id: str, keepalive: int, user: str | None, password: str | None) -> bytes:
    flags, login = CLEAN_SESSION, b""
    if user is not None:
        flags, login = flags | HAS_USER, string(user)
        if password is not None:
            flags, login = flags | HAS_PASSWORD, login + string(password)
    header = PROTOCOL + bytes([flags]) + keepalive.to_bytes(2)
    return encode(CONNECT, header + string(client_id) + login)


def subscribe(*topics: str) -> bytes:
    return encode(SUBSCRIBE, b"\x00\x01" + b"".join(string(topic) + b"\x00" for topic in topics))


def suback(packet_id: bytes, count: int) -> bytes:
    """Grants QoS 0, so that no message is ever kept for a client."""
    return encode(SUBACK, packet_id + bytes(count))


def connack(code: int) -> bytes:
    return encode(CONNACK, bytes([0, code]))
