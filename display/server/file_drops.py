"""A file or folder is dropped on the TV. An event opens, and a list becomes a pack.

A list that is in doubt opens in the browser.
"""

import atexit
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from display.server.game_server import GameServer
from display.server.owner.capped_process import CappedProcess
from display.server.owner.dropped_file import Doubtful, read_dropped
from display.server.owner.uploads import DROPPED, MOST_BYTES, MOST_MEGABYTES
from display.server.running.packs_and_rules import own_pack_name
from engine.errors import RefusedError, SetupError
from engine.language.text import Text, t
from engine.words.puzzle import tidy

READING_SECONDS = 30


class FileDrops:
    def __init__(self, server: GameServer, open_owner_page: Callable[[], None]) -> None:
        self._server, self._open_owner_page = server, open_owner_page
        self._turn = threading.Lock()

    def drop(self, path: Path) -> None:
        """Returns at once."""
        threading.Thread(target=self._take, args=(path,), daemon=True).start()

    def _take(self, path: Path) -> None:
        try:
            with self._turn:  # Many files dropped together must not start as many processes.
                news = self._open_event(path) or self._read(path)
        except (RefusedError, SetupError, OSError) as error:
            self._server.tell(f"{path}: {error}")
            news = getattr(error, "text", str(error))
        notice = t("owner.drop.news", file=tidy(path.name), news=news)
        self._server.runner.post(lambda room, now: room.announce(notice))

    def _open_event(self, path: Path) -> Text | None:
        """In mid-game it only joins the others."""
        from display.server.events.event_file import is_event_file, unpack

        if not path.is_file():
            return None
        shelf = self._server.belongings.events
        with path.open("rb") as file:
            if not is_event_file(path.name, file):
                return None
            event, puzzles = shelf.for_the_room(unpack(file, shelf))
        self._server.runner.post(lambda room, now: room.shelve(event, puzzles))
        command = {"type": "open_event", "event": event.id}
        self._server.runner.post(lambda room, now: room.operate(command, now))
        return t("owner.drop.event")

    def _read(self, path: Path) -> Text | str:
        server, reader = self._server, CappedProcess(READING_SECONDS)
        atexit.register(reader.close)
        try:
            options = server.options
            read = reader.run(partial(read_dropped, path, options.language, options.columns))
        finally:
            reader.close()
            atexit.unregister(reader.close)
        server.tell(read.report)
        if isinstance(read, Doubtful):
            if len(read.data) > MOST_BYTES:
                return t("grid.drop.too_large", megabytes=MOST_MEGABYTES)
            server.belongings.uploads.add(DROPPED, len(read.data), 0, read.data)
            server.belongings.uploads.dropped_name = path.name
            self._open_owner_page()
            return t("grid.drop.look")
        name = server.belongings.events.free_name(own_pack_name([path]))
        server.runner.post(lambda room, now: room.add_pack(name, read.puzzles))
        summary = t("owner.drop.summary", count=len(read.puzzles), skipped=read.skipped)
        return (
            t("grid.drop.unused", summary=summary, columns=read.unused) if read.unused else summary
        )
