"""A data folder on which boards are started, one after another, with no network."""

from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from display.cli.main import app
from display.server.keeping import Keeping
from display.server.saving.label import PARTY_LASTS
from display.server.saving.results import ResultFiles
from tests.display.server.saving.support import NOON
from tests.support.parties import solve
from tests.support.rehearsal import Rehearsal
from tests.support.table import PUZZLES

NEXT_DAY = PARTY_LASTS + 3600


class Laptop:
    def __init__(self, folder):
        self.folder, self.now, self.said = folder, NOON, []

    @contextmanager
    def board(self, *arguments, quits=True):
        """A rehearsal whose room is opened and saved as a real board's is."""
        line = ["--data-dir", str(self.folder), "--pace", "0", *map(str, arguments)]
        with patch("display.cli.play.run_board") as run_board:
            app(line, standalone_mode=False)
        options = run_board.call_args.args[0]
        with Keeping(options, self.said.append, lambda: self.now) as self.keeping:
            storage, party = self.keeping.storage, Rehearsal(PUZZLES)
            party.room = room = self.keeping.open_room(self.keeping.setup, 0)
            party.saved, drain = storage.parts, room.drain
            code = options.room or storage.label.room or "KWRT"
            self.keeping.begin(SimpleNamespace(room=room, post=lambda job: None), code, 8484)

            def save_and_drain():
                self.keeping.follow(room)
                outbox = drain()
                storage.write(outbox.changes)
                outbox.changes = {}
                return outbox

            room.drain = save_and_drain
            party.advance(1)
            yield party
            if quits:
                self.keeping.note_quit()

    def owner(self, party):
        client = party.new_client()
        assert party.send(client, "own", code=self.keeping.setup.owner_key)["ok"]
        return client

    def leave_a_game_unfinished(self, *arguments):
        with self.board("--title", "Year 9", *arguments) as party:
            party.join("Ann")
            party.operate("start")
            party.settle()
            solve(party)

    @property
    def results(self):
        return list(ResultFiles(self.folder).read()[0].values())
