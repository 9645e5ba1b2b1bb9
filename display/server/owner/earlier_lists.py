"""Each list as it was before it was changed or deleted, so that the owner can have it back."""

import shutil
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path

from display.server.saving.files import remove_drafts, sync_folder, write_whole

KEPT = 20
"""So many of the latest copies are kept, and the first of each of so many days."""


class EarlierLists:
    """A folder for each list, named by the stem of its file. A copy is named by its time in ms."""

    def __init__(self, folder: Path, clock: Callable[[], float] = time.time) -> None:
        self._folder, self._clock = folder / "earlier-lists", clock

    def stems(self) -> list[str]:
        return [path.name for path in self._folder.glob("*") if self.times(path.name)]

    def times(self, stem: str) -> list[int]:
        """Latest first."""
        copies = (self._folder / stem).glob("*.txt")
        return sorted((int(path.stem) for path in copies if path.stem.isdecimal()), reverse=True)

    def read(self, stem: str, at: int) -> bytes:
        return self._path(stem, at).read_bytes()

    def keep(self, stem: str, data: bytes) -> None:
        times = self.times(stem)
        now = max([int(self._clock() * 1000), *(at + 1 for at in times)])
        write_whole(self._path(stem, now), data)
        times.insert(0, now)
        first_of_day = {date.fromtimestamp(at / 1000): at for at in times}
        for at in set(times[KEPT:]) - set(list(first_of_day.values())[:KEPT]):
            self._path(stem, at).unlink(missing_ok=True)

    def rename(self, stem: str, new_stem: str) -> None:
        """They join the copies of any deleted list that had the new name."""
        old, new = self._folder / stem, self._folder / new_stem
        if not old.exists():
            return
        if not new.exists() or new.samefile(old):
            old.rename(new)
        else:
            for at in self.times(stem):
                self._path(stem, at).replace(self._path(new_stem, at))
            self.forget(stem)
        sync_folder(self._folder)

    def forget(self, stem: str) -> None:
        shutil.rmtree(self._folder / stem)
        sync_folder(self._folder)

    def remove_drafts(self) -> None:
        for folder in self._folder.glob("*"):
            remove_drafts(folder)

    def _path(self, stem: str, at: int) -> Path:
        return self._folder / stem / f"{at}.txt"
