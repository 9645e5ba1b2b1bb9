"""Keeps the room on disk. Whatever the disk does, the game goes on."""

import itertools
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from display.host.saving.save_file import (
    InUseError,
    SaveFile,
    UnreadableError,
    read_copy,
    set_aside,
)
from engine.protocol.codec import decode, encode
from engine.room.snapshot import HISTORY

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


class Storage:
    def __init__(
        self,
        folder: Path,
        room: str | None,
        tell: Callable[[str], None],
        clock: Callable[[], float] = time.time,
    ) -> None:
        """Takes the first save that no other board holds. Given a `room`, never another's."""
        self.parts: dict[str, bytes] = {}
        self.label = Label()
        self.warning: str | None = None
        self.rejected = False
        """Whether a saved game was set aside."""
        self._tell, self._clock = tell, clock
        self._file: SaveFile | None = None
        self._behind = False
        """Whether the file has to be written whole."""
        self._retry_at = 0.0
        for self._path in itertools.chain(_saves_of(folder, room), _slots(folder)):
            with suppress(InUseError):
                self._load()
                if self.label.room and clock() - self.label.saved_at > KEPT_FOR:
                    self.forget_room()
                if room is None or self.label.room in (None, room):
                    break
                self.close()
                self.parts = {}

    def forget_room(self) -> None:
        """Keeps only the history of puzzles played. The file follows with the next write."""
        self.parts = {name: part for name, part in self.parts.items() if name.startswith(HISTORY)}
        self.label, self._behind = Label(), True

    def reject(self, reason: str) -> None:
        """Sets the file aside. The reason completes "The saved game ..."."""
        self.close()
        self.parts, self.label = {}, Label()
        self.rejected = self._behind = True
        try:
            aside = set_aside(self._path)
            self._tell(f"The saved game {reason}. It is set aside as {aside}.")
            self._file = SaveFile(self._path)
        except (*_DISK_TROUBLE, InUseError) as error:
            self._fail(error)

    def relabel(self, room: str, port: int) -> None:
        """The file follows with the next write."""
        self.label = Label(room, port)

    def write(self, changes: Mapping[str, bytes | None]) -> None:
        now = self._clock()
        if changes and self.label.room and abs(now - self.label.saved_at) > _STAMP_INTERVAL:
            self.label = replace(self.label, saved_at=now)
            changes = {**changes, "label": encode(self.label)}
        for name, part in changes.items():
            if part is None:
                self.parts.pop(name, None)
            else:
                self.parts[name] = part
        if (changes or self._behind) and now >= self._retry_at:
            self._flush(self.parts if self._behind else changes)

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def _flush(self, changes: Mapping[str, bytes | None]) -> None:
        try:
            self._file = self._file or SaveFile(self._path)
            self._file.write(changes, replace_all=self._behind)
        except (*_DISK_TROUBLE, InUseError, UnreadableError) as error:
            self._fail(error)
        else:
            self._behind, self.warning = False, None

    def _load(self) -> None:
        try:
            self._file = SaveFile(self._path)
            self.parts = self._file.parts
        except UnreadableError as error:
            self.reject(str(error))
        except _DISK_TROUBLE as error:
            self._fail(error)
            with suppress(*_DISK_TROUBLE, UnreadableError):
                self.parts = read_copy(self._path)
        try:
            self.label = _label(self.parts)
        except ValueError as error:
            self.reject(f"is damaged ({error})")

    def _fail(self, error: Exception) -> None:
        self._behind, self._retry_at = True, self._clock() + RETRY_INTERVAL
        if self.warning is None:
            cause = getattr(error, "strerror", None) or error
            self.warning = f"The game is not being saved ({cause})"
            self._tell(f"Warning: cannot save to {self._path} ({cause}). Play goes on.")


def _label(parts: Mapping[str, bytes]) -> Label:
    return decode(Label, parts["label"]) if "label" in parts else Label()


def _slots(folder: Path) -> Iterator[Path]:
    yield folder / "game.sqlite3"
    yield from (folder / f"game-{number}.sqlite3" for number in itertools.count(2))


def _saves_of(folder: Path, room: str | None) -> Iterator[Path]:
    """So that a venue's boards find their own games, in whatever order they restart."""
    for path in sorted(folder.glob("game*.sqlite3")) if room else ():
        with suppress(*_DISK_TROUBLE, InUseError, UnreadableError, ValueError):
            file = SaveFile(path)
            file.close()
            if _label(file.parts).room == room:
                yield path
