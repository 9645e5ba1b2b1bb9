"""One SQLite file of named parts, which one board at a time holds locked."""

import itertools
import shutil
import sqlite3
import tempfile
from collections.abc import Mapping
from pathlib import Path

from display.server.saving.write_count import WriteCount, log_is_torn
from engine.room.save import FORMAT

_COUNT = "count"
"""The part that counts writes. The room never sees it."""


class InUseError(Exception):
    """Another board holds the file."""


class UnreadableError(Exception):
    """The message completes "The saved game ..."."""


class SaveFile:
    """Trouble with the disk, rather than the contents, is an `OSError` or `sqlite3.Error`."""

    def __init__(self, path: Path) -> None:
        self._count = WriteCount(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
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
            self._prepare()
        except BaseException:
            self.close()
            raise
        writes = self.parts.pop(_COUNT, b"")
        self._writes = int(writes) if writes.isdigit() else 0
        self.lost_writes = torn or self._writes < (counted or 0)
        """Whether `parts` are older than the last that were written."""

    def _prepare(self) -> None:
        try:
            # The lock is the operating system's, so it goes with the process however that ends.
            self._db.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            self.parts = self._read()
        except sqlite3.DatabaseError as error:
            name = getattr(error, "sqlite_errorname", "")
            if name.startswith("SQLITE_BUSY"):
                raise InUseError from None
            if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")) or not name:
                raise UnreadableError(f"is damaged ({error})") from None
            raise

    def _read(self) -> dict[str, bytes]:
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
        # In WAL mode this survives a killed process; a power cut may cost the last few moves.
        self._db.execute("PRAGMA synchronous=NORMAL")
        return dict(self._db.execute("SELECT name, CAST(json AS BLOB) FROM parts"))

    def write(self, changes: Mapping[str, bytes | None], replace_all: bool) -> None:
        """All of the changes or none. A part that is None is deleted."""
        with self._db:
            self._db.execute("BEGIN")
            if self._format != FORMAT:  # So that an older version sets the file aside.
                self._db.execute(f"PRAGMA user_version={FORMAT}")
            if replace_all:
                self._db.execute("DELETE FROM parts")
            for name, part in (*changes.items(), (_COUNT, b"%d" % (self._writes + 1))):
                if part is None:
                    self._db.execute("DELETE FROM parts WHERE name = ?", (name,))
                else:
                    self._db.execute("REPLACE INTO parts VALUES (?, ?)", (name, part))
        self._format, self._writes = FORMAT, self._writes + 1
        self._count.write(self._writes)

    def close(self) -> None:
        self._count.close()
        self._db.close()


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
    pieces = [(Path(f"{path}{suffix}"), suffix) for suffix in ("", "-wal", "-count")]
    return [(piece, suffix) for piece, suffix in pieces if piece.exists()]
