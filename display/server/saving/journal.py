"""The latest changes to a save, until its thread has put them safely on the disk.

Adding one is a single write that the system keeps in memory. So it outlasts a killed board, and
never waits for the disk. Each record has a number and a checksum, and reading stops at the first
that is damaged.
"""

import os
import struct
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from io import FileIO
from pathlib import Path

from msgspec import msgpack

Changes = dict[str, bytes | None]

_HEADER = struct.Struct("<II")
"""The length of a record, and its checksum."""
_RECORD = msgpack.Decoder(tuple[int, Changes])
_WRITE = os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)


class Journal:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: FileIO | None = None
        self._end = 0

    def read(self, after: int) -> list[Changes]:
        """The unbroken run of changes that follows this number. New ones go after them."""
        run: list[Changes] = []
        with suppress(FileNotFoundError):
            for end, number, changes in _records(self._path.read_bytes()):
                if number == after + len(run) + 1:
                    run.append(changes)
                    self._end = end
        return run

    def add(self, number: int, changes: Mapping[str, bytes | None]) -> None:
        if self._file is None:
            self._file = FileIO(os.open(self._path, _WRITE, 0o600), "w")
            self._file.truncate(self._end)
        body = msgpack.encode((number, changes))
        record = _HEADER.pack(len(body), zlib.crc32(body)) + body
        self._file.seek(self._end)
        self._end += self._file.write(record)

    def rewind(self) -> None:
        """All that it holds is in the save, and may be overwritten."""
        self._end = 0

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def delete(self) -> None:
        self.close()
        self._path.unlink(missing_ok=True)


def _records(data: bytes) -> Iterator[tuple[int, int, Changes]]:
    """Where each ends, its number and its changes."""
    end = 0
    with suppress(struct.error, ValueError):
        while True:
            length, checksum = _HEADER.unpack_from(data, end)
            body = data[end + _HEADER.size : (end := end + _HEADER.size + length)]
            if zlib.crc32(body) != checksum:
                return
            yield end, *_RECORD.decode(body)
