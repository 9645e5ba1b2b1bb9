"""A guest that writes its own bytes, and so can misbehave. It shares no code with the gateway."""

import secrets
import socket
import struct
import zlib

BINARY, TEXT, CLOSE, PING, PONG = 2, 1, 8, 9, 10
COMPRESSED = 0x40
PINGREQ, PINGRESP = b"\xc0\x00", b"\xd0\x00"


def packet(kind, body):
    length, header = len(body), [kind]
    while True:
        length, digit = divmod(length, 128)
        header.append(digit + 128 * bool(length))
        if not length:
            return bytes(header) + body


def text(value):
    return struct.pack("!H", len(value.encode())) + value.encode()


def connect(client, flags=0x02, level=4, tail=b""):
    return packet(0x10, text("MQTT") + bytes([level, flags, 0, 60]) + text(client) + tail)


def publish(topic, payload=b"{}", flags=0):
    return packet(0x30 | flags, text(topic) + (b"\x00\x07" if flags & 6 else b"") + payload)


def subscribe(*topics, qos=0):
    return packet(0x82, b"\x00\x01" + b"".join(text(topic) + bytes([qos]) for topic in topics))


def frame(payload, opcode=BINARY, final=True):
    """Masked with zeros, which leaves the payload as it is."""
    first = opcode | 0x80 * final
    if len(payload) < 126:
        return struct.pack("!BBI", first, 0x80 | len(payload), 0) + payload
    if len(payload) < 65536:
        return struct.pack("!BBHI", first, 0xFE, len(payload), 0) + payload
    return struct.pack("!BBQI", first, 0xFF, len(payload), 0) + payload


def dial(port, source="127.0.0.1"):
    return socket.create_connection(("127.0.0.1", port), 30, (source, 0))


def read_to_end(sock):
    """All that arrives until the other end hangs up. Times out if it never does."""
    data = b""
    try:
        while chunk := sock.recv(65536):
            data += chunk
    except ConnectionError:
        pass
    return data


class RawGuest:
    def __init__(self, port, *, origin=None, host=None, source="127.0.0.1", key="", headers=()):
        self.client = secrets.token_hex(16)
        self.close_code = None
        self.socket = dial(port, source)
        self._stream = self.socket.makefile("rb")
        request = [
            f"GET /mqtt{f'?key={key}' if key else ''} HTTP/1.1",
            f"Host: {host or f'127.0.0.1:{port}'}",
            "Upgrade: websocket",
            "Connection: Upgrade",
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
            "Sec-WebSocket-Version: 13",
            "Sec-WebSocket-Protocol: mqtt",
            *([f"Origin: {origin}"] if origin else []),
            *headers,
        ]
        self.socket.sendall("\r\n".join([*request, "", ""]).encode())
        self.status = int(self._stream.readline().split()[1])
        self.answer = b" ".join(iter(lambda: self._stream.readline().strip(), b""))
        self.bytes_received = 0
        self._inflater = zlib.decompressobj(-15)

    def join(self, *topics, client=None):
        self.client = client or self.client
        self.send(connect(self.client))
        assert self.receive() == b"\x20\x02\x00\x00"
        if topics:
            self.send(subscribe(*topics))
            assert self.receive()[0] == 0x90
        return self

    def send(self, data, opcode=BINARY):
        self.write(frame(data, opcode))

    def write(self, data):
        try:
            self.socket.sendall(data)
        except ConnectionError:
            self.close_code = self.close_code or "reset"

    def receive_frame(self):
        """(opcode, payload), or None once the gateway has hung up."""
        try:
            first, length = self._stream.read(2)
            if length >= 126:
                length = int.from_bytes(self._stream.read(2 if length == 126 else 8))
            payload = self._stream.read(length)
            self.bytes_received += length
            if first & COMPRESSED:
                if b"server_no_context_takeover" in self.answer:
                    self._inflater = zlib.decompressobj(-15)
                payload = self._inflater.decompress(payload + b"\x00\x00\xff\xff")
            return first & 15, payload
        except (ValueError, ConnectionError):
            return None

    def receive(self):
        """The next MQTT packet, or None once the gateway has hung up."""
        while received := self.receive_frame():
            opcode, payload = received
            if opcode == BINARY:
                return payload
            if opcode == PING:
                self.send(payload, PONG)
            if opcode == CLOSE:
                self.close_code = int.from_bytes(payload[:2])
        return None

    def until_closed(self):
        return list(iter(self.receive, None))

    def is_served(self):
        self.send(PINGREQ)
        return PINGRESP in iter(self.receive, None)

    def close(self):
        self._stream.close()
        self.socket.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()
