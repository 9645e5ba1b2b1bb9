"""Deadlines and crowds, on a gateway whose clock the test moves."""

import os
import random
import socket
import sys
from contextlib import ExitStack, suppress

import pytest

from display.server.network.gateway import connection_limits, relay
from display.server.network.gateway import guest as session
from tests.support import wire
from tests.support.brokers import eventually
from tests.support.wire import RawGuest, dial, read_to_end

REQUEST = b"GET /ABCD HTTP/1.1\r\nHost: tv\r\n\r\n"
UPGRADE = (
    b"GET /mqtt HTTP/1.1\r\nHost: tv\r\nOrigin: http://tv\r\nUpgrade: websocket\r\n"
    b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Protocol: mqtt\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
needs_more_addresses = pytest.mark.skipif(sys.platform == "darwin", reason="has no 127.0.0.2")


@pytest.mark.parametrize(
    "sent",
    [b"", REQUEST[:20], REQUEST, UPGRADE, UPGRADE + wire.frame(wire.connect("a" * 32))[:20]],
    ids=["silent", "half a request", "kept alive", "no CONNECT", "half a CONNECT"],
)
def test_a_connection_that_gets_nowhere_is_closed(gateway, sent):
    with dial(gateway.port) as idler:
        idler.sendall(sent)
        with RawGuest(gateway.port) as later:
            later.join()
        gateway.pass_seconds(connection_limits.VISIT_SECONDS + 1)
        read_to_end(idler)
    assert [word for word, _ in gateway.reports].count("came") == 1


def test_a_dead_phone_is_noticed_in_ten_seconds(gateway):
    with RawGuest(gateway.port) as dead:
        dead.join()
        gateway.pass_seconds(9)
        assert ("went", dead.client) not in gateway.reports
        gateway.pass_seconds(1)
        assert ("went", dead.client) in gateway.reports


def test_a_quiet_phone_that_answers_pings_stays(gateway):
    with RawGuest(gateway.port) as quiet:
        quiet.join()
        for _ in range(6):
            gateway.pass_seconds(session.PING_SECONDS)
            assert quiet.receive_frame() == (wire.PING, b"")
            quiet.send(b"", wire.PONG)
            quiet.send(b"echo", wire.PING)
            assert quiet.receive_frame() == (wire.PONG, b"echo")
        assert quiet.is_served()


def test_a_packet_cannot_be_dribbled_in_for_ever(gateway):
    with RawGuest(gateway.port) as slow:
        slow.join().send(b"\x30\x7f")
        for _ in range(session.HALF_PACKET_SECONDS + 2):
            slow.send(b"x")
            gateway.pass_seconds(1)
        assert ("went", slow.client) in gateway.reports


@pytest.mark.parametrize(
    "flood", [REQUEST * 900, REQUEST[:-2] + b"A: b\r\n" * 50_000], ids=["requests", "headers"]
)
def test_an_http_flood_is_cut_off(gateway, flood):
    with dial(gateway.port) as flooder:
        with suppress(ConnectionError):
            flooder.sendall(flood)
        assert read_to_end(flooder).count(b"200 OK") < 450


def test_junk_over_http_is_dropped_quietly(gateway):
    rng = random.Random(1)
    samples = [
        REQUEST,
        UPGRADE + wire.frame(wire.connect("a" * 32)) + wire.frame(wire.PINGREQ),
        b"GET http://[tv:1/ HTTP/1.1\r\nHost: tv\r\n\r\n",
        b"GET http://tv:99999/ HTTP/1.1\r\nHost: tv\r\n\r\n",
        b"CONNECT tv:1 HTTP/1.1\r\nHost: tv\r\n\r\n",
        b"POST / HTTP/1.1\r\nHost: tv\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n",
    ]
    for _ in range(int(os.environ.get("WHIRLING_DISK_FUZZ", "5000")) // 10):
        junk = bytearray(rng.choice(samples))
        for _ in range(rng.randrange(3)):
            junk[rng.randrange(len(junk))] = rng.choice(rng.randbytes(1) + b":[%\xff")
        with dial(gateway.port) as sender:
            sender.sendall(junk)
            sender.settimeout(0.005)
            with suppress(OSError):
                sender.recv(1)
                sender.shutdown(socket.SHUT_WR)
    with RawGuest(gateway.port) as guest:
        assert guest.join().is_served()


def test_silent_connections_make_way_for_guests(gateway, monkeypatch):
    monkeypatch.setattr(connection_limits, "MOST_VISITORS", 5)
    with ExitStack() as stack:
        seated = stack.enter_context(RawGuest(gateway.port)).join()
        silent = [stack.enter_context(dial(gateway.port)) for _ in range(20)]
        assert stack.enter_context(RawGuest(gateway.port)).join().is_served()
        assert seated.is_served()
        assert [read_to_end(each) for each in silent[:15]] == [b""] * 15


@needs_more_addresses
def test_one_address_cannot_push_out_anothers_handshake(gateway, monkeypatch):
    monkeypatch.setattr(connection_limits, "MOST_VISITORS", 5)
    with ExitStack() as stack:
        arriving = stack.enter_context(RawGuest(gateway.port, source="127.0.0.2"))
        silent = [stack.enter_context(dial(gateway.port)) for _ in range(20)]
        read_to_end(silent[10])
        assert arriving.join().is_served()


@needs_more_addresses
def test_one_address_cannot_keep_every_place(gateway, monkeypatch):
    monkeypatch.setattr(relay, "MOST_CLIENTS", 3)
    with ExitStack() as stack:
        hog = [stack.enter_context(RawGuest(gateway.port)) for _ in range(4)]
        for each in hog[:3]:
            each.join()
        hog[3].send(wire.connect(hog[3].client))
        assert hog[3].until_closed() == [b"\x20\x02\x00\x03"]
        assert stack.enter_context(RawGuest(gateway.port, source="127.0.0.2")).join().is_served()
        eventually(lambda: ("went", hog[2].client) in gateway.reports)
        assert hog[0].is_served()
