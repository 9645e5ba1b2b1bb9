"""What tests/controller/test_link_contract.py does not already ask of every broker."""

import itertools
import random
from contextlib import ExitStack, suppress

import pytest
from paho.mqtt.client import topic_matches_sub

from display.server.network.broker.choice import Broker
from display.server.network.broker.router import matches
from tests.support import wire
from tests.support.brokers import Peer, eventually
from tests.support.wire import connect, dial, packet, publish, read_to_end, subscribe

ACCEPTED = b"\x20\x02\x00\x00"


@pytest.fixture
def broker():
    warnings = []
    broker = Broker("embedded", warnings.append)
    broker.wait_ready()
    broker.warnings, broker.port = warnings, broker.endpoint.port
    login = wire.text(broker.endpoint.user) + wire.text(broker.endpoint.password)
    broker.hello = lambda name, flags=0x02, tail=b"": connect(name, flags | 0xC0, tail=tail + login)
    yield broker
    broker.stop()


def expect(sock, *packets):
    wanted = b"".join(packets)
    with sock.makefile("rb", buffering=0) as stream:
        got = b""
        while len(got) < len(wanted) and (more := stream.read(len(wanted) - len(got))):
            got += more
    assert got == wanted


def test_300_connect_at_once_and_each_gets_only_its_own_retained_message(broker):
    with ExitStack() as stack, Peer.at(broker.endpoint, "last") as board:
        for topic in [*map(str, range(300)), "last"]:
            board.publish(topic, topic.encode(), retain=True)
        board.next()
        crowd = [stack.enter_context(dial(broker.port)) for _ in range(300)]
        for number, each in enumerate(crowd):
            each.sendall(broker.hello(f"c{number}") + subscribe(str(number)) + wire.PINGREQ)
        for number, each in enumerate(crowd):
            own = publish(str(number), str(number).encode(), flags=1)
            expect(each, ACCEPTED, b"\x90\x03\x00\x01\x00", own, wire.PINGRESP)
    assert broker.warnings == []


def test_topics_match_as_they_do_in_paho():
    def paths(*levels):
        return ["/".join(p) for size in (1, 2, 3) for p in itertools.product(levels, repeat=size)]

    patterns = [p for p in paths("a", "$b", "", "+", "#") if "#/" not in p]
    for pattern, topic in itertools.product(patterns, paths("a", "$b", "")):
        assert matches(pattern.encode(), topic.encode()) == topic_matches_sub(pattern, topic)


def test_every_qos_is_acknowledged_and_overlapping_subscriptions_deliver_once(broker):
    with dial(broker.port) as client:
        client.sendall(broker.hello("a") + subscribe("t", "+", qos=2))
        expect(client, ACCEPTED, b"\x90\x04\x00\x01\x00\x00")
        client.sendall(publish("t", flags=2) + publish("t", flags=4) + packet(0x62, b"\x00\x07"))
        receipts = [packet(kind, b"\x00\x07") for kind in (0x40, 0x50, 0x70)]
        expect(client, receipts[0], publish("t"), receipts[1], publish("t"), receipts[2])


def test_a_second_connection_with_an_id_replaces_the_first(broker):
    with dial(broker.port) as first, dial(broker.port) as second:
        for each in (first, second):
            each.sendall(broker.hello("same"))
            expect(each, ACCEPTED)
        assert read_to_end(first) == b""


def test_its_errors_reach_the_host_and_quote_no_topic(broker):
    with dial(broker.port) as client:
        client.sendall(broker.hello("a") + publish("secret/#"))
        assert read_to_end(client) == ACCEPTED
    assert eventually(lambda: broker.warnings) == [
        "The broker reports: A client was dropped: malformed PUBLISH."
    ]


def test_junk_costs_only_its_own_connection(broker):
    rng = random.Random(1)
    will = broker.hello("a", flags=0x26, tail=wire.text("w") + wire.text("gone"))
    for _ in range(300):
        junk = bytearray(will + subscribe("a/+") + publish("a/b", flags=3))
        for _ in range(rng.randrange(1, 4)):
            junk[rng.randrange(len(junk))] = rng.choice([0, 1, 0x7F, 0xFF, rng.randrange(256)])
        with dial(broker.port) as sender, suppress(ConnectionError):
            sender.sendall(junk)
    with Peer.at(broker.endpoint, "echo") as peer:
        peer.publish("echo", b"alive")
        assert peer.next().payload == b"alive"
    assert all("A client was dropped" in warning for warning in broker.warnings)
