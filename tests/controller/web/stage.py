"""The real page and a real room on a fake clock, with no board, broker or socket between them."""

import threading
from contextlib import ExitStack
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

from aiohttp import web

from display.server.network.gateway.page import Page
from engine.protocol.codec import encode
from engine.words.puzzle import make_puzzle
from tests.support.phones import LAN_NAME, Phone
from tests.support.rehearsal import Rehearsal

LINK = (Path(__file__).parent / "staged_link.js").read_bytes()
CROWD_SECONDS = 0.3
"""Long enough for the room to publish what only concerns the crowd."""

_page = cache(Page)
_FORGET = """([client, joined]) => {
  localStorage.clear();
  localStorage.client = client;
  if (joined) localStorage["ABCD.joined"] = "yes";
}"""


def served(path):
    """The gateway's response."""
    return _page("ABCD").respond(SimpleNamespace(method="GET", path=path, headers={}))


class _Files(BaseHTTPRequestHandler):
    """The gateway's files, with the stand-in for the link, and an empty page at /blank."""

    protocol_version = "HTTP/1.1"
    wbufsize = -1

    def do_GET(self):
        path = urlsplit(self.path).path
        response = (
            web.Response(body=b"", content_type="text/html") if path == "/blank" else served(path)
        )
        body = LINK if path.endswith("/link.js") else response.body
        self.send_response(response.status)
        self.send_header("Content-Type", response.content_type)
        self.send_header("Content-Length", len(body))
        self.send_header("Cache-Control", "max-age=3600")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Theatre(ExitStack):
    """What stages share. A phone is slow to make, so each is wiped and lent again."""

    def __init__(self, chromium):
        super().__init__()
        self.chromium = chromium
        server = self.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), _Files))
        server.handle_error = lambda *_: None  # A browser may hang up in mid-request.
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        self.callback(server.shutdown)
        self.url = f"http://{LAN_NAME}:{server.server_port}/ABCD"
        self.blank = self.url.replace("ABCD", "blank")
        self._idle = []

    def lend(self):
        if self._idle:
            return self._idle.pop()
        phone = Phone(self.chromium, self.blank, reduced_motion="reduce")
        phone.context.expose_function("exchange", lambda command: phone.exchange(command))
        self.callback(phone.close)
        return phone

    def take_back(self, phone):
        phone.page.goto(self.blank)
        phone.errors.clear()
        self._idle.append(phone)


class Stage(ExitStack):
    """What a phone sends reaches the room at once. Anything else reaches the phones at `show`."""

    def __init__(self, theatre):
        super().__init__()
        self._theatre = theatre
        self.url = theatre.url
        self.phones = []

    def open(self, rules, *names, phrases=("GOOD MORNING",), category="Greeting", **settings):
        """Gives the clients of a lobby with no delays."""
        puzzles = [make_puzzle(phrase, category) for phrase in phrases]
        self.room = Rehearsal(puzzles, rules, **{"pace": 0, **settings})
        return [self.room.join(name) for name in names]

    def send(self, client, type, **fields):
        """A command from a guest without a browser."""
        reply = self.room.send(client, type, **fields)
        assert reply["ok"], reply
        self.show()

    def phone(self, client=None, url=None):
        """A phone of a client that has joined already, or else of a newcomer."""
        room, phone = self.room, self._theatre.lend()
        self.callback(self._theatre.take_back, phone)
        self.phones.append(phone)
        phone.sent, phone.client = [], client or room.new_client()
        read = len(room.messages)

        def exchange(command):
            nonlocal read
            if command:
                if command not in phone.sent:  # A busy machine makes the page resend.
                    phone.sent.append(command)
                room.room.receive(phone.client, encode(command), room.now)
                room.drain()
                room.advance(CROWD_SECONDS)
            letters = [("out", body) for to, body in room.messages[read:] if to == phone.client]
            read = len(room.messages)
            messages = [*letters, ("state", room.view)]
            return [(topic, encode(body).decode()) for topic, body in messages]

        phone.exchange = exchange
        room.connection(phone.client, True)
        phone.page.evaluate(_FORGET, [phone.client, bool(client)])
        phone.page.goto(url or self.url)
        phone.page.locator("header" if client else "main").wait_for()
        return phone

    def show(self):
        self.room.advance(CROWD_SECONDS)
        for phone in self.phones:
            phone.page.evaluate("link.up && exchange(null).then(deliver)")
