from contextlib import ExitStack

import pytest

from controller.session import Session
from tests.display.server.owner.hosted import Hosted
from tests.support.phones import LAN_NAME, Phone


class Event(ExitStack):
    """A board with no option but its address and no delays, its owner's browser, and guests."""

    def __init__(self, chromium, folder):
        super().__init__()
        self.chromium, self.folder = chromium, folder
        self.phones, self.guests = [], {}
        self._room = self.enter_context(ExitStack())

    def open(self, *arguments):
        """Starts the board, and presses the owner's key."""
        self.board = self._room.enter_context(Hosted(self.folder, "--pace", "0", *arguments))
        self.owner = self.phone(self.board.owners_link())
        self.owner.sees("owner")
        return self.owner

    def quit(self):
        self.board.server.close_party()
        self._room.close()
        self.guests = {}

    def phone(self, url):
        phone = Phone(self.chromium, url.replace("127.0.0.1", LAN_NAME), reduced_motion="reduce")
        self._room.callback(phone.close)
        self.phones.append(phone)
        return phone

    def gather(self, *names):
        for name in names:
            guest = self._room.enter_context(Session.open(self.board.url))
            assert guest.ask("join", name=name)["ok"]
            self.guests[name] = guest

    def until(self, holds):
        """The public state, once this is true of it."""
        first = next(iter(self.guests.values()))
        first.poll(0)
        first.wait_until(lambda: holds(first.state), 60)
        return first.state

    def do(self, name, type, **fields):
        reply = self.guests[name].ask(type, prompt=self.until(bool)["prompt"], **fields)
        assert reply["ok"], reply
        self.until(lambda state: state["rev"] >= reply["rev"])

    def up(self):
        """The name of the guest who may solve."""
        turn = self.until(lambda state: "solve" in state["actions"])["turn"]
        return next(name for name, guest in self.guests.items() if guest.player == turn)


@pytest.fixture
def event(chromium, tmp_path):
    with Event(chromium, tmp_path / "data") as running:
        yield running
        assert not [error for phone in running.phones for error in phone.errors]
