"""A kiosk on a fake clock: the real room, bots, storage and high scores, with no network or TV."""

import heapq
import itertools
import math
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any
from unittest.mock import patch

from display.cli.main import app
from display.server.kiosk.high_scores import HighScores
from display.server.running.room_setup import make_setup
from display.server.running.word_lists import lexicon_for
from display.server.saving.reopening import open_room
from display.server.saving.storage import Storage
from engine.bots import decide
from engine.protocol.codec import decode, encode
from engine.protocol.private import You
from engine.protocol.result import RESULTS
from tests.support.rehearsal import saved_game

RESTART_SECONDS = 5.0
FIRST_EVENING = datetime(2027, 3, 3, 18).timestamp()


class Unattended:
    def __init__(self, folder: Path, *arguments: str) -> None:
        with patch("display.cli.play.run_board") as run_board:
            app(["--kiosk", "--data-dir", str(folder), *arguments], standalone_mode=False)
        self.folder, self.setup = folder, make_setup(run_board.call_args.args[0])[0]
        self.now = 0.0
        self.calendar = FIRST_EVENING
        """The date and time at which `now` was 0."""
        self.said: list[str] = []
        self.on_state: Callable[[], None] = lambda: None
        self.on_you: Callable[[str, You], None] = lambda client, you: None
        self._connected: set[str] = set()
        self._plans: list[tuple[float, int, Callable[[], object]]] = []
        self._numbers = itertools.count()
        self._start()

    @property
    def phrase(self) -> str:
        return saved_game(self.storage.parts).round.puzzle.phrase

    def date(self) -> float:
        return self.calendar + self.now

    def after(self, seconds: float, plan: Callable[[], object]) -> None:
        heapq.heappush(self._plans, (self.now + seconds, next(self._numbers), plan))

    def run(self, seconds: float) -> None:
        end = self.now + seconds
        while self.now < end:
            planned = self._plans[0][0] if self._plans else math.inf
            self.now = max(self.now, min(planned, self._started + self.room.due(), end))
            if planned <= self.now:
                heapq.heappop(self._plans)[2]()
            else:
                self.room.tick(self._uptime)
                self._flush()

    def connection(self, client: str, connected: bool) -> None:
        (self._connected.add if connected else self._connected.discard)(client)
        self.room.connection(client, connected, self._uptime)
        self._flush()

    def send(self, client: str, type: str, **fields: object) -> bool:
        """Gives whether the room did it."""
        command = {"id": f"c{next(self._numbers)}", "type": type, **fields}
        return self.send_bytes(client, encode(command))

    def send_bytes(self, client: str, payload: bytes) -> bool:
        self.room.receive(client, payload, self._uptime)
        replies = (decode(dict[str, Any], encode(reply)) for to, reply in self._flush())
        return any(reply.get("ok") for reply in replies)

    def kill(self) -> None:
        """All that is not on disk is lost. Then the board starts again, and phones reconnect."""
        was = self.room.view
        self.storage.close()
        self.now += RESTART_SECONDS
        self._start()
        if not was.demo and self.room.view.game != was.game:
            self.said.append("The game did not resume.")
        for client in sorted(self._connected):
            self.connection(client, True)

    @property
    def _uptime(self) -> float:
        return self.now - self._started

    def _start(self) -> None:
        self._started = self.now
        self.scores = HighScores(self.folder, self.date)
        self.storage = Storage(self.folder, None, self.said.append, self.date, self.scores.add)
        self.room = open_room(self.setup, self.storage, 0)
        self.storage.relabel("KWRT", 8484)
        self._flush()

    def _flush(self) -> list[tuple[str, object]]:
        replies: list[tuple[str, object]] = []
        while True:
            outbox = self.room.drain()
            self.storage.write(outbox.changes)
            if any(name.startswith(RESULTS) for name in outbox.changes):
                self.storage.sync()
            replies += outbox.replies
            for client, message in self.room.private_messages():
                if isinstance(message, You):
                    self.on_you(client, message)
            if outbox.states:
                self.on_state()
            if not outbox.questions:
                return replies
            for question in outbox.questions:
                answer = decide(question, lexicon_for(question.view))
                self.room.advise(question, answer, self._uptime)
