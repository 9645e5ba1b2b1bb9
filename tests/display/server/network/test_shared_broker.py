"""A venue: several boards on one broker that they did not start."""

import getpass
import ssl
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest

from display.server.network.broker.choice import PASSWORD_VARIABLE, USER_VARIABLE, free_port
from engine.errors import SetupError
from engine.protocol.topics import Topics
from tests.support import needs
from tests.support.brokers import (
    Peer,
    gateway_of,
    mosquitto_by_hand,
    running,
)
from tests.support.proxies import recipe
from tests.support.wire import RawGuest, dial, publish, subscribe

CLIENT = "c" * 32


@pytest.fixture(scope="module")
def set_up():
    """The folder and port of a broker set up by the recipe in docs/venues.md."""
    needs.program("openssl")
    needs.program("mosquitto_passwd")
    steps = recipe("venues", "sh").replace("DNS:broker.internal", "IP:127.0.0.1")
    steps = steps.replace("-c passwords boards", "-b -c passwords boards hunter2")
    is_root = getpass.getuser() == "root"
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name)).chmod(0o755)
        script = steps if is_root else steps.partition("chown")[0]
        subprocess.run(["sh", "-ec", script], cwd=folder, check=True, capture_output=True)
        settings = recipe("venues", "conf").replace("/etc/mosquitto", name).partition("\n")[2]
        with mosquitto_by_hand(folder, settings, user="mosquitto") as port:
            yield folder, port


@pytest.fixture
def venue(set_up, monkeypatch):
    folder, port = set_up
    monkeypatch.setenv("SSL_CERT_FILE", str(folder / "venue-ca.pem"))
    monkeypatch.setenv(USER_VARIABLE, "boards")
    monkeypatch.setenv(PASSWORD_VARIABLE, "hunter2")
    return f"mqtts://127.0.0.1:{port}"


def test_the_recipes_certificates_pass_the_checks_that_python_3_13_makes(set_up):
    folder, port = set_up
    strict = ssl.create_default_context(cafile=folder / "venue-ca.pem")
    strict.verify_flags |= ssl.VERIFY_X509_STRICT
    with strict.wrap_socket(dial(port), server_hostname="127.0.0.1") as secured:
        assert secured.getpeercert()["issuer"] == ((("commonName", "Venue"),),)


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


def test_rooms_share_a_broker_and_a_client_id_without_meeting(venue):
    with ExitStack() as stack:
        networks = [stack.enter_context(running(venue, preferred_room="ABCD")) for _ in range(4)]
        rooms = []
        for network in networks:
            topics = Topics(network.room)
            board = stack.enter_context(Peer.at(network.endpoint, topics.commands("+")))
            rooms.append((network, topics, board))
        assert len({topics for _, topics, _ in rooms}) == 4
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
