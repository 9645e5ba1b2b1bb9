"""The owner's lists: a text file each, in the data folder, which are offered as packs."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from display.server.owner.earlier_lists import EarlierLists
from display.server.saving.files import cause_of, remove_drafts, sync_folder, write_whole
from engine.errors import RefusedError
from engine.language.text import t
from engine.rules.house import LONGEST_NAME
from engine.words.problem import ProblemError
from engine.words.puzzle import Puzzle, tidy
from puzzles.rows import ListRow

if TYPE_CHECKING:
    from puzzles.files import StoredList

MOST_PUZZLES = 2000

# What some system forbids in a file's name. Windows also reserves the names of its devices.
_UNSAFE = re.compile(
    r'[<>:"/\\|?*%\x00-\x1f]|^\.|\.$|^(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)).',
    re.IGNORECASE,
)


class Lists:
    """Raises `RefusedError`, the reader's `ProblemError`, or `OSError`."""

    def __init__(self, folder: Path, other_packs: Collection[str]) -> None:
        self._folder = folder / "lists"
        self._other_packs = {name.casefold() for name in other_packs}
        self._earlier = EarlierLists(folder)

    def names(self) -> list[str]:
        return sorted(self._files(), key=str.casefold)

    def packs(self, tell: Callable[[str], None]) -> dict[str, tuple[Puzzle, ...]]:
        """Every list that can be played. `tell` hears of those that cannot be read."""
        packs = {}
        for name, path in sorted(self._files().items()):
            try:
                if puzzles := self.read(name).puzzles:
                    packs[self.pack_name(name)] = puzzles
            except (ProblemError, OSError) as error:
                tell(f"{path} is left out: {cause_of(error)}")
        return packs

    def pack_name(self, name: str) -> str:
        """A bundled pack keeps the name that it shares."""
        return f"{name} *" if name.casefold() in self._other_packs else name

    def data(self, name: str) -> bytes:
        return self._existing(name).read_bytes()

    def read(self, name: str) -> "StoredList":
        return _parsed(self.data(name))

    def create(self, name: str, rows: Sequence[ListRow] = ()) -> str:
        """Gives the name as it is kept."""
        name = self._checked(name)
        write_whole(self._path(name), _text(rows))
        return name

    def write(self, name: str, rows: Sequence[ListRow], comments: Sequence[str] = ()) -> None:
        """The `comments` follow the rows, before those that already end the file."""
        self._replace(name, _text(rows, (*comments, *self.read(name).closing)))

    def rename(self, name: str, new_name: str) -> str:
        new_name = self._checked(new_name, replacing=name)
        self._existing(name).rename(self._path(new_name))
        sync_folder(self._folder)
        self._earlier.rename(_stem(name), _stem(new_name))
        return new_name

    def delete(self, name: str) -> None:
        self._earlier.keep(_stem(name), self.data(name))
        self._existing(name).unlink()
        sync_folder(self._folder)

    def deleted_names(self) -> list[str]:
        names = {unquote(stem) for stem in self._earlier.stems()}
        in_use = {name.casefold() for name in self._files()}
        return sorted((name for name in names if name.casefold() not in in_use), key=str.casefold)

    def earlier_times(self, name: str) -> list[int]:
        """When each earlier copy was replaced, in milliseconds, latest first."""
        return self._earlier.times(_stem(name)) if name else []

    def read_earlier(self, name: str, at: int) -> "StoredList":
        return _parsed(self._earlier.read(_stem(name), at))

    def restore(self, name: str, at: int | None) -> None:
        """An earlier copy, or with None the latest. What it replaces is kept in its turn."""
        found = next((each for each in self.earlier_times(name) if at in (None, each)), None)
        if found is None:
            raise RefusedError("gone", t("owner.copy_gone"))
        data = self._earlier.read(_stem(name), found)
        if name in self._files():
            self._replace(name, data)
        else:
            write_whole(self._path(name), data)

    def forget(self, name: str) -> None:
        if self.earlier_times(name):
            self._earlier.forget(_stem(name))

    def remove_drafts(self) -> None:
        remove_drafts(self._folder)
        self._earlier.remove_drafts()

    def free_name(self, wanted: str) -> str:
        """The wanted name, cut to length, and numbered if a list or a pack has it."""
        wanted, taken, number = tidy(wanted), self._taken(), 1
        name = wanted[:LONGEST_NAME].strip()
        while name.casefold() in taken:
            number += 1
            name = f"{wanted[: LONGEST_NAME - len(str(number)) - 1].strip()} {number}"
        return name

    def _checked(self, name: str, replacing: str = "") -> str:
        name = tidy(name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise RefusedError("bad_name", t("owner.bad_name", most=LONGEST_NAME))
        if name.casefold() in self._taken() - {replacing.casefold()}:
            raise RefusedError("name_taken", t("owner.name_taken", name=name))
        return name

    def _taken(self) -> set[str]:
        return self._other_packs | {name.casefold() for name in self._files()}

    def _existing(self, name: str) -> Path:
        """A name from a request only chooses among the files that are there."""
        if path := self._files().get(name):
            return path
        raise RefusedError("gone", t("owner.list_gone"))

    def _replace(self, name: str, data: bytes) -> None:
        if data != (before := self.data(name)):
            self._earlier.keep(_stem(name), before)
            write_whole(self._existing(name), data)

    def _path(self, name: str) -> Path:
        return self._folder / f"{_stem(name)}.txt"

    def _files(self) -> dict[str, Path]:
        return {tidy(unquote(path.stem)): path for path in self._folder.glob("[!.]*.txt")}


def _stem(name: str) -> str:
    return _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", name)


def _text(rows: Sequence[ListRow], closing: Sequence[str] = ()) -> bytes:
    from puzzles.own_format import write_list

    if len(rows) > MOST_PUZZLES:
        raise RefusedError("too_large", t("owner.too_many_puzzles", most=MOST_PUZZLES))
    return write_list(rows, closing).encode()


@lru_cache(maxsize=16)
def _parsed(data: bytes) -> "StoredList":
    from puzzles.files import read_stored  # A board with no lists starts without the reader.

    return read_stored(data)
