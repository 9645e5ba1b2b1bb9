"""A sheet of a file, and splitting its lines into cells."""

import csv
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from engine.language.text import Text, t
from engine.words.problem import ProblemError

T = TypeVar("T")

WHOLE = "none"
"""The separator that leaves each line whole."""
_CELL = "\x1f"
_DELIMITERS = {"tab": "\t", "pipe": "|", "semicolon": ";", "comma": ",", WHOLE: _CELL}
# `csv` splits at one character, so each of these is first replaced by one.
_PATTERNS = {
    "gaps": r"(?<=\S)(?:[ \t]{2,}+|\t)(?=\S)",
    "list": r": |, ",
    "dash": r"(?<=\S) +[-–—]{1,2} +",
    "colon": r"(?:(?<=\D):++|(?<=\d):++(?!\d\d\b(?![-/])))(?!//)(?= *\S)",
    "question": r"(?<=\?) +(?=\w[^?]*$)",
    "brackets": r"(?<=\S) *[\[(](?=[^\W\d][^][()]*[])]$)|(?<=[^\W\d])[])]:? +(?=[^][()]+$)",
    "capitals": r"(?<=[A-Z]{2}) (?=(?:[AI] |[A-Z])?[a-z])",
}
SEPARATORS = (
    "tab", "gaps", "pipe", "semicolon", "dash", "comma", "colon", "question", "brackets",
    "capitals",
)  # fmt: skip
"""Those that are tried unasked, likeliest first."""
NAMED_SEPARATORS = (WHOLE, *SEPARATORS, "list")
_OUTER = {"pipe": re.compile(r"^\s*\|(.*)\|\s*$"), "brackets": re.compile(r"^[\[(]?(.*?)[])]?$")}
_OPEN_QUOTE = re.compile(r' *"[^"]*')
_MOST_LINES_IN_A_ROW = 50
_SAMPLE_SIZE = 200


@dataclass
class Worksheet:
    """A text file, one sheet of a workbook, or the records of a JSON file. Rows count from 0."""

    lines: list[str]
    """Blank ones too. Where there are `cells`, these only show how each row starts."""
    cells: list[list[str]] | None = None
    """Set if the file itself has columns."""
    name: str | None = None
    language: str | None = None
    has_keys: bool = False
    """Whether the first row is made of the records' keys, and every other row is a record."""
    flaws: dict[int, Text] = field(default_factory=dict)
    """Rows that cannot be played, however they are read."""
    hidden: list[int] = field(default_factory=list)
    """Rows that a workbook hides, which are blank here."""
    doubt: Text | None = None
    left_out: list[str] = field(default_factory=list)
    """What is in no record: a title, or a key that holds no puzzles."""
    line_of: Callable[[int], int] = (1).__add__
    """A row's line in the file."""


@dataclass
class CellGrid:
    sheet: Worksheet
    split: str | None
    """None if the sheet came with its cells."""
    rows: list[list[str]]
    """One for each of the sheet's lines. A blank line has no cells."""
    flaws: dict[int, Text]

    @property
    def is_whole(self) -> bool:
        return self.split == WHOLE

    @property
    def splits_at_punctuation(self) -> bool:
        """Whether the separator could as well be part of a phrase."""
        return self.split not in (None, "tab", "pipe")

    def text(self, at: int) -> str:
        """A row's only cell, or else its line."""
        filled = [cell for cell in self.rows[at] if cell.strip()]
        return filled[0] if len(filled) == 1 else self.sheet.lines[at]


def split(sheet: Worksheet, separator: str) -> CellGrid:
    """`separator` is one of `NAMED_SEPARATORS`, or else a mark of the host's own."""
    if sheet.cells is not None:
        return CellGrid(sheet, None, list(sheet.cells), dict(sheet.flaws))
    lines, delimiter = sheet.lines, _DELIMITERS.get(separator, _CELL)
    if separator not in _DELIMITERS:
        pattern = re.compile(_PATTERNS.get(separator) or re.escape(separator))
        lines = [pattern.sub(_CELL, line) for line in lines]
    if outer := _OUTER.get(separator):
        lines = [found[1] if (found := outer.match(line)) else line for line in lines]
    try:
        rows = list(csv.reader(lines, delimiter=delimiter, quoting=csv.QUOTE_NONE))
    except csv.Error:
        raise ProblemError(t("reader.not_text")) from None  # A cell of over 128 kB.
    grid = CellGrid(sheet, separator, rows, dict(sheet.flaws))
    for at in [at for at, line in enumerate(lines) if '"' in line]:
        if rows[at]:
            _unquote(grid, lines, at, delimiter)
    return grid


def _unquote(grid: CellGrid, lines: list[str], at: int, delimiter: str) -> None:
    """Quotes that are not as `csv` writes them are the author's own, and stay in the text."""
    following = map(lines.__getitem__, range(at, min(at + _MOST_LINES_IN_A_ROW, len(lines))))
    reader = csv.reader(
        (f"{line}\n" for line in following), delimiter=delimiter, strict=True, skipinitialspace=True
    )
    try:
        row = next(reader)
    except csv.Error:
        if (
            not grid.is_whole
            and lines[at].count('"') % 2
            and _OPEN_QUOTE.fullmatch(grid.rows[at][-1])
        ):
            grid.flaws[at] = t("reader.open_quote")
        return
    if reader.line_num > 1 or len(row) != len(grid.rows[at]) or any(map(_is_quoted, grid.rows[at])):
        grid.rows[at] = [cell.replace("\n", " ").replace(_CELL, " ") for cell in row]
        grid.rows[at + 1 : at + reader.line_num] = [[] for _ in range(reader.line_num - 1)]


def _is_quoted(cell: str) -> bool:
    return cell.lstrip().startswith('"')


def sample(items: Sequence[T]) -> Sequence[T]:
    """Enough to judge by, taken from all over, because archives come sorted."""
    return items[:: len(items) // _SAMPLE_SIZE | 1]


def share(test: Callable[[T], object], items: Sequence[T]) -> float:
    return sum(bool(test(item)) for item in items) / len(items) if items else 0.0


def filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)
