"""Noticing that a save has lost writes.

SQLite takes an empty file for a new database, and a log that was cut short for one that ends
there. So each write is counted both in the save and in a small file beside it.
"""

from contextlib import suppress
from io import FileIO
from pathlib import Path

_LOG_HEADER, _FRAME_HEADER = 32, 24


class WriteCount:
    def __init__(self, save: Path) -> None:
        self._path = Path(f"{save}-count")
        self._file: FileIO | None = None

    def read(self) -> int | None:
        """None if there is no count, as beside a save of format 1."""
        with suppress(OSError, ValueError):
            return int(self._path.read_bytes())
        return None

    def write(self, count: int) -> None:
        if self._file is None:
            self._file = FileIO(self._path, "w")
        self._file.seek(0)
        self._file.write(b"%12d" % count)

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None


def log_is_torn(save: Path) -> bool:
    """For a save with no count: whether its log ends where SQLite never leaves off."""
    with suppress(OSError), Path(f"{save}-wal").open("rb") as log:
        page_size = int.from_bytes(log.read(_LOG_HEADER)[8:12])
        size = log.seek(0, 2)
        left_over = (size - _LOG_HEADER) % (_FRAME_HEADER + page_size)
        return size > 0 and left_over not in (0, _FRAME_HEADER)
    return False
