import base64
import json
from concurrent.futures import Future
from contextlib import closing

import pytest

from display.server.owner.belongings import Belongings
from display.server.owner.capped_process import CappedProcess
from display.server.owner.service import OwnerService
from engine.protocol.codec import encode
from tests.display.server.owner.samples import packs_on_offer, typed
from tests.support.parties import gathered, owned


class Desk:
    """The owner's service on a real room, which has a host, a guest and an owner."""

    def __init__(self, folder):
        self.folder = folder
        self.party, self.host, self.guest = gathered()
        self.own = Belongings(folder, self.party.setup.packs)
        self._service = OwnerService(self.own, self._post)
        self.owner = self.party.new_client()

    def admit(self):
        self.party.connection(self.owner, True)
        owned(self.party, self.owner)

    def send(self, client, body):
        """As the gateway passes it on. Gives the status and the answer."""
        line = self._service.answer_line(f"7 {client} {base64.b64encode(body).decode()}".strip())
        ticket, status, answer = line.split(b" ", 2)
        assert ticket == b"7" and b"\n" not in line
        return int(status), json.loads(answer)

    def ask(self, type, **fields):
        status, answer = self.send(self.owner, encode({"type": type, **fields}))
        assert status == 200, answer
        return answer

    def refusal(self, type, **fields):
        status, answer = self.send(self.owner, encode({"type": type, **fields}))
        assert status == 422, answer
        return answer["message"]

    def edit(self, type, event, **fields):
        """Aimed at the row that is now `at` that index, if it is about one."""
        if "at" in fields:
            fields["mark"] = self.ask("get_event", event=event)["rows"][fields["at"]]["mark"]
        return self.ask(type, event=event, **fields)

    def write(self, name, *phrases):
        """Makes an event, and gives its id."""
        return self.ask("create_event", name=name, puzzles=list(map(typed, phrases)))["id"]

    def open(self, event):
        assert self.party.send(self.owner, "open_event", event=event)["ok"]
        return self.party.view.settings

    def upload(self, data, name="u"):
        for offset in range(0, len(data) or 1, 1000):
            piece = data[offset : offset + 1000]
            self.ask("upload", upload=name, size=len(data), offset=offset, piece=piece)
        return name

    @property
    def packs(self):
        return packs_on_offer(self.party.picture) - {"rehearsal"}

    def _post(self, job):
        done = Future()
        done.set_result(job(self.party.room, self.party.now))
        self.party.drain()
        return done


@pytest.fixture(scope="package")
def reading_process():
    """One for all the tests, with time enough for a busy machine."""
    with closing(CappedProcess(seconds=120)) as process:
        yield process


@pytest.fixture
def unowned(tmp_path, reading_process):
    desk = Desk(tmp_path)
    desk.own.uploads.reader = desk.own.uploads.darkroom = reading_process
    yield desk
    desk.own.downloads.close()


@pytest.fixture
def desk(unowned):
    unowned.admit()
    return unowned
