"""Which puzzles have been played, so that none repeats until its pack is used up.

Each line of the file is `[PHRASE, NUMBER]` in JSON, and a higher number is more recent. Lines are
only added, so boards can share the file, and damage costs only the lines that it touches.
"""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from display.server.saving.files import sync_folder, write_whole
from engine.protocol.codec import decode, encode

SPARE_LINES = 10_000
"""How many outdated lines it takes for the file to be written afresh."""


class History:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "played.jsonl"

    def read(self) -> dict[str, int]:
        played: dict[str, int] = {}
        with suppress(OSError):
            lines = self._path.read_bytes().split(b"\n")
            for line in filter(None, lines):
                with suppress(ValueError):
                    phrase, number = decode(tuple[str, int], line)
                    played[phrase] = max(number, played.get(phrase, number))
            if sum(map(bool, lines)) > len(played) + SPARE_LINES:
                write_whole(self._path, _lines(played))
        return played

    def add(self, played: Mapping[str, int]) -> None:
        with self._path.open("ab") as file:
            file.write(_lines(played))
            file.flush()
            os.fsync(file.fileno())
        sync_folder(self._path.parent)


def _lines(played: Mapping[str, int]) -> bytes:
    """Each starts with its line break, so that it cannot join a line that was cut short."""
    return b"".join(b"\n" + encode(entry) for entry in played.items())
