"""A file is dropped on the TV: it is read, the TV asks how it was meant, and it becomes a pack."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from display.server.game_server import GameServer
from display.server.running.packs_and_rules import SKIPS_SHOWN, load_own, own_pack_name
from display.server.saving.files import cause_of
from display.tv.backend import Answer, FileQuestion
from engine.errors import RefusedError, SetupError
from engine.language.catalogue import Catalogue
from engine.language.text import Text, t
from engine.words.problem import in_english
from engine.words.puzzle import Puzzle, tidy

if TYPE_CHECKING:
    from display.server.owner.dropped_file import DroppedFile


class FileDrops:
    """Every method returns at once; the reading is done on another thread."""

    def __init__(self, server: GameServer, changed: Callable[[], None]) -> None:
        self._server, self._changed = server, changed
        self._asking: DroppedFile | None = None

    def question(self, words: Catalogue) -> FileQuestion | None:
        if (file := self._asking) is None:
            return None
        answers = (Answer(words.render(way.label), words.render(way.sample)) for way in file.ways)
        title = words.say("owner.drop.title", file=tidy(file.path.name))
        return FileQuestion(title, words.render(file.note), tuple(answers))

    def drop(self, path: Path) -> None:
        self._start(path, lambda: self._use_folder(path) if path.is_dir() else self._ask(path))

    def answer(self, answer: int | None) -> None:
        file, self._asking = self._asking, None
        self._changed()
        if file and answer is not None and answer < len(file.ways):
            self._start(file.path, lambda: self._use_file(file, answer))

    def _ask(self, path: Path) -> None:
        from display.server.owner.dropped_file import DroppedFile  # Most parties never need it.

        self._asking = DroppedFile(
            path, self._server.options.language, self._server.options.columns
        )
        self._changed()

    def _use_file(self, file: "DroppedFile", answer: int) -> None:
        read = file.read(file.ways[answer])
        skipped = [(row.line, row.problem) for row in read.rows if row.problem]
        for line, problem in skipped[:SKIPS_SHOWN]:
            self._server.tell(f"{file.path}, line {line}: {in_english(problem)}")
        self._use(file.path, read.puzzles, len(skipped))

    def _use_folder(self, path: Path) -> None:
        """Its files may each have a different shape, so there is no one question to ask."""
        own = load_own([path], self._server.options.language, self._server.options.columns)
        self._server.tell(own.report)
        self._use(path, own.reading.puzzles, len(own.reading.skipped))

    def _use(self, path: Path, puzzles: Sequence[Puzzle], skipped: int) -> None:
        name = own_pack_name([path])
        if name in self._server.belongings.lists.names():
            name = self._server.belongings.lists.free_name(name)
        self._server.runner.post(lambda room, now: room.add_pack(name, puzzles))
        self._announce(path, t("owner.drop.summary", count=len(puzzles), skipped=skipped))

    def _start(self, path: Path, work: Callable[[], None]) -> None:
        def run() -> None:
            try:
                work()
            except (RefusedError, SetupError, OSError) as error:
                cause = cause_of(error).removeprefix(f"{path}: ")
                self._server.tell(f"{path}: {cause}")
                self._announce(path, getattr(error, "text", cause))

        threading.Thread(target=run, daemon=True).start()

    def _announce(self, path: Path, news: Text | str) -> None:
        notice = t("owner.drop.news", file=tidy(path.name), news=news)
        self._server.runner.post(lambda room, now: room.announce(notice))
