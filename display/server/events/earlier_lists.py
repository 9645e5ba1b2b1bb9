"""An event's list as it was before each change, so that the owner can have it back."""

import time
from collections.abc import Callable
from datetime import date
from pathlib import Path

from display.server.saving.files import sync_folder, write_whole

KEPT = 20
"""So many of the latest copies are kept, and the first of each of so many days."""


class EarlierLists:
    """A folder of copies, each named by the time when it was replaced, in milliseconds."""

    def __init__(self, folder: Path, clock: Callable[[], float] = time.time) -> None:
        self._folder, self._clock = folder, clock

    def times(self) -> list[int]:
        """Latest first."""
        copies = self._folder.glob("*.txt")
        return sorted((int(path.stem) for path in copies if path.stem.isdecimal()), reverse=True)

    def read(self, at: int) -> bytes:
        return self._path(at).read_bytes()

    def keep(self, data: bytes) -> None:
        times = self.times()
        now = max([int(self._clock() * 1000), *(at + 1 for at in times)])
        write_whole(self._path(now), data)
        times.insert(0, now)
        first_of_day = {date.fromtimestamp(at / 1000): at for at in times}
        for at in set(times[KEPT:]) - set(list(first_of_day.values())[:KEPT]):
            self._path(at).unlink(missing_ok=True)

    def forget(self) -> None:
        for at in self.times():
            self._path(at).unlink(missing_ok=True)
        sync_folder(self._folder)

    def _path(self, at: int) -> Path:
        return self._folder / f"{at}.txt"
