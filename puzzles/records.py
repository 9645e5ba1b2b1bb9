"""What the steps of reading hand to each other."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from engine.errors import SetupError

T = TypeVar("T")

MOST_BYTES = 20 * 1024 * 1024
_SAMPLE_SIZE = 1000


class AmbiguousError(SetupError):
    """There are two fair ways to read a file. The message says how to settle it."""


class Line(NamedTuple):
    """A line that is not blank. Its `text` keeps any indent."""

    number: int
    text: str
    after_blank: bool = False


class Row(NamedTuple):
    """A table's row, without the empty cells at its end."""

    line: int
    cells: Sequence[str]

    def cell(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.cells) else self.cells[column].strip()


class Entry(NamedTuple):
    """A phrase and its category as the file spells them."""

    line: int
    phrase: str
    category: str | None = None
    sheet: str | None = None


class Fault(NamedTuple):
    line: int
    reason: str
    sheet: str | None = None


@dataclass
class Findings:
    """What one file holds, with `notes` that tell a person how it was read."""

    notes: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    language: str | None = None

    def add(self, other: "Findings") -> None:
        self.notes += [note for note in other.notes if note not in self.notes]
        self.entries += other.entries
        self.faults += other.faults
        self.language = self.language or other.language


class Columns(NamedTuple):
    """Where the phrase and the category are, in rows of `width` cells."""

    phrase: int
    category: int | None
    width: int

    @classmethod
    def parse(cls, option: str) -> "Columns":
        names = [name.strip().lower() for name in option.split(",")]
        named = sorted(name for name in names if name != "-")
        if named not in (["phrase"], ["category", "phrase"]):
            raise SetupError(
                f"--columns {option!r} must name phrase once, category at most once and - for "
                "any other column, as in category,phrase or phrase,-,category"
            )
        category = names.index("category") if "category" in names else None
        return cls(names.index("phrase"), category, len(names))


def sample(items: Sequence[T]) -> Sequence[T]:
    """Enough to judge by, taken from all over, because archives come sorted."""
    return items[:: len(items) // _SAMPLE_SIZE | 1]


def trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1].strip():
        cells.pop()
    return cells
