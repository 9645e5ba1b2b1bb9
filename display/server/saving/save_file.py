"""One SQLite file of named parts, which one board at a time holds locked.

`note` takes a change at once, into the journal. `sync`, on another thread, commits all that has
been noted and waits for the disk.
"""

import itertools
import os
import shutil
import sqlite3
import tempfile
import threading
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from display.server.saving.files import make_folder
from display.server.saving.journal import Changes, Journal
from display.server.saving.write_count import WriteCount, log_is_torn
from engine.room.save import FORMAT

LABEL = "label"
"""The part that says whose save this is. It is checked by itself, and is not in the checksum."""
_COUNT, _CHECKSUM = "count", "checksum"
"""Parts that the room never sees: the number of changes, and a sum over the other parts."""
_JOURNAL = "-moves"
_DISK_ERRORS = ("SQLITE_IOERR", "SQLITE_FULL", "SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_PERM")


class InUseError(Exception):
    """Another board holds the file."""


class UnreadableError(Exception):
    """The message completes "The saved game ..."."""


class SaveFile:
    """Trouble with the disk, rather than the contents, is an `OSError` or `sqlite3.Error`."""

    def __init__(self, path: Path) -> None:
        self._count, self._journal = WriteCount(path), Journal(Path(f"{path}{_JOURNAL}"))
        self._lock = threading.Lock()
        self._unsynced: Changes = {}
        self._noted = self._synced = 0
        """How many changes have been noted, and how many of those are in SQLite."""
        make_folder(path.parent)
        if not path.exists():
            self._journal.delete()
            self._count.write(0)
            self._count.close()
            # It holds the keys to the seats. Opening an existing file here would drop its lock.
            path.touch(mode=0o600)
        counted = self._count.read()
        # Both come before SQLite sees the file, since it would discard the log.
        if counted != 0 and path.stat().st_size == 0:
            raise UnreadableError("is damaged (the file is empty)")
        torn = counted is None and log_is_torn(path)
        self._db = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            self._load(self._open(path))
        except BaseException:
            self._db.close()
            raise
        self.lost_writes = torn or self._noted < (counted or 0)
        """Whether `parts` are older than the last that were written."""

    def note(self, changes: Mapping[str, bytes | None]) -> None:
        """All of the changes or none. A part that is None is deleted."""
        with self._lock:
            if self._synced == self._noted:
                self._journal.rewind()
            self._unsynced |= changes
            self._noted += 1
            with suppress(OSError):  # The next sync saves them, or says what is wrong.
                self._journal.add(self._noted, changes)

    def sync(self) -> None:
        with self._lock:
            changes, count = self._unsynced, self._noted
            self._unsynced = {}
        if count == self._synced:
            return
        try:
            self._commit(changes, count)
        except BaseException:
            with self._lock:
                self._unsynced = changes | self._unsynced
            raise
        self._synced = count
        self._count.write(count)

    def close(self) -> None:
        """Leaves the journal only if it holds something that has not been synced."""
        self._journal.close()
        if self._synced == self._noted:
            with suppress(OSError):
                self._journal.delete()
        self._count.close()
        self._db.close()

    def _open(self, path: Path) -> dict[str, bytes]:
        try:
            # The lock is the operating system's, so it goes with the process however that ends.
            self._db.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            return self._read()
        except (sqlite3.DatabaseError, UnicodeError, MemoryError) as error:
            name = getattr(error, "sqlite_errorname", "")
            if name.startswith("SQLITE_BUSY"):
                raise InUseError from None
            # A damaged header can also mark the file as read-only.
            is_marked = name == "SQLITE_READONLY" and os.access(path, os.W_OK)
            if name.startswith(_DISK_ERRORS) and not is_marked:
                raise
            raise UnreadableError(f"is damaged ({ascii(str(error))[1:-1]})") from None

    def _read(self) -> dict[str, bytes]:
        self._db.executescript("PRAGMA synchronous=FULL; PRAGMA fullfsync=ON")
        [self._format] = self._db.execute("PRAGMA user_version").fetchone()
        if self._format > FORMAT:
            raise UnreadableError("is from a newer version of the game")
        if self._format == 0 and not self._db.execute("SELECT 1 FROM sqlite_master").fetchone():
            self._db.executescript(
                "PRAGMA journal_mode=WAL; BEGIN;"
                "CREATE TABLE parts (name TEXT PRIMARY KEY, json BLOB NOT NULL) WITHOUT ROWID;"
                f"PRAGMA user_version={FORMAT}; COMMIT"
            )
        if self._db.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise UnreadableError("is damaged")
        parts = dict(self._db.execute("SELECT name, CAST(json AS BLOB) FROM parts"))
        if not all(type(name) is str and type(part) is bytes for name, part in parts.items()):
            raise UnreadableError("is damaged (a part has lost its name or its contents)")
        return parts

    def _load(self, parts: dict[str, bytes]) -> None:
        count, checksum = parts.pop(_COUNT, b""), parts.pop(_CHECKSUM, None)
        self._sums = _sums(parts)
        if checksum not in (None, _total(self._sums)):
            raise UnreadableError("is damaged (its checksum is wrong)")
        self.is_verified = checksum is not None
        """False for a save of version 1, which has no checksum."""
        self._synced = self._noted = int(count) if count.isdigit() else 0
        for changes in self._journal.read(after=self._synced):
            self._unsynced |= changes
            self._noted += 1
        self.parts = {name: p for name, p in (parts | self._unsynced).items() if p is not None}
        """As they were when the file was opened."""

    def _commit(self, changes: Changes, count: int) -> None:
        sums = self._sums | _sums(changes)
        own = {_COUNT: b"%d" % count, _CHECKSUM: _total(sums)}
        with self._db:
            self._db.execute("BEGIN")
            if self._format != FORMAT:  # So that an older version sets the file aside.
                self._db.execute(f"PRAGMA user_version={FORMAT}")
            for name, part in (changes | own).items():
                if part is None:
                    self._db.execute("DELETE FROM parts WHERE name = ?", (name,))
                else:
                    self._db.execute("REPLACE INTO parts VALUES (?, ?)", (name, part))
        self._format, self._sums = FORMAT, {name: each for name, each in sums.items() if each}


def _sums(parts: Mapping[str, bytes | None]) -> dict[str, int]:
    """SQLite checks how its pages fit together, and not what they hold."""
    return {
        name: 0 if part is None else zlib.crc32(name.encode() + part)
        for name, part in parts.items()
        if name != LABEL
    }


def _total(sums: Mapping[str, int]) -> bytes:
    return b"%d" % sum(sums.values())


def set_aside(path: Path) -> Path:
    """Moves a closed file out of the way, whole, and gives its new name."""
    names = (path.with_name(f"set-aside-{n}-{path.name}") for n in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    for piece, suffix in _pieces(path):
        piece.rename(f"{aside}{suffix}")
    return aside


def read_copy(path: Path) -> dict[str, bytes]:
    """The parts of a file that is to stay untouched, or is on a read-only disk."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        for piece, suffix in _pieces(path):
            shutil.copyfile(piece, f"{copy}{suffix}")
        file = SaveFile(copy)
        file.close()
        return file.parts


def _pieces(path: Path) -> list[tuple[Path, str]]:
    pieces = [(Path(f"{path}{suffix}"), suffix) for suffix in ("", "-wal", "-count", _JOURNAL)]
    return [(piece, suffix) for piece, suffix in pieces if piece.exists()]
