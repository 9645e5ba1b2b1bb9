"""The guards, from outside, with the real gateway process in front of each real broker."""

from contextlib import ExitStack

import pytest

from engine.protocol.topics import LARGEST_PACKET, MOST_GUESTS, Topics
from tests.support import wire
from tests.support.brokers import BROKERS, Peer, eventually, gateway_of, running
from tests.support.wire import RawGuest, connect, frame, publish, subscribe

TOPICS = Topics("ABCD")
OTHER_ROOM = Topics("WXYZ")
ME, VICTIM = "a" * 32, "b" * 32
MINE = TOPICS.commands(ME)
FORBIDDEN = {
    "forged state": frame(publish(TOPICS.state)),
    "forged online": frame(publish(TOPICS.online)),
    "forged reply": frame(publish(TOPICS.replies(VICTIM))),
    "own replies": frame(publish(TOPICS.replies(ME))),
    "acting as another": frame(publish(TOPICS.commands(VICTIM))),
    "below own topic": frame(publish(f"{MINE}/x")),
    "another room": frame(publish(OTHER_ROOM.commands(ME))),
    "the room's claim": frame(publish(TOPICS.named("claim"))),
    "retained": frame(publish(MINE, flags=1)),
    "QoS 2": frame(publish(MINE, flags=4)),
    "reading everything": frame(subscribe("#")),
    "reading all replies": frame(subscribe(TOPICS.replies("+"))),
    "reading another's replies": frame(subscribe(TOPICS.replies(VICTIM))),
    "reading another's commands": frame(subscribe(TOPICS.commands(VICTIM))),
    "reading another room": frame(subscribe(OTHER_ROOM.state)),
    "reading the broker": frame(subscribe("$SYS/#")),
    "a bad topic behind a good one": frame(subscribe(TOPICS.state, "#")),
    "one topic many times": frame(subscribe(*[TOPICS.state] * 100)),
    "a second CONNECT": frame(connect(VICTIM)),
    "a large packet": frame(publish(MINE, b"x" * LARGEST_PACKET)),
    "the start of a huge packet": frame(b"\x30\xff\xff\xff\x7f"),
    "an endless length": frame(b"\x30\xff\xff\xff\xff\xff"),
    "a huge frame": frame(b"x" * 200_000),
    "a text frame": frame(b"hello", wire.TEXT),
    "junk in a frame": frame(b"\x00\x00"),
    "junk for a frame": b"\xff" * 64,
    "a flood of WebSocket pings": frame(b"", wire.PING) * 1000,
    "a flood of empty messages": frame(b"") * 5000,
    "an endless message": frame(b"", final=False) + frame(b"", 0, final=False) * 600_000,
}


@pytest.fixture(scope="module", params=BROKERS)
def network(request):
    with running(request.param, room="ABCD") as network:
        yield network
    assert network.warnings == []


@pytest.fixture
def board(network):
    """Hears everything that reaches the broker."""
    with Peer.at(network.endpoint, "whirling-disk/#") as board:
        yield board


@pytest.fixture(autouse=True)
def no_state_is_left(network):
    yield
    with Peer.at(network.endpoint) as board, RawGuest(network.port) as guest:
        guest.join(TOPICS.state)
        board.publish(TOPICS.state, b"", retain=True)
        assert publish(TOPICS.state, b"") in iter(guest.receive, None)


@pytest.fixture
def guest(network):
    with RawGuest(network.port) as guest:
        yield guest


def test_a_standard_client_sends_commands_and_reads_replies(network, board):
    with Peer.at(gateway_of(network), TOPICS.state, TOPICS.replies(ME), client=ME) as paho:
        paho.publish(MINE, b"spin")
        assert board.next().payload == b"spin"
        for size in (1, 200, 70_000):
            board.publish(TOPICS.replies(ME), b"x" * size)
            assert paho.next().payload == b"x" * size
    eventually(lambda: network.visited)


@pytest.mark.parametrize("attack", FORBIDDEN.values(), ids=FORBIDDEN)
def test_a_forbidden_packet_costs_that_connection_alone(network, board, guest, attack):
    with RawGuest(network.port) as victim:
        victim.join(client=VICTIM)
        guest.join(client=ME).write(attack)
        assert guest.until_closed() == []
        victim.send(publish(TOPICS.commands(VICTIM), b"untouched"))
        assert board.next().payload == b"untouched"


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        (connect(ME, level=5), 1),
        (connect(""), 2),
        (connect("A" * 32), 2),
        (connect("a" * 31), 2),
        (connect("a" * 30 + "/#"), 2),
        (connect(ME, flags=0), 5),
        (connect(ME, flags=0x82, tail=wire.text("boards")), 5),
        (connect(ME, flags=0x26, tail=wire.text(TOPICS.online) + wire.text("false")), 5),
    ],
    ids=["MQTT 5", "no id", "capitals", "short", "wildcard", "kept session", "login", "will"],
)
def test_a_bad_connect_is_refused_with_its_reason(guest, hello, code):
    guest.send(hello)
    assert guest.until_closed() == [bytes([0x20, 2, 0, code])]


