import pytest

from display.server.network.gateway.guard import Permit, RateLimit
from display.server.network.gateway.origin import is_own_page
from display.server.network.packets import PacketReader, ViolationError
from engine.protocol.topics import Topics
from tests.support import wire

TOPICS = Topics("ABCD")


def test_fifty_packets_a_second_can_go_on_for_ever():
    limit = RateLimit(now=0)
    for count in range(10_000):
        limit.spend(1, now=count / 50)
    with pytest.raises(ViolationError):
        limit.spend(100, now=count / 50)


def test_a_long_silence_earns_a_burst_of_a_hundred_and_no_more():
    limit = RateLimit(now=0)
    limit.spend(100, now=3600)
    with pytest.raises(ViolationError):
        limit.spend(1, now=3600)


def test_a_large_packet_is_refused_on_its_header_alone():
    with pytest.raises(ViolationError, match="4096"):
        PacketReader(4096).feed(b"\x30\xff\xff\x7f")


def test_a_guest_receives_a_topic_only_while_subscribed():
    permit = Permit(TOPICS, "c" * 32)
    assert not permit.subscribed
    permit.check(wire.subscribe(TOPICS.state))
    assert permit.subscribed == {TOPICS.state.encode()}
    permit.check(wire.packet(0xA2, b"\x00\x01" + wire.text(TOPICS.state)))
    assert not permit.subscribed


@pytest.mark.parametrize(
    "host", ["10.0.0.5:8484", "[fd00::1]:8484", "laptop:8484", "Laptop.local", "tv.example.org:1"]
)
def test_the_games_own_page_may_open_the_socket(host):
    assert is_own_page(f"http://{host}", host, "TV.example.org")


@pytest.mark.parametrize(
    ("origin", "host"),
    [
        ("http://other.example.org", "10.0.0.5:8484"),
        ("http://10.0.0.5:3000", "10.0.0.5:8484"),
        ("http://rebound.example.org:8484", "rebound.example.org:8484"),
        ("http://10.0.0.5.example.org:8484", "10.0.0.5.example.org:8484"),
        ("null", "10.0.0.5:8484"),
        ("null", ""),
        ("http://[", "10.0.0.5:x"),
    ],
)
def test_no_other_page_may_open_the_socket(origin, host):
    assert not is_own_page(origin, host, "tv.example.org")
