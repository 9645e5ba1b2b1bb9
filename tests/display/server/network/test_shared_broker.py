"""A venue: several boards on one broker that they did not start."""

from contextlib import ExitStack

import psutil
import pytest

from display.server.network.broker.choice import PASSWORD_VARIABLE, USER_VARIABLE, free_port
from engine.errors import SetupError
from engine.protocol.topics import Topics
from tests.support.brokers import (
    Peer,
    gateway_of,
    login_settings,
    mosquitto_by_hand,
    running,
    tls_settings,
)
from tests.support.wire import RawGuest, publish, subscribe

CLIENT = "c" * 32


@pytest.fixture
def venue(tmp_path, monkeypatch):
    """The URL of a broker set up as docs/venues.md says."""
    acl = tmp_path / "acl"
    acl.write_text("user boards\ntopic readwrite whirling-disk/v1/#\n")
    settings = tls_settings(tmp_path) + login_settings(tmp_path, "boards", "hunter2")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "certificate.pem"))
    monkeypatch.setenv(USER_VARIABLE, "boards")
    monkeypatch.setenv(PASSWORD_VARIABLE, "hunter2")
    with mosquitto_by_hand(tmp_path, f"{settings}acl_file {acl}\nset_tcp_nodelay true") as port:
        yield f"mqtts://127.0.0.1:{port}"


def test_the_password_is_in_no_message_and_no_command_line(venue, monkeypatch):
    monkeypatch.delenv(PASSWORD_VARIABLE)
    with running(venue.replace("//", "//boards:hunter2@")) as network:
        with RawGuest(network.port) as guest:
            assert guest.join().is_served()
        assert network.broker_name == f"the broker at {venue}"
        assert "hunter2" not in str(psutil.Process(network.gateway.child.pid).cmdline())


def test_a_wrong_password_stops_the_board_and_says_so(venue, monkeypatch):
    monkeypatch.setenv(PASSWORD_VARIABLE, "swordfish")
    with pytest.raises(SetupError, match="refused the login"), running(venue):
        pass


def test_an_untrusted_broker_stops_the_board_and_says_so(venue, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    with pytest.raises(SetupError, match="not trusted"), running(venue):
        pass


def test_an_absent_broker_stops_the_board_and_says_so():
    with (
        pytest.raises(SetupError, match="cannot reach"),
        running(f"mqtt://127.0.0.1:{free_port()}"),
    ):
        pass


def test_a_code_is_held_until_its_board_ends(venue):
    with running(venue, room="ABCD"):  # noqa: SIM117
        with pytest.raises(SetupError, match="has room ABCD"), running(venue, room="ABCD"):
            pass
    with running(venue, room="ABCD") as network:
        assert network.room == "ABCD"


def test_twenty_rooms_share_a_broker_and_a_client_id_without_meeting(venue):
    with ExitStack() as stack:
        networks = [stack.enter_context(running(venue, preferred_room="ABCD")) for _ in range(20)]
        rooms = []
        for network in networks:
            topics = Topics(network.room)
            board = stack.enter_context(Peer.at(network.endpoint, topics.commands("+")))
            rooms.append((network, topics, board))
        assert len({topics for _, topics, _ in rooms}) == 20
        guests = [
            stack.enter_context(Peer.at(gateway_of(network), topics.replies(CLIENT), client=CLIENT))
            for network, topics, _ in rooms
        ]
        for index, (network, _, _) in enumerate(rooms):
            next_door = rooms[index - 1][1]
            for trespass in (subscribe(next_door.state), publish(next_door.commands("d" * 32))):
                with RawGuest(network.port) as intruder:
                    intruder.join(client="d" * 32).send(trespass)
                    assert intruder.until_closed() == []
        for guest, (network, topics, board) in zip(guests, rooms, strict=True):
            guest.publish(topics.commands(CLIENT), topics.room.encode())
            board.publish(topics.replies(CLIENT), board.next().payload)
            assert guest.next().payload == topics.room.encode()
            assert (CLIENT, False) not in network.presence
