"""What `doctor` says of a public address, with real nginx set up rightly and wrongly."""

import socket
from contextlib import ExitStack

import pytest

from display.server.network.broker.choice import free_port
from display.server.network.gateway.admission import Admission
from display.server.network.public_check import check_public_address
from display.server.network.services import Network
from engine.errors import SetupError
from tests.support.proxies import Proxy

MISTAKES = """
location /unstripped/ { proxy_pass BOARD; }
location /no-sockets/ { proxy_set_header Upgrade ""; proxy_pass BOARD/; }
location /no-query/ { proxy_pass BOARD/?; }
location / {"""


@pytest.fixture(scope="module")
def nginx(tmp_path_factory):
    def add_mistakes(settings):
        board = settings.rpartition("proxy_pass ")[2].partition(";")[0]
        return settings.replace("location / {", MISTAKES.replace("BOARD", board))

    with Proxy("nginx", tmp_path_factory.mktemp("nginx"), add_mistakes) as proxy:
        yield proxy


@pytest.fixture
def say(nginx, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(nginx.certificate))

    def check(address):
        try:
            return "ok: " + check_public_address(address, "127.0.0.1", nginx.board_port)
        except SetupError as error:
            return str(error)

    return check


def test_with_no_board_running_a_trial_one_answers(nginx, say):
    assert say(nginx.url).startswith(f"ok: {nginx.url} leads to port {nginx.board_port}")


def test_each_fault_between_the_address_and_a_running_board_is_named(nginx, say, monkeypatch):
    monkeypatch.setattr("display.server.network.gateway.listener.PATIENCE_SECONDS", 0)
    with ExitStack() as stack:
        network = stack.enter_context(Network("embedded", "127.0.0.1", nginx.board_port, None))
        network.wait_ready(Admission("key"))
        room = f"{network.room}?key=key"
        for address, said in {
            nginx.url: "ok: ",
            f"{nginx.url}/{room}": "ok: ",
            f"{nginx.url}/{room}2": "not to this key",
            f"{nginx.url}/no-query/{room}": "drops ?key=",
            f"{nginx.url}/hall/{room}": "cannot reach the board (502)",
            f"{nginx.url}/unstripped/{room}": "strip any path",
            f"{nginx.url}/no-sockets/{room}": "WebSockets do not",
            f"https://127.0.0.1:{network.port}": "not in HTTPS",
            f"https://127.0.0.1:{free_port()}": "Nothing answers",
            f"http://127.0.0.1:{network.port}": "takes an https address",
        }.items():
            assert said in say(address), address
        monkeypatch.delenv("SSL_CERT_FILE")
        assert "is not trusted (self" in say(nginx.url)

        def find_nothing(*_):
            raise socket.gaierror

        monkeypatch.setattr(socket, "getaddrinfo", find_nothing)
        assert "was not found" in say(f"https://games.example/{room}")
