"""The owner's lists: a text file each, in the data folder, which are offered as packs."""

import re
import zlib
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from display.server.saving.files import cause_of, write_whole
from engine.errors import RefusedError
from engine.language.text import t
from engine.rules.house import LONGEST_NAME
from engine.words.problem import ProblemError
from engine.words.puzzle import Puzzle, tidy
from puzzles.rows import ListRow

MOST_PUZZLES = 2000

# What some system forbids in a file's name. Windows also reserves the names of its devices.
_UNSAFE = re.compile(
    r'[<>:"/\\|?*%]|^\.|^(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)).', re.IGNORECASE
)


@dataclass(frozen=True)
class PuzzleList:
    rows: tuple[ListRow, ...]
    """As they were typed, with those that cannot be played."""
    puzzles: tuple[Puzzle, ...]
    version: int
    """Changes with the contents, so that an edit can say what it was aimed at."""


class Lists:
    """Raises `RefusedError`, the reader's `ProblemError`, or `OSError`."""

    def __init__(self, folder: Path, other_packs: Collection[str]) -> None:
        self._folder = folder / "lists"
        self._other_packs = {name.casefold() for name in other_packs}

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
        """A pack from the command line, or one bundled later, keeps the name that it shares."""
        return f"{name} *" if name.casefold() in self._other_packs else name

    def data(self, name: str) -> bytes:
        return self._existing(name).read_bytes()

    def read(self, name: str) -> PuzzleList:
        return _parsed(self.data(name))

    def create(self, name: str, rows: Sequence[ListRow] = ()) -> str:
        """Gives the name as it is kept."""
        name = self._checked(name)
        _write(self._path(name), rows)
        return name

    def write(self, name: str, rows: Sequence[ListRow]) -> None:
        _write(self._existing(name), rows)

    def rename(self, name: str, new_name: str) -> str:
        new_name = self._checked(new_name, replacing=name)
        self._existing(name).rename(self._path(new_name))
        return new_name

    def delete(self, name: str) -> None:
        self._existing(name).unlink()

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

    def _path(self, name: str) -> Path:
        stem = _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", name)
        return self._folder / f"{stem}.txt"

    def _files(self) -> dict[str, Path]:
        return {tidy(unquote(path.stem)): path for path in self._folder.glob("[!.]*.txt")}


def _write(path: Path, rows: Sequence[ListRow]) -> None:
    from puzzles.own_format import write_list

    if len(rows) > MOST_PUZZLES:
        raise RefusedError("too_large", t("owner.too_many_puzzles", most=MOST_PUZZLES))
    write_whole(path, write_list(rows).encode())


@lru_cache(maxsize=16)
def _parsed(data: bytes) -> PuzzleList:
    from puzzles.files import read_stored  # A board with no lists starts without the reader.

    read = read_stored(data)
    return PuzzleList(read.rows, read.puzzles, zlib.crc32(data))
