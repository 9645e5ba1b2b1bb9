"""What a board takes from its data folder when it starts, and what it leaves there."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import Self

from display.server.network.room_code import parse_code
from display.server.options import BoardOptions
from display.server.owner.belongings import Belongings
from display.server.owner.way_in import WayInFile, owner_link
from display.server.running.room_runner import RoomRunner
from display.server.running.room_setup import make_setup
from display.server.saving.reopening import open_room
from display.server.saving.storage import Storage
from engine.protocol.result import GameResult
from engine.room.room import Room
from engine.room.setup import Setup


class Keeping:
    """Entering opens the save. Leave only after the room's thread has stopped."""

    def __init__(self, options: BoardOptions, tell: Callable[[str], None]) -> None:
        self._options, self._tell = options, tell
        self.setup, self._own_pack = make_setup(options)
        self.belongings = Belongings(options.data_dir, self.setup.packs)
        self._owner_key = secrets.token_urlsafe(16)
        self._way_in: WayInFile | None = None
        self._has_quit = False

    def __enter__(self) -> Self:
        options = self._options
        room = None if options.room is None else parse_code(options.room)
        self.storage = Storage(options.data_dir, room, self._tell, on_result=self._on_result)
        if options.fresh:
            self.storage.forget_room()
        return self

    def __exit__(self, *_: object) -> None:
        if self._way_in:
            self._way_in.remove()
        if self._has_quit and self._runner.room.view.phase != "playing" and not self.setup.kiosk:
            self.storage.forget_room()
            self.storage.write({})
        self.storage.close()

    def open_room(self, setup: Setup, now: float) -> Room:
        """`setup` is this one's, with whatever the network adds."""
        packs = {**self.belongings.lists.packs(self._tell), **setup.packs}
        return open_room(replace(setup, packs=packs), self.storage, now)

    def begin(self, runner: RoomRunner, room: str, port: int) -> None:
        """Comes once the start can no longer fail, and before the runner's first step."""
        self._runner = runner
        self.storage.relabel(room, port)
        self._way_in = WayInFile(self._options.data_dir, room, port, self._owner_key)
        if self._own_pack:
            self._tell(self._own_pack.report)
        if runner.room.view.phase == "playing":
            self._tell("Resuming the unfinished game; --fresh starts anew.")
        if self.storage.loss:
            runner.room.announce(self.storage.loss)

    def note_link(self, join_url: str) -> None:
        """At the start, and whenever the link changes. Any thread may call it."""
        if self._way_in:
            try:
                self._way_in.write(join_url)
            except OSError as error:
                self._tell(f"Warning: `whirling-disk owner` cannot find this board ({error}).")

    def owner_link(self, join_url: str) -> str:
        return owner_link(join_url, self._owner_key)

    def note_quit(self) -> None:
        """The host quit on purpose: unless a game is unfinished, the party is over."""
        self._has_quit = True

    def _on_result(self, name: str, result: GameResult, at: float) -> None:
        if self.setup.kiosk:
            self.belongings.high_scores.add(name, result, at)
