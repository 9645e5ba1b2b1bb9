"""Keeps the room on disk. Whatever the disk does, the game goes on.

The room hands over named parts. Results and the history of puzzles go to the archive, which nothing
that happens to the saved game can touch. The rest go to the save.
"""

import itertools
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from display.server.saving.archive import KEPT_APART, Archive, OnResult
from display.server.saving.files import cause_of
from display.server.saving.save_file import (
    InUseError,
    SaveFile,
    UnreadableError,
    read_copy,
    set_aside,
)
from engine.language.text import Text, t
from engine.protocol.codec import decode, encode
from engine.protocol.result import RESULTS

KEPT_FOR = 12 * 60 * 60
RETRY_INTERVAL = 5.0
_STAMP_INTERVAL = 60.0
_DISK_TROUBLE = (OSError, sqlite3.Error)


@dataclass(frozen=True)
class Label:
    """Where phones last found this room, and when."""

    room: str | None = None
    port: int | None = None
    saved_at: float = 0.0


@dataclass
class _Trouble:
    """Why the save or the archive cannot be written. Each fails without stopping the other."""

    cause: str | None = None
    retry_at: float = 0.0


class Storage:
    def __init__(
        self,
        folder: Path,
        room: str | None,
        tell: Callable[[str], None],
        clock: Callable[[], float] = time.time,
        on_result: OnResult = lambda name, result, at: None,
    ) -> None:
        """Takes the first save that no other board holds. Given a `room`, never another's."""
        self.parts: dict[str, bytes] = {}
        """All that a room needs to be opened again."""
        self.label = Label()
        self.loss: Text | None = None
        """For the TV, if a saved game did not come back whole."""
        self._tell, self._clock = tell, clock
        self._archive = Archive(folder, on_result)
        self._file: SaveFile | None = None
        self._behind = False
        """Whether the file has to be written whole."""
        self._save_trouble, self._archive_trouble = _Trouble(), _Trouble()
        for path in itertools.chain(_saves_of(folder, room), _slots(folder)):
            self._path = path
            with suppress(InUseError):
                self._load()
                if self.label.room and clock() - self.label.saved_at > KEPT_FOR:
                    self.forget_room()
                if room is None or self.label.room in (None, room):
                    break
                self._close_file()
                self.parts = {}
        if self._file and self._file.lost_writes:
            self._report_lost_writes()
        self.parts |= self._archive.history_parts()

    @property
    def warning(self) -> Text | None:
        """For the TV, while saving fails."""
        cause = self._save_trouble.cause or self._archive_trouble.cause
        return t("owner.not_saving", cause=cause) if cause else None

    def forget_room(self) -> None:
        """Keeps only the archive. The file follows with the next write."""
        self.parts, self.label, self._behind = self._archive.history_parts(), Label(), True

    def reject(self, reason: str) -> None:
        """Sets the file aside. The reason completes "The saved game ..."."""
        self._close_file()
        self.forget_room()
        self.loss = t("owner.save_set_aside")
        try:
            aside = set_aside(self._path)
            self._tell(f"The saved game {reason}. It is set aside as {aside}.")
            self._file = SaveFile(self._path)
        except (*_DISK_TROUBLE, InUseError) as error:
            self._fail(self._save_trouble, error)

    def relabel(self, room: str, port: int) -> None:
        """The file follows with the next write."""
        self.label = Label(room, port)

    def write(self, changes: Mapping[str, bytes | None]) -> None:
        now = self._clock()
        for_the_save: dict[str, bytes | None] = {}
        if changes and self.label.room and abs(now - self.label.saved_at) > _STAMP_INTERVAL:
            self.label = replace(self.label, saved_at=now)
            changes = {**changes, "label": encode(self.label)}
        for name, part in changes.items():
            if part is None:
                self.parts.pop(name, None)
            elif not name.startswith(RESULTS):
                self.parts[name] = part
            if part is not None and name.startswith(KEPT_APART):
                self._archive.take(name, part, now)
            else:
                for_the_save[name] = part
        # The archive goes first: a game that is saved as over will not hand over its result again.
        self._attempt(self._archive_trouble, now, self._archive.flush)
        if for_the_save or self._behind:
            self._attempt(self._save_trouble, now, lambda: self._save(for_the_save))

    def close(self) -> None:
        with suppress(OSError):
            self._archive.flush()
        self._close_file()

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def _save(self, changes: Mapping[str, bytes | None]) -> None:
        whole, self._behind = self._behind, True
        if whole:
            changes = {name: p for name, p in self.parts.items() if not name.startswith(KEPT_APART)}
        self._file = self._file or SaveFile(self._path)
        self._file.write(changes, replace_all=whole)
        self._behind = False

    def _load(self) -> None:
        try:
            self._file = SaveFile(self._path)
            self.parts = self._file.parts
        except UnreadableError as error:
            self.reject(str(error))
        except _DISK_TROUBLE as error:
            self._behind = True
            self._fail(self._save_trouble, error)
            with suppress(*_DISK_TROUBLE, UnreadableError):
                self.parts = read_copy(self._path)
        for name in [name for name in self.parts if name.startswith(KEPT_APART)]:
            self._archive.take(name, self.parts.pop(name), 0)  # Format 1 kept the history here.
        try:
            self.label = _label(self.parts)
        except ValueError as error:
            self.reject(f"is damaged ({error})")

    def _report_lost_writes(self) -> None:
        if self.label.room:
            self.loss, outcome = t("owner.save_cut_short"), "It resumes from an earlier point"
        else:
            self.loss, outcome = t("owner.save_lost"), "This is a new room"
        self._tell(
            f"The saved game is damaged: the last writes to {self._path} are gone. {outcome}."
        )

    def _attempt(self, trouble: _Trouble, now: float, write: Callable[[], None]) -> None:
        if now < trouble.retry_at:
            return
        try:
            write()
        except (*_DISK_TROUBLE, InUseError, UnreadableError) as error:
            self._fail(trouble, error)
        else:
            trouble.cause = None

    def _fail(self, trouble: _Trouble, error: Exception) -> None:
        if self.warning is None:
            where = getattr(error, "filename", None) or self._path
            self._tell(f"Warning: cannot save to {where} ({cause_of(error)}). Play goes on.")
        trouble.cause, trouble.retry_at = cause_of(error), self._clock() + RETRY_INTERVAL


def _label(parts: Mapping[str, bytes]) -> Label:
    return decode(Label, parts["label"]) if "label" in parts else Label()


def _slots(folder: Path) -> Iterator[Path]:
    yield folder / "game.sqlite3"
    yield from (folder / f"game-{number}.sqlite3" for number in itertools.count(2))


def _saves_of(folder: Path, room: str | None) -> Iterator[Path]:
    """So that a venue's boards find their own games, in whatever order they restart."""
    for path in sorted(folder.glob("game*.sqlite3")) if room else ():
        with suppress(*_DISK_TROUBLE, UnreadableError, ValueError):
            if _label(read_copy(path)).room == room:
                yield path
