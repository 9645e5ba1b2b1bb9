"""The real page and a real room on a fake clock, with no board, broker or socket between them."""

from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp.test_utils import make_mocked_request

from display.server.network.gateway.page import Page
from engine.protocol.codec import encode
from engine.words.puzzle import make_puzzle
from tests.support.phones import LAN_NAME, Phone
from tests.support.rehearsal import Rehearsal

URL = f"http://{LAN_NAME}/ABCD"
LINK = (Path(__file__).parent / "staged_link.js").read_bytes()
CROWD_SECONDS = 0.3
"""Long enough for the room to publish what only concerns the crowd."""


def serve(context):
    """Answers a browser's requests as the gateway would, but with the stand-in for the link."""
    page = Page("ABCD")

    def answer(route):
        path = urlsplit(route.request.url).path
        response = page.respond(make_mocked_request("GET", path))
        body = LINK if path.endswith("/link.js") else response.body
        route.fulfill(
            status=response.status, content_type=response.headers["Content-Type"], body=body
        )

    context.route("**", answer)


class Stage(ExitStack):
    """What a phone sends reaches the room at once. Anything else reaches the phones at `show`."""

    def __init__(self, chromium):
        super().__init__()
        self._chromium = chromium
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

    def phone(self, client=None, url=URL):
        """A phone of a client that has joined already, or else of a newcomer."""
        room = self.room
        mine = client or room.new_client()
        read = len(room.messages)
        sent = []

        def exchange(command):
            nonlocal read
            if command:
                sent.append(command)
                room.room.receive(mine, encode(command), room.now)
                room.drain()
                room.advance(CROWD_SECONDS)
            letters = [("out", letter) for to, letter in room.messages[read:] if to == mine]
            read = len(room.messages)
            messages = [*letters, ("state", room.view)]
            return [(topic, encode(body).decode()) for topic, body in messages]

        def prepare(context):
            serve(context)
            context.expose_function("exchange", exchange)
            if client:
                context.add_init_script("if (location.host) localStorage['ABCD.joined'] = 'yes'")

        room.connection(mine, True)
        phone = Phone(self._chromium, url, prepare, reduced_motion="reduce")
        phone.sent, phone.client = sent, mine
        self.callback(phone.close)
        self.phones.append(phone)
        phone.page.locator("header" if client else "main").wait_for()
        return phone

    def show(self):
        self.room.advance(CROWD_SECONDS)
        for phone in self.phones:
            phone.page.evaluate("exchange(null).then(deliver)")
