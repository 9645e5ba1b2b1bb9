"""One SQLite file of named parts, which one board at a time holds locked."""

import itertools
import shutil
import sqlite3
import tempfile
from collections.abc import Mapping
from pathlib import Path

FORMAT = 1
"""SQLite's `user_version`. A later format must upgrade from this one; the tests keep a sample."""


class InUseError(Exception):
    """Another board holds the file."""


class UnreadableError(Exception):
    """The message completes "The saved game ..."."""


class SaveFile:
    """Trouble with the disk, rather than the contents, is an `OSError` or `sqlite3.Error`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            # It holds the keys to the seats. Opening an existing file here would drop its lock.
            path.touch(mode=0o600)
        self._db = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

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
        [version] = self._db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise UnreadableError("is from a newer version of the game")
        if version == 0 and not self._db.execute("SELECT 1 FROM sqlite_master").fetchone():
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
            if replace_all:
                self._db.execute("DELETE FROM parts")
            for name, part in changes.items():
                if part is None:
                    self._db.execute("DELETE FROM parts WHERE name = ?", (name,))
                else:
                    self._db.execute("REPLACE INTO parts VALUES (?, ?)", (name, part))

    def close(self) -> None:
        self._db.close()


def set_aside(path: Path) -> Path:
    """Moves a closed file out of the way, whole, and gives its new name."""
    names = (path.with_name(f"set-aside-{n}-{path.name}") for n in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    for piece, suffix in _pieces(path):
        piece.rename(f"{aside}{suffix}")
    return aside


def read_copy(path: Path) -> dict[str, bytes]:
    """The parts of a file that cannot be opened in place, as on a read-only disk."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        for piece, suffix in _pieces(path):
            shutil.copyfile(piece, f"{copy}{suffix}")
        file = SaveFile(copy)
        file.close()
        return file.parts


def _pieces(path: Path) -> list[tuple[Path, str]]:
    pieces = [(Path(f"{path}{suffix}"), suffix) for suffix in ("", "-wal")]
    return [(piece, suffix) for piece, suffix in pieces if piece.exists()]
