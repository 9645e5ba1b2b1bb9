"""The broker for machines without Mosquitto.

Its argument is PORT, and its one login follows on standard input as `USER PASSWORD`.

It speaks MQTT 3.1.1 on loopback, to the board and the gateway: retained messages, wills and
wildcards, delivered at QoS 0. It keeps no sessions. Nor does it time keep-alives, since a
connection on loopback cannot die unnoticed.
"""

import asyncio
import hmac
import logging
import socket
import sys
from functools import partial
from typing import cast

from display.server.network import packets, parent_pipe
from display.server.network.accepting import accept_forever
from display.server.network.broker.router import Router, has_wildcard
from display.server.network.packets import PacketReader, ViolationError, field_at

LARGEST_PACKET = 1024 * 1024
LARGEST_BACKLOG = 16 * 1024 * 1024

log = logging.getLogger(__name__)


class EmbeddedBroker:
    def __init__(self, user: bytes, password: bytes) -> None:
        self.login = packets.field(user) + packets.field(password)
        """As it ends a CONNECT."""
        self.router = Router()
        self.clients: dict[bytes, Client] = {}
        self.unsent: dict[Client, list[bytes]] = {}
        # Shared, where a plain Protocol would allocate a large one for each read.
        self.buffer = memoryview(bytearray(256 * 1024))

    def flush(self) -> None:
        """One write to each client for all that one read caused."""
        unsent, self.unsent = self.unsent, {}
        for client, pieces in unsent.items():
            client.write(b"".join(pieces))


class Client(asyncio.BufferedProtocol):
    def __init__(self, broker: EmbeddedBroker) -> None:
        self._broker = broker
        self._reader = PacketReader(LARGEST_PACKET)
        self._id: bytes | None = None
        self._patterns: set[bytes] = set()
        self._will: tuple[bytes, bytes, bool] | None = None
        self._gone = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._broker.buffer

    def buffer_updated(self, nbytes: int) -> None:
        try:
            for packet in self._reader.feed(bytes(self._broker.buffer[:nbytes])):
                if not self._gone:
                    self._handle(packet[0], packet[packets.body_start(packet) :])
        except ViolationError as violation:
            log.warning("A client was dropped: %s.", violation)
            if violation.connack:
                self._send(packets.connack(violation.connack))
            self._leave()
        self._broker.flush()

    def connection_lost(self, error: Exception | None) -> None:
        self._leave()

    def write(self, data: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(data)
            if self._transport.get_write_buffer_size() > LARGEST_BACKLOG:
                log.warning("A client was dropped: it has stopped reading.")
                self._transport.abort()

    def _send(self, packet: bytes) -> None:
        self._broker.unsent.setdefault(self, []).append(packet)

    def _handle(self, kind: int, body: bytes) -> None:
        if self._id is None:
            self._connect(kind, body)
        elif kind >> 4 == packets.PUBLISH >> 4:
            self._publish(kind, body)
        elif kind in (packets.SUBSCRIBE, packets.UNSUBSCRIBE):
            self._subscription(kind, body)
        elif kind == packets.PUBREL:
            self._send(packets.encode(packets.PUBCOMP, body))
        elif kind == packets.PINGREQ[0]:
            self._send(packets.PINGRESP)
        elif kind == packets.DISCONNECT[0]:
            self._will = None
            self._leave()
        else:
            raise ViolationError("unexpected packet")

    def _connect(self, kind: int, body: bytes) -> None:
        if kind != packets.CONNECT or not body.startswith(packets.PROTOCOL):
            raise ViolationError("only MQTT 3.1.1 is spoken", packets.WRONG_PROTOCOL)
        name, at = field_at(body, 10)
        will = None
        if (flags := body[7]) & packets.HAS_WILL:
            topic, at = field_at(body, at)
            payload, at = field_at(body, at)
            will = topic, payload, bool(flags & packets.WILL_RETAIN)
        if not hmac.compare_digest(body[at:], self._broker.login):
            raise ViolationError("it did not have the login", packets.NOT_AUTHORIZED)
        self._will = will
        if name and (old := self._broker.clients.get(name)):
            old._leave()
        self._id, self._broker.clients[name] = name, self
        self._send(packets.connack(packets.ACCEPTED))

    def _publish(self, kind: int, body: bytes) -> None:
        topic, at = field_at(body, 0)
        if not topic or has_wildcard(topic) or kind & packets.QOS == packets.QOS:
            raise ViolationError("malformed PUBLISH")
        if qos := (kind & packets.QOS) >> 1:
            receipt = packets.PUBACK if qos == 1 else packets.PUBREC
            self._send(packets.encode(receipt, body[at : at + 2]))
            at += 2
        self._broker.router.publish(topic, body[at:], retain=bool(kind & packets.RETAIN))

    def _subscription(self, kind: int, body: bytes) -> None:
        at, patterns = 2, []
        while at < len(body):
            pattern, at = field_at(body, at)
            patterns.append(pattern)
            at += kind == packets.SUBSCRIBE
        if kind == packets.SUBSCRIBE:
            self._send(packets.suback(body[:2], len(patterns)))
            self._patterns.update(patterns)
            for pattern in patterns:
                self._broker.router.subscribe(pattern, self._send)
        else:
            self._send(packets.encode(packets.UNSUBACK, body[:2]))
            self._unsubscribe(patterns)

    def _unsubscribe(self, patterns: list[bytes]) -> None:
        self._patterns.difference_update(patterns)
        for pattern in patterns:
            self._broker.router.unsubscribe(pattern, self._send)

    def _leave(self) -> None:
        if self._gone:
            return
        self._gone = True
        self._unsubscribe(list(self._patterns))
        if self._id is not None and self._broker.clients.get(self._id) is self:
            del self._broker.clients[self._id]
        if self._will:
            topic, payload, retain = self._will
            self._broker.router.publish(topic, payload, retain=retain)
        self._broker.flush()
        self._transport.close()


def main(port: str) -> None:
    broker = EmbeddedBroker(*parent_pipe.hold().get().split())
    try:
        listener = socket.create_server(("127.0.0.1", int(port)), backlog=socket.SOMAXCONN)
    except OSError as error:
        parent_pipe.fail(f"The embedded broker failed to start ({error}).")
    parent_pipe.report("ready")
    asyncio.run(accept_forever(listener, partial(Client, broker)))


if __name__ == "__main__":
    main(sys.argv[1])
