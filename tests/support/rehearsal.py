"""A real room on a fake clock with no broker, for tests, renders and benchmarks.

rehearsal = Rehearsal(puzzles, rules="show", pace=1)
ann = rehearsal.join("Ann")
rehearsal.send(ann, "start")
rehearsal.settle()                    # on to the first decision
rehearsal.send(rehearsal.client_up, "spin")
rehearsal.advance(2)                  # half-way through the spin
draw(rehearsal.picture, rehearsal.now)
"""

import itertools
import json
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from engine.game.state import Game
from engine.language.bundled import catalogue, language_names
from engine.protocol.codec import encode
from engine.protocol.picture import Picture
from engine.protocol.private import You
from engine.protocol.question import Question
from engine.protocol.view import Settings, View
from engine.room.parts.state import RoomState
from engine.room.room import Room
from engine.room.save.rows import LAYOUTS
from engine.room.setup import Setup
from engine.rules.rules import Rules
from engine.rules.sets import RULE_SETS
from engine.words.puzzle import Puzzle

Thinker = Callable[[Question], Mapping[str, object] | None]


OWNER_KEY = "the-owners-key"


def saved_game(rows: Mapping[str, bytes]) -> Game:
    game: Game = next(layout for layout in LAYOUTS if layout.name == "table").read(rows).game
    return game


class Rehearsal:
    def __init__(
        self,
        puzzles: Sequence[Puzzle],
        rules: str | Rules | None = "classic",
        *,
        seed: int = 0,
        pace: float = 1.0,
        bots: int = 0,
        demo: bool = False,
        kiosk: bool = False,
        public: bool = False,
        phones: bool = True,
        think: Thinker = lambda _: None,
        **settings: Any,
    ) -> None:
        """`think` answers for the bots. Other keywords are fields of `Settings`.

        With `rules` None, no game has been chosen. Without `phones`, nobody is sent a `you`.
        """
        chosen = rules if isinstance(rules, Rules) else RULE_SETS[rules or "classic"]
        start = replace(Settings(chosen.name, chosen.rounds, packs=("rehearsal",)), **settings)
        rule_sets = {**RULE_SETS, chosen.name: chosen}
        self.setup = Setup(
            packs={"rehearsal": puzzles},
            settings=start,
            seed=seed,
            catalogue=catalogue,
            languages=language_names(start.language),
            secret_below=random.Random(seed).randrange,
            given=frozenset({*settings, "rounds", "rules"} if rules else settings),
            rule_sets=rule_sets,
            owner_key=OWNER_KEY,
            public=public,
            pace=pace,
            bots=bots,
            demo=demo or kiosk,
            kiosk=kiosk,
        )
        self.now = 0.0
        self.room = Room(self.setup, self.now)
        self.saved: dict[str, bytes] = {}
        self.states: list[View] = []
        """Every state published so far."""
        self.messages: list[tuple[str, Any]] = []
        self.told: dict[str, You] = {}
        self._think, self._phones = think, phones
        self._clients: dict[str, str] = {}
        self._numbers = itertools.count(1)
        self._pictured: tuple[Picture, RoomState] | None = None
        self.drain()

    @property
    def view(self) -> View:
        return self.room.view

    @property
    def picture(self) -> Picture:
        """Slow to make, so it is kept until the room or its clock changes."""
        state = self.room._state
        if self._pictured:
            picture, then = self._pictured
            if picture.view is self.view and then.now == state.now and then.is_same_as(state):
                return picture
        self._pictured = self.room.picture(), state.checkpoint()
        return self._pictured[0]

    @property
    def is_showing(self) -> bool:
        """Whether a beat is playing. Far quicker than asking `picture`."""
        return self.room._state.table.beat is not None

    @property
    def game(self) -> Game:
        """The whole truth, read back from the save."""
        return saved_game(self.saved)

    @property
    def phrase(self) -> str:
        return self.game.round.puzzle.phrase

    @property
    def client_up(self) -> str:
        """The client whose turn it is."""
        return self._clients[self.view.turn or ""]

    def you(self, client: str) -> You:
        """The latest private message to a client."""
        return self.told[client]

    def new_client(self) -> str:
        return f"{next(self._numbers):032x}"

    def join(self, name: str) -> str:
        """Joins a new client, and gives its id."""
        client = self.new_client()
        self.room.connection(client, True, self.now)
        reply = self.send(client, "join", name=name)
        if not reply["ok"]:
            raise ValueError(reply["message"])
        self._clients[reply["player"]] = client
        return client

    def send(self, client: str, type: str, **fields: object) -> dict[str, Any]:
        """Sends a command, and gives its reply."""
        command = {"id": f"c{next(self._numbers)}", "type": type, **fields}
        sent = len(self.messages)
        self.room.receive(client, encode(command), self.now)
        self.drain()
        messages = (
            json.loads(encode(message)) for to, message in self.messages[sent:] if to == client
        )
        return next((message for message in messages if message["id"] == command["id"]), {})

    def operate(self, type: str, **fields: object) -> str | None:
        """A command from the TV's keyboard. Gives the reason if it is refused."""
        refusal = self.room.operate({"type": type, **fields}, self.now)
        self.drain()
        return refusal

    def connection(self, client: str, connected: bool) -> None:
        self.room.connection(client, connected, self.now)
        self.drain()

    def advance(self, seconds: float) -> None:
        end = self.now + seconds
        while (due := self.room.due()) < end:
            self._tick(due)
        self._tick(end)

    def next_beat(self) -> None:
        """Moves on to the end of the beat that is playing, if one is."""
        table = self.room._state.table
        if table.beat:
            self.advance(table.beat_started + table.beat.seconds - self.now)

    def settle(self) -> None:
        """Moves on until the show has nothing left to play out."""
        while self.is_showing:
            self.next_beat()

    def restart(self) -> None:
        """Replaces the room with one made from its save, as after a crash."""
        self.setup = replace(self.setup, boot=f"boot{next(self._numbers)}")
        self.room = Room(self.setup, self.now, self.saved)
        self.drain()

    def drain(self) -> None:
        while True:
            outbox = self.room.drain()
            for name, part in outbox.changes.items():
                if part is None:
                    self.saved.pop(name, None)
                else:
                    self.saved[name] = part
            self.states += outbox.states
            private = self.room.private_messages() if self._phones else []
            self.messages += outbox.replies + private
            self.told |= {client: you for client, you in private if isinstance(you, You)}
            if not outbox.questions:
                return
            for question in outbox.questions:
                self.room.advise(question, self._think(question), self.now)

    def _tick(self, now: float) -> None:
        self.now = max(self.now, now)
        self.room.tick(self.now)
        self.drain()