def test_nothing_may_come_before_connect(guest):
    guest.send(publish(MINE))
    assert guest.until_closed() == []


def test_a_packet_of_exactly_the_limit_passes(board, guest):
    packet = publish(MINE, b"x" * (LARGEST_PACKET - len(publish(MINE, b"")) - 1))
    assert len(packet) == LARGEST_PACKET
    guest.join(client=ME).send(packet)
    assert packet.endswith(board.next().payload)


def test_packets_may_be_split_and_joined_across_frames(board, guest):
    stream = connect(ME) + publish(MINE, b"one") + publish(MINE, b"two")
    for piece in [*(bytes([byte]) for byte in stream[:40]), stream[40:]]:
        guest.send(piece)
    assert [board.next().payload, board.next().payload] == [b"one", b"two"]


def test_a_command_at_qos_1_is_acknowledged(guest):
    guest.join(client=ME).send(publish(MINE, flags=2))
    assert guest.receive() == b"\x40\x02\x00\x07"


def test_a_subscription_is_granted_at_qos_0(guest):
    guest.join().send(subscribe(TOPICS.state, TOPICS.online, qos=2))
    assert guest.receive() == b"\x90\x04\x00\x01\x00\x00"


def test_a_burst_passes_but_a_flood_is_cut_off(board, guest):
    guest.join(client=ME).write(frame(publish(MINE)) * 95)
    assert [board.next().topic for _ in range(95)] == [MINE] * 95
    guest.write(frame(publish(MINE)) * 2000)
    guest.until_closed()
    board.publish(TOPICS.state, b"end")
    assert len(list(iter(lambda: board.next().payload, b"end"))) <= 100


def test_retained_messages_of_other_rooms_never_reach_a_guest(network, guest):
    with Peer.at(network.endpoint, OTHER_ROOM.state) as other:
        other.publish(OTHER_ROOM.state, b"private", retain=True)
        other.next()
        guest.join().send(wire.PINGREQ)
        first = guest.receive()
        other.publish(OTHER_ROOM.state, b"", retain=True)
    assert first == wire.PINGRESP


def test_a_returning_client_replaces_its_old_connection_and_is_never_gone(network, guest):
    def news():
        return [connected for client, connected in network.presence if client == guest.client]

    guest.join()
    with RawGuest(network.port) as again:
        again.join(client=guest.client)
        guest.until_closed()
        assert guest.close_code == 4000
        assert again.is_served()
        assert eventually(news) == [True]
    eventually(lambda: news() == [True, False])


def test_a_guest_cannot_evict_a_client_of_the_broker_that_has_its_id(network, guest):
    with Peer.at(network.endpoint, "echo", client=guest.client) as other:
        guest.join()
        other.publish("echo", b"")
        assert other.next(object).topic == "echo"


def test_another_websites_page_cannot_open_the_socket(network):
    with RawGuest(network.port, origin="http://other.example.org") as foreign:
        assert foreign.status == 403
    with RawGuest(network.port, origin=f"http://127.0.0.1:{network.port}") as own:
        assert own.status == 101


def test_a_guest_that_stops_reading_is_dropped_while_others_keep_up(network, guest):
    guest.join(TOPICS.state)
    with RawGuest(network.port) as reader, Peer.at(network.endpoint) as board:
        reader.join(TOPICS.state)
        for _ in range(5000):
            board.publish(TOPICS.state, b"x" * 4000)
            assert reader.receive().endswith(b"x" * 4000)
            if (guest.client, False) in network.presence:
                break
        assert len(guest.until_closed()) < 1000


def test_more_guests_than_the_room_holds_connect_at_once_and_none_is_dropped(network):
    with ExitStack() as stack, Peer.at(network.endpoint, TOPICS.state) as board:
        board.publish(TOPICS.state, b"kept", retain=True)
        assert board.next().payload == b"kept"
        crowd = [stack.enter_context(RawGuest(network.port)) for _ in range(MOST_GUESTS + 1)]
        for each in crowd:
            each.send(connect(each.client) + subscribe(TOPICS.state, TOPICS.replies(each.client)))
        for each in crowd:
            assert [each.receive()[0], each.receive()[0]] == [0x20, 0x90]
            assert each.receive() == publish(TOPICS.state, b"kept", flags=1)
        for each in crowd:
            board.publish(TOPICS.replies(each.client), b"yours")
        board.publish(TOPICS.state, b"", retain=True)
        for each in crowd:
            assert each.receive() == publish(TOPICS.replies(each.client), b"yours")
            assert each.receive() == publish(TOPICS.state, b"")
        with RawGuest(network.port) as late:
            late.join(TOPICS.state).send(wire.PINGREQ)
            assert late.receive() == wire.PINGRESP
