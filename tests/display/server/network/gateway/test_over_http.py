"""MQTT in plain HTTP requests meets the same guard and limits as on a WebSocket."""

import secrets
from contextlib import closing
from http.client import HTTPConnection

import pytest

from display.server.network.gateway import guest as session
from engine.protocol.topics import LARGEST_PACKET, Topics
from tests.support import wire
from tests.support.brokers import eventually
from tests.support.wire import RawGuest, connect, publish, subscribe

TOPICS = Topics("ABCD")
ME, OTHER = "a" * 32, "b" * 32
MINE = TOPICS.commands(ME)


class HttpGuest:
    def __init__(self, port, client=ME):
        self._port, self.client, self._read = port, client, 0

    def begin(self, method, path, body=None, **headers):
        """Sends a request, and gives a function that waits for its status and body."""
        connection = HTTPConnection("127.0.0.1", self._port, timeout=30)
        connection.request(method, path, body, headers)

        def finish():
            with closing(connection):
                response = connection.getresponse()
                self.path = response.getheader("Location") or getattr(self, "path", None)
                data = response.read()
            self._read += len(data) * (response.status == 200)
            return response.status, data

        return finish

    def open(self, **headers):
        hello = connect(self.client) + subscribe(TOPICS.replies(self.client))
        return self.begin("POST", "/mqtt", hello, **headers)()

    def send(self, data):
        return self.begin("POST", self.path, data)()[0]

    def poll(self):
        return self.begin("GET", f"{self.path}?read={self._read}")


@pytest.fixture
def guest(gateway):
    guest = HttpGuest(gateway.port)
    assert guest.open() == (200, b"\x20\x02\x00\x00\x90\x03\x00\x01\x00")
    return guest


def test_a_command_goes_up_and_only_its_own_reply_comes_down(gateway, board, guest):
    waiting = guest.poll()
    assert guest.send(publish(MINE, b"spin")) == 204
    assert board.next().payload == b"spin"
    board.publish(TOPICS.replies(OTHER), b"not yours")
    board.publish(TOPICS.replies(ME), b"ok")
    assert waiting() == (200, publish(TOPICS.replies(ME), b"ok"))
    assert ("came", ME) in gateway.reports


@pytest.mark.parametrize(
    "body",
    [
        publish(TOPICS.state),
        publish(TOPICS.commands(OTHER)),
        subscribe("#"),
        publish(MINE, b"x" * LARGEST_PACKET),
        wire.PINGREQ * 101,
        iter([wire.PINGREQ]),
    ],
    ids=["forged state", "as another", "everything", "large packet", "flood", "no length"],
)
def test_a_forbidden_body_ends_the_session(gateway, board, guest, body):
    assert guest.send(body) == 410
    assert guest.send(publish(MINE)) == 410
    assert ("went", ME) in gateway.reports
    board.publish(MINE, b"nothing came before")
    assert board.next().payload == b"nothing came before"


@pytest.mark.parametrize("body", [b"", connect(ME)[:9], connect("short"), publish(MINE)])
def test_no_session_is_kept_without_a_good_connect(gateway, body):
    guest = HttpGuest(gateway.port)
    assert guest.begin("POST", "/mqtt", body)()[0] == 410
    assert guest.send(connect(ME)) == 410
    assert ("came", ME) not in gateway.reports


def test_another_websites_page_cannot_open_one_and_a_key_cannot_be_made_up(gateway, guest):
    assert HttpGuest(gateway.port).open(Origin="http://other.example.org")[0] == 403
    assert guest.begin("POST", f"/mqtt/{secrets.token_hex(16)}", wire.PINGREQ)()[0] == 410


def test_a_phone_that_keeps_polling_stays_and_one_that_stops_is_noticed(gateway, guest):
    for _ in range(3):
        waiting = guest.poll()
        gateway.pass_seconds(1)
        gateway.pass_seconds(session.PING_SECONDS)
        assert waiting() == (200, b"")
    assert ("went", ME) not in gateway.reports
    gateway.pass_seconds(session.SILENT_SECONDS)
    assert ("went", ME) in gateway.reports


def test_a_lost_answer_ends_the_session_so_that_no_state_is_missed(guest):
    assert guest.begin("GET", f"{guest.path}?read=0")() == (410, b"1008 an answer was lost")


def test_one_that_stops_reading_is_dropped(gateway, board, guest):
    for _ in range(40):
        board.publish(TOPICS.replies(ME), b"x" * 4000)
    eventually(lambda: ("went", ME) in gateway.reports)


def test_a_websocket_takes_over_and_the_guest_is_never_gone(gateway, guest):
    waiting = guest.poll()
    gateway.pass_seconds(1)
    with RawGuest(gateway.port) as socket:
        socket.join(client=ME)
        status, reason = waiting()
        assert (status, reason[:4]) == (410, b"4000")
        assert ("went", ME) not in gateway.reports
