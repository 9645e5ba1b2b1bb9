"""What the steps of reading hand to each other."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from engine.language.text import Text, t
from engine.words.problem import ProblemError
from puzzles.rows import ListRow

T = TypeVar("T")

MOST_BYTES = 20 * 1024 * 1024
SHOWN = 3
"""How many rows are kept to show a host what a reading means."""
LAYOUTS = {
    "phrase": "each line is one phrase",
    "headings": "the first line of each group is its heading",
    "blocks": "each block of lines is one phrase",
}
"""What `--columns` may say of a file that has no columns."""
_SAMPLE_SIZE = 1000


class AmbiguousError(ProblemError):
    """There are several fair ways to read a file. Each of the `choices` is a `--columns`."""

    def __init__(self, question: Text, choices: Sequence[str], edit: str = "") -> None:
        super().__init__(question)
        self.choices = list(choices)
        self.edit = edit
        """A change to the file that would settle it too."""

    def __str__(self) -> str:
        options = " or ".join(
            f"--columns={choice}" + (f" if {LAYOUTS[choice]}" if choice in LAYOUTS else "")
            for choice in self.choices
        )
        return f"{super().__str__()}; {self.edit and f'{self.edit}, or '}use {options}"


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

    def entry(self, columns: "Columns") -> "Entry":
        category, clue = self.cell(columns.category), self.cell(columns.clue)
        return Entry(self.line, self.cell(columns.phrase), category or None, clue or None)


Entry = ListRow


class Columns(NamedTuple):
    """Where the phrase, the category and the clue are, in rows of `width` cells."""

    phrase: int
    category: int | None
    width: int
    clue: int | None = None
    layout: str | None = None
    outranks_header: bool = False

    @classmethod
    def parse(cls, option: str) -> "Columns":
        names = [name.strip().lower() for name in option.split(",")]
        if len(names) == 1 and names[0] in LAYOUTS:
            return cls(0, None, 1, layout=names[0])
        places = {name: at for at, name in enumerate(names) if name != "-"}
        is_known = {"phrase"} <= places.keys() <= {"phrase", "category", "clue"}
        if not is_known or len(places) + names.count("-") < len(names):
            raise ProblemError(t("reader.bad_columns", option=repr(option)))
        clue = places.pop("clue", None)
        if "category" not in places:
            return cls(places["phrase"], clue, len(names))
        return cls(places["phrase"], places["category"], len(names), clue)

    @property
    def roles(self) -> tuple[str, ...]:
        names = {self.phrase: "phrase", self.category: "category", self.clue: "clue"}
        return tuple(names.get(column, "-") for column in range(self.width))


@dataclass
class Findings:
    """What one file holds, with `notes` that tell a person how it was read."""

    notes: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    language: str | None = None
    columns: Columns | None = None
    cells: list[Sequence[str]] = field(default_factory=list)
    """The first rows of those columns."""
    closing: tuple[str, ...] = ()
    is_exact: bool = False
    """Whether the text needs no cleaning."""

    def add(self, other: "Findings") -> None:
        self.notes += [note for note in other.notes if note not in self.notes]
        self.entries += other.entries
        self.language = self.language or other.language
        if not self.columns:
            self.columns, self.cells = other.columns, other.cells

    @property
    def has_categories(self) -> bool:
        return any(entry.category for entry in self.entries)


def swapped(roles: Sequence[str]) -> Sequence[str]:
    other = {"phrase": "category", "category": "phrase"} if "category" in roles else {}
    return [other.get(role, role) for role in roles]


def sample(items: Sequence[T]) -> Sequence[T]:
    """Enough to judge by, taken from all over, because archives come sorted."""
    return items[:: len(items) // _SAMPLE_SIZE | 1]  # An odd step meets both lines of a pair.


def trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1].strip():
        cells.pop()
    return cells
