"""What every link promises, on the fake broker and on both real ones."""

import os
import secrets
import signal
import socket
import threading

import pytest

from controller.link import Connected, Disconnected, Message, MqttLink, Will
from display.server.network.broker.choice import Broker
from tests.support import needs
from tests.support.brokers import BROKERS, Peer
from tests.support.fake_broker import FakeBroker


class RealBroker:
    """A child broker, with the fake's controls."""

    def __init__(self, choice):
        self.broker = Broker(choice, on_warning=lambda text: None)
        self.broker.wait_ready()
        self._links = {}

    def link(self, client_id, will=None):
        self._links[client_id] = MqttLink(self.broker.endpoint, client_id, will)
        return self._links[client_id]

    def drop(self, client_id):
        self._links[client_id]._session.client.socket().shutdown(socket.SHUT_RDWR)

    def restart(self):
        os.kill(self.broker.child.pid, signal.SIGTERM)


@pytest.fixture(scope="module", params=["fake", *BROKERS])
def broker(request):
    if request.param == "fake":
        yield FakeBroker(seed=1)
        return
    needs.broker(request.param)
    real = RealBroker(request.param)
    yield real
    real.broker.stop()


@pytest.fixture
def root():
    return secrets.token_hex(4)


@pytest.fixture
def peer(broker):
    peers = []

    def connect(*topics, client=None, will=None):
        peers.append(Peer(broker.link(client or secrets.token_hex(8), will), *topics))
        assert peers[-1].next(Connected | Message) == Connected()
        return peers[-1]

    yield connect
    for each in peers:
        each.link.close()


def test_messages_arrive_whole_and_in_order(peer, root):
    reader, writer = peer(root), peer()
    payloads = [b"", b"\x00\xff", b"x" * 70_000, *(b"%d" % n for n in range(300))]
    for payload in payloads:
        writer.publish(root, payload)
    writer.link.close()
    assert [reader.next() for _ in payloads] == [Message(root, p, False) for p in payloads]


def test_wildcards_match_one_level_or_all_the_rest(peer, root):
    one, rest, writer = peer(f"{root}/+/c"), peer(f"{root}/a/#"), peer()
    for topic in ["b/b", "a/b/c", "b/c", "a/c"]:
        writer.publish(f"{root}/{topic}", b"")
    assert [one.next().topic for _ in range(2)] == [f"{root}/b/c", f"{root}/a/c"]
    assert [rest.next().topic for _ in range(2)] == [f"{root}/a/b/c", f"{root}/a/c"]


def test_only_a_latecomer_sees_a_message_flagged_as_retained(peer, root):
    early = peer(root)
    for payload in (b"old", b"new"):
        early.publish(root, payload, retain=True)
        assert early.next() == Message(root, payload, False)
    assert peer(root).next() == Message(root, b"new", True)


def test_an_empty_retained_message_clears_the_topic(peer, root):
    writer = peer(root)
    for payload in (b"old", b""):
        writer.publish(root, payload, retain=True)
        writer.next()
    late = peer(root)
    writer.publish(root, b"live")
    assert late.next().payload == b"live"


def test_nothing_arrives_from_topics_that_only_others_subscribe_to(peer, root):
    other = peer(f"{root}/theirs")
    other.publish(f"{root}/theirs", b"private", retain=True)
    other.next()
    reader = peer(f"{root}/ours")
    other.publish(f"{root}/ours", b"")
    assert reader.next().topic == f"{root}/ours"


def test_a_subscription_can_be_added_while_connected(peer, root):
    writer, reader = peer(root), peer()
    writer.publish(root, b"kept", retain=True)
    writer.next()
    reader.link.subscribe(root)
    assert reader.next() == Message(root, b"kept", True)


def test_a_dropped_client_sets_off_its_will_and_returns(broker, peer, root):
    watcher = peer(root)
    dropped = peer(f"{root}/in", client=root, will=Will(root, b"false", retain=True))
    broker.drop(root)
    assert watcher.next().payload == b"false"
    assert peer(root).next() == Message(root, b"false", True)
    dropped.next(Disconnected)
    dropped.next(Connected)
    watcher.publish(f"{root}/in", b"again")
    assert dropped.next().payload == b"again"


def test_closing_sends_the_last_message_and_not_the_will(peer, root):
    watcher, leaver = peer(root), peer(will=Will(root, b"will"))
    leaver.publish(root, b"goodbye")
    leaver.link.close()
    assert watcher.next().payload == b"goodbye"
    watcher.publish(root, b"after")
    assert watcher.next().payload == b"after"


def test_a_restart_loses_retained_messages_but_not_subscriptions(broker, peer, root):
    link = peer(root)
    link.publish(root, b"before", retain=True)
    link.next()
    broker.restart()
    link.next(Disconnected)
    link.publish(root, b"while away", retain=True)
    link.next(Connected)
    link.publish(root, b"after")
    assert link.next().payload == b"after"


def test_a_quiet_poll_is_empty(peer):
    assert peer().link.poll(0.01) == []


def test_wake_ends_a_poll_from_another_thread(peer):
    link = peer().link
    threading.Timer(0.05, link.wake).start()
    assert link.poll(3600) == []


def test_a_wake_before_the_poll_is_not_lost(peer):
    link = peer().link
    link.wake()
    assert link.poll(3600) == []


@pytest.mark.parametrize(("fault", "fewest", "most"), [("loss", 50, 90), ("duplication", 110, 150)])
def test_the_fake_loses_and_duplicates_on_request(fault, fewest, most):
    fake = FakeBroker(seed=1)
    setattr(fake, fault, 0.3)
    link = fake.link("a")
    link.subscribe("t")
    link.poll(0)
    for _ in range(100):
        link.publish("t", b"")
    assert fewest < len(link.poll(0)) < most
