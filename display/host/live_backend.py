"""The board as the TV's `TvBackend`: the bridge between the main thread and the room's."""

import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path

from display.host.running.packs_and_rules import load_own
from display.host.server import GameServer
from display.tv.backend import Signage
from engine.errors import SetupError
from engine.language.text import t
from engine.protocol.picture import Picture
from engine.room.room import Room

PATIENCE_SECONDS = 2.0


class LiveBackend:
    def __init__(self, server: GameServer, stop: threading.Event) -> None:
        self.now = server.clock
        self.stopping = stop.is_set
        self.give_way = server.gil_yield.give_way
        self._server, self._runner = server, server.runner
        self._own = server.own_pack
        self._changed: Callable[[], None] = lambda: None
        self._picture = Picture()
        self._runner.on_change = self._take_picture
        self._runner.post(lambda room, now: None).result()

    def picture(self) -> Picture:
        return self._picture

    def signage(self) -> Signage:
        network, warning = self._server.network, self._server.storage.warning
        if trouble := self._runner.trouble:
            warning = warning or t("owner.phones_cut_off", cause=trouble)
        return Signage(
            network.join_url,
            network.room,
            network.has_network,
            network.visited,
            self._puzzles(),
            self._picture.words.render(warning) if warning else None,
        )

    def watch(self, changed: Callable[[], None]) -> None:
        self._changed = changed

    def operate(self, command: dict[str, object]) -> str | None:
        done = self._runner.post(lambda room, now: room.operate(command, now))
        try:
            refusal: str | None = done.result(PATIENCE_SECONDS)
        except TimeoutError:
            return self._picture.words.say("owner.not_answering")
        return refusal

    def next_address(self) -> None:
        self._server.network.next_address()
        self._changed()

    def load_puzzles(self, path: Path) -> None:
        threading.Thread(target=self._load_puzzles, args=[path], daemon=True).start()

    def answer_file(self, answer: int | None) -> None:
        """No question is asked yet: a file is used as it was read."""

    def open_owner_page(self) -> None:
        if self.operate({"type": "invite_owner"}) is None:
            link = f"{self._server.network.join_url}#own={self._picture.owner_code}&open"
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    def _load_puzzles(self, path: Path) -> None:
        options = self._server.options
        try:
            self._own = own = load_own([path], options.language, options.columns)
        except SetupError as error:
            self._server.tell(str(error))
            news = str(error).replace(str(path), path.name)
        else:
            self._server.tell(own.report)
            self._runner.post(lambda room, _: room.add_pack(own.name, own.reading.puzzles))
            news = f"{path.name}: {own.summary}"
        self._runner.post(lambda room, _: room.announce(news))

    def _puzzles(self) -> str:
        chosen = self._picture.view.settings.packs
        if self._own and chosen == (self._own.name,):
            return self._own.summary
        return f"{self._runner.room.puzzle_count:,} puzzles"

    def _take_picture(self, room: Room) -> None:
        self._picture = room.picture()
        self._changed()
