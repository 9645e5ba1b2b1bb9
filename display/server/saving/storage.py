"""Keeps the room on disk. Whatever the disk does, the game goes on.

The room's thread hands named parts to `write`, which outlasts a kill and never waits for the disk.
A thread of its own calls `sync` every second, which outlasts a power cut. Results and the history
of puzzles stay in the save only until the archive has them.
"""

import sqlite3
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from display.server.saving.archive import ARCHIVED, Archive, DatedPart, OnResult
from display.server.saving.files import cause_of
from display.server.saving.label import Label, label_of, saves_to_try
from display.server.saving.save_file import (
    LABEL,
    InUseError,
    SaveFile,
    UnreadableError,
    read_copy,
    set_aside,
)
from engine.language.text import Text, t
from engine.protocol.codec import encode
from engine.protocol.result import RESULTS

SYNC_INTERVAL = 1.0
RETRY_INTERVAL = 5.0
_STAMP_INTERVAL = 60.0
_DISK_TROUBLE = (OSError, sqlite3.Error)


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
        on_result: OnResult | None = None,
    ) -> None:
        """Takes the first save that no other board holds and that suits the `room`, if named."""
        self.parts: dict[str, bytes] = {}
        """All that a room needs to be opened again."""
        self.label = Label()
        self.loss: Text | None = None
        """For the TV, if a saved game did not come back whole."""
        self._tell, self._clock, self._is_named = tell, clock, room is not None
        self._archive = Archive(folder, on_result)
        self._file: SaveFile | None = None
        self._unfiled: dict[str, DatedPart] = {}
        self._played_at = 0.0
        self._save_trouble, self._archive_trouble = _Trouble(), _Trouble()
        self._lock, self._sync_lock = threading.Lock(), threading.Lock()
        self._hurry, self._closing = threading.Event(), False
        self._thread = threading.Thread(target=self._keep_syncing, name="disk", daemon=True)
        for self.path in saves_to_try(folder, room, clock()):
            with suppress(InUseError):
                self._load()
                if self.label.suits(room, clock()):
                    break
                self._close_file()
                self.parts, self.label, self._unfiled = {}, Label(), {}
        if self._file and self._file.lost_writes:
            self._report_lost_writes()
        self.parts = self._archive.history_parts() | self.parts

    @property
    def warning(self) -> Text | None:
        """For the TV, while saving fails."""
        cause = self._save_trouble.cause or self._archive_trouble.cause
        return t("owner.not_saving", cause=cause) if cause else None

    @property
    def is_over(self) -> bool:
        """Whether the saved party has ended, so that only its set-up should come back."""
        return self.label.is_over(self._clock())

    @property
    def is_from_another_day(self) -> bool:
        return self.label.is_stale(self._clock())

    @property
    def is_verified(self) -> bool:
        """Whether the parts are known to be just as a board wrote them."""
        return bool(self._file and self._file.is_verified)

    def start(self) -> None:
        self._thread.start()

    def reject(self, reason: str) -> None:
        """Sets the file aside. The reason completes "The saved game ..."."""
        with self._sync_lock:
            self._close_file()
            self.parts, self.label = self._archive.history_parts(), Label()
            self.loss = t("owner.save_set_aside")
            try:
                aside = set_aside(self.path)
                self._tell(f"The saved game {reason}. It is set aside as {aside}.")
                self._file = SaveFile(self.path)
            except (*_DISK_TROUBLE, InUseError) as error:
                self._fail(self._save_trouble, error)

    def forget_address(self) -> None:
        self.label = Label(saved_at=self.label.saved_at)

    def relabel(self, room: str, port: int) -> None:
        """The file follows with the next write."""
        is_named = self._is_named or (self.label.named and room == self.label.room)
        self.label = Label(room, port, named=is_named)

    def backdate_results(self) -> None:
        """A result in the next write is of the saved game, and is dated when that was played."""
        self._played_at = self.label.saved_at

    def write(self, changes: Mapping[str, bytes | None]) -> None:
        if not changes:
            return
        now, played_at, self._played_at = self._clock(), self._played_at, 0.0
        if self.label.room and abs(now - self.label.saved_at) > _STAMP_INTERVAL:
            self.label = replace(self.label, saved_at=now)
            changes = {**changes, LABEL: encode(self.label)}
        with self._lock:
            for name, part in changes.items():
                self._take(name, part, played_at or now)
            if self._file:
                self._file.note(changes)

    def mark_closed(self) -> None:
        self.label = replace(self.label, closed=True)
        self.write({LABEL: encode(self.label)})

    def sync(self) -> None:
        """Waits for the disk. Any thread but the room's may call it."""
        with self._sync_lock:
            self._attempt(self._save_trouble, self._sync_save)
            self._attempt(self._archive_trouble, self._sync_archive)

    def close(self) -> None:
        self._closing = True
        self._hurry.set()
        if self._thread.is_alive():
            self._thread.join()
        self._save_trouble.retry_at = self._archive_trouble.retry_at = 0.0
        self.sync()
        self.sync()  # The save no longer needs what the first has archived.
        self._close_file()

    def _take(self, name: str, part: bytes | None, at: float) -> None:
        if part is None or name.startswith(RESULTS):
            self.parts.pop(name, None)
        else:
            self.parts[name] = part
        if part is not None and name.startswith(ARCHIVED):
            self._unfiled[name] = DatedPart(part, at)
        if part is not None and name.startswith(RESULTS):
            self._archive.show(name, self._unfiled[name])
            self._hurry.set()  # The TV is about to show a kiosk's high scores.

    def _keep_syncing(self) -> None:
        while not self._closing:
            self._hurry.clear()
            due = time.monotonic() + SYNC_INTERVAL
            self.sync()
            if not self._closing:
                self._hurry.wait(due - time.monotonic())

    def _sync_archive(self) -> None:
        with self._lock:
            waiting = dict(self._unfiled)
        self._archive.file(waiting)
        with self._lock:
            filed = [name for name in waiting if self._unfiled[name] is waiting[name]]
            for name in filed:
                del self._unfiled[name]
            if filed and self._file:
                self._file.note(dict.fromkeys(filed))

    def _sync_save(self) -> None:
        if self._file is None:
            file = SaveFile(self.path)
            with self._lock:
                parts = {n: part for n, part in self.parts.items() if not n.startswith(ARCHIVED)}
                unfiled = {name: dated.part for name, dated in self._unfiled.items()}
                file.note({**dict.fromkeys(file.parts), **parts, **unfiled})
                self._file = file
        self._file.sync()

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def _load(self) -> None:
        found: dict[str, bytes] = {}
        try:
            self._file = SaveFile(self.path)
            found = self._file.parts
        except UnreadableError as error:
            self.reject(str(error))
        except _DISK_TROUBLE as error:
            self._fail(self._save_trouble, error)
            with suppress(*_DISK_TROUBLE, UnreadableError):
                found = read_copy(self.path)
        try:
            self.label = label_of(found)
        except ValueError as error:
            self.reject(f"is damaged ({error})")
            found = {name: part for name, part in found.items() if name.startswith(ARCHIVED)}
        for name, part in found.items():
            self._take(name, part, self.label.saved_at or self._clock())

    def _report_lost_writes(self) -> None:
        if self.label.room:
            self.loss, outcome = t("owner.save_cut_short"), "It resumes from an earlier point"
        else:
            self.loss, outcome = t("owner.save_lost"), "This is a new room"
        self._tell(
            f"The saved game is damaged: the last writes to {self.path} are gone. {outcome}."
        )

    def _attempt(self, trouble: _Trouble, write: Callable[[], None]) -> None:
        if self._clock() < trouble.retry_at:
            return
        try:
            write()
        except (*_DISK_TROUBLE, InUseError, UnreadableError) as error:
            self._fail(trouble, error)
        else:
            trouble.cause = None

    def _fail(self, trouble: _Trouble, error: Exception) -> None:
        if self.warning is None:
            where = getattr(error, "filename", None) or self.path
            self._tell(f"Warning: cannot save to {where} ({cause_of(error)}). Play goes on.")
        trouble.cause, trouble.retry_at = cause_of(error), self._clock() + RETRY_INTERVAL
