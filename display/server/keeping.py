"""What a board takes from its data folder when it starts, and what it leaves there."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Self

from display.server.events.choosing import event_asked_for
from display.server.events.old_lists import take_in_lists, take_in_picture
from display.server.events.setups import SetupKeeper
from display.server.events.shelf import EventShelf
from display.server.network.room_code import parse_code
from display.server.options import BoardOptions
from display.server.owner.belongings import Belongings
from display.server.owner.way_in import WayInFile, owner_link
from display.server.running.room_runner import RoomRunner
from display.server.running.room_setup import make_setup
from display.server.saving.files import cause_of
from display.server.saving.reopening import open_room, record_abandoned_games
from display.server.saving.storage import Storage
from engine.errors import RefusedError
from engine.protocol.result import GameResult
from engine.protocol.view import Phase
from engine.room.room import Room
from engine.room.setup import Setup
from engine.words.problem import ProblemError
from engine.words.puzzle import Puzzle

_PATIENCE_SECONDS = 10.0


class Keeping:
    """Entering opens the save. Leave only after the room's thread has stopped."""

    def __init__(
        self,
        options: BoardOptions,
        tell: Callable[[str], None],
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._options, self._tell, self._clock = options, tell, clock
        take_in_lists(options.data_dir, tell)
        self.setup, self._own_pack = make_setup(options, EventShelf(options.data_dir).free_name)
        self.belongings = Belongings(options.data_dir, self.setup.packs)
        shelf = self.belongings.events
        self._event = None if options.event is None else event_asked_for(options.event, shelf)
        self._setups = SetupKeeper(shelf)
        self._way_in: WayInFile | None = None
        self._runner: RoomRunner | None = None
        self._has_quit = False

    def __enter__(self) -> Self:
        options = self._options
        room = None if options.room is None else parse_code(options.room)
        self.storage = Storage(options.data_dir, room, self._tell, self._clock, self._on_result)
        if options.fresh:
            self.storage.forget_address()
        return self

    def __exit__(self, *_: object) -> None:
        if self._way_in:
            self._way_in.remove()
        room = self._runner.room if self._runner and self._has_quit else None
        if room and room.view.phase != Phase.PLAYING and not self.setup.kiosk:
            room.close_party()
            self.storage.write(room.drain().changes)
            self.storage.mark_closed()
        self.storage.close()

    def open_room(self, setup: Setup, now: float) -> Room:
        """`setup` is this one's, with whatever the network adds."""
        fresh = self._options.fresh and self._runner is None  # Not again after a fault in play.
        setup = self._with_events(setup)
        self._setups = SetupKeeper(self.belongings.events, setup.events)
        return open_room(setup, self.storage, now, fresh=fresh)

    def follow(self, room: Room) -> None:
        """On the room's thread, before anything is saved or sent."""
        self._setups.follow(room)

    def begin(self, runner: RoomRunner, room: str, port: int) -> None:
        """Comes once the start can no longer fail, and before the runner's first step."""
        self._runner = runner
        record_abandoned_games(self.setup, self.storage, self._clock())
        self.storage.relabel(room, port)
        self.storage.start()
        self._way_in = WayInFile(self._options.data_dir, room, port, self.setup.owner_key)
        self._take_in_picture(runner.room)
        if self._own_pack:
            self._tell(self._own_pack.report)
        if runner.room.view.phase == Phase.PLAYING:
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
        """For a browser's command line, which other accounts can read, so it works only once."""
        assert self._runner
        key = self._runner.post(lambda room, now: room.one_time_key()).result(_PATIENCE_SECONDS)
        return owner_link(join_url, key)

    def note_quit(self) -> None:
        """The host quit on purpose: unless a game is unfinished, the party is over."""
        self._has_quit = True

    def _with_events(self, setup: Setup) -> Setup:
        shelf, events = self.belongings.events, []
        lists: dict[str, tuple[Puzzle, ...]] = {}
        for folder in shelf.all():
            try:
                event, puzzles = shelf.for_the_room(folder)
            except (ProblemError, OSError) as error:
                self._tell(f"The event in {folder.path} is left out: {cause_of(error)}")
            else:
                events.append(event)
                lists |= {event.pack: puzzles} if event.pack else {}
        return replace(setup, events=events, lists=lists, event=self._event)

    def _take_in_picture(self, room: Room) -> None:
        """Only the saved room knows which list an earlier version was showing it with."""
        folder, shelf, settings = self._options.data_dir, self.belongings.events, room.view.settings
        try:
            if event := take_in_picture(folder, shelf, settings):
                room.shelve(*shelf.for_the_room(event))
        except (ProblemError, RefusedError, OSError) as error:
            self._tell(f"The old title picture is in no event yet: {cause_of(error)}")

    def _on_result(self, name: str, result: GameResult, at: float) -> None:
        if not self.setup.kiosk:
            return
        news = self.belongings.high_scores.add(name, result, at)

        def tell_guests(room: Room, now: float) -> None:
            for guest, text in news.items():
                room.tell_guest(guest, text)

        if self._runner:
            self._runner.post(tell_guests)  # It also has the TV draw the new tables.
