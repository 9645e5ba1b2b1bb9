import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from controller.endpoint import Endpoint
from controller.join_url import Venue, locate, split_link
from engine.errors import SetupError


class Redirect(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(302)
        self.send_header("Location", self.server.location)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def site():
    with HTTPServer(("127.0.0.1", 0), Redirect) as server:
        server.location = "/KWRT"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    "form", ["http://{}/KWRT", "http://{}/", "http://{}", "{}/kwrt", "{}", " HTTP://{}/KWRT/ "]
)
def test_every_way_to_type_the_address_finds_the_room(site, form):
    venue = locate(form.format(f"127.0.0.1:{site.server_port}"))
    assert venue == Venue(Endpoint("ws", "127.0.0.1", site.server_port, "/mqtt"), "KWRT")


def test_a_wrong_room_is_named_beside_the_right_one(site):
    with pytest.raises(SetupError, match=r"no room ABCD .* its room is KWRT"):
        locate(f"127.0.0.1:{site.server_port}/ABCD")


def test_another_website_is_not_taken_for_a_board(site):
    site.location = "/login"
    with pytest.raises(SetupError, match="not a Whirling Disk board"):
        locate(f"127.0.0.1:{site.server_port}")


def test_an_address_where_nothing_listens_is_named():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        where = f"127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(SetupError, match=f"Cannot reach a board at {where}"):
            locate(f"http://{where}/KWRT")


@pytest.mark.parametrize(
    ("link", "socket", "key"),
    [
        ("https://games.example/KWRT?key=k7", "wss://games.example:443/mqtt", "k7"),
        ("games.example/hall/KWRT/?key=k7#own=x", "wss://games.example:443/hall/mqtt", "k7"),
        ("10.0.0.2:8484/KWRT?key=k7", "ws://10.0.0.2:8484/mqtt", "k7"),
        ("10.0.0.2/KWRT", "ws://10.0.0.2:8484/mqtt", None),
    ],
)
def test_a_public_link_gives_its_socket_and_a_key_that_is_never_printed(link, socket, key):
    gateway, room = split_link(link)
    assert (str(gateway), gateway.key, room) == (socket, key, "KWRT")
    assert "k7" not in repr(gateway)


def test_a_broker_url_keeps_its_login():
    assert locate("mqtts://ann:secret@127.0.0.1:9/kwrt") == Venue(
        Endpoint("mqtts", "127.0.0.1", 9, "", "ann", "secret"), "KWRT"
    )


@pytest.mark.parametrize(
    "url", ["", "mqtt://127.0.0.1:9", "ftp://127.0.0.1/KWRT", "http://[", "127.0.0.1:x", "a b/KWRT"]
)
def test_a_malformed_url_is_answered_with_the_right_form(url):
    with pytest.raises(SetupError, match="looks like"):
        locate(url)
