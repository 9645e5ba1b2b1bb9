"""A sheet of a file, and splitting its lines into cells."""

import csv
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from engine.language.text import Text, t
from engine.words.problem import ProblemError
from puzzles.plan import Mark

T = TypeVar("T")

WHOLE = "none"
"""The separator that leaves each line whole."""
_CELL = "\x1f"
_DELIMITERS = {"tab": "\t", "pipe": "|", "semicolon": ";", "comma": ",", WHOLE: _CELL}
# `csv` splits at one character, so each of these is first replaced by one.
_PATTERNS = {
    "gaps": r"(?<=\S)(?:[ \t]{2,}+|\t|(?<!\.) ?\.{4,}+ ?)(?=\S)",
    "list": r": |, ",
    "dash": r"(?<=\S) +[-–—]{1,2} *(?=\D)|(?<=[^\s-])(?: *[-–—]{1,2} +|[–—](?=\D))",
    "colon": r"(?:(?<=\D):++|(?<=\d):++(?!\d\d\b(?![-/])))(?!//)(?= *\S)",
    "question": r"(?<=\?) +(?=\w[^?]*$)",
    "brackets": r"(?<=\S) *[\[(](?=[^\W\d][^][()]*[])]$)|(?<=[^\W\d])[])]:? +(?=[^][()]+$)"
    r"|(?<=\w) (?=/[^/ ][^/]*/$)",  # Slashes enclose a pronunciation.
    "capitals": r"(?<=[A-Z]{2}) (?=(?:[AI] |[A-Z])?[a-z])",
    "numbers": r"^\s*(?:#?\d{1,4}|[A-Za-z]\.) +(?=\w)",
}
NAMED_SEPARATORS = (*_DELIMITERS, *_PATTERNS)
_OUTER = {"pipe": re.compile(r"^\s*\|(.*)\|\s*$"), "brackets": re.compile(r"^[\[(]?(.*?)[])]?$")}
_OPEN_QUOTE = re.compile(r' *"[^"]*')
_MOST_LINES_IN_A_ROW = 50
_SAMPLE_SIZE = 200
MOST_COLUMNS = 50

is_divider = re.compile(r"\s*(?:[-=_*~#+|:.—–─═━][-=_*~#+|:.—–─═━\s]++|[-=*%]\s*|```\w*)").fullmatch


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


def sheet_of_records(records: list[dict[str, str]], line_of: Callable[[int], int]) -> Worksheet:
    """A table whose header is the records' keys. `line_of` takes a record's index."""
    keys = list({key: None for record in records for key in record})
    spelling = {key.casefold(): key for key in reversed(keys)}
    if len(spelling) < len(keys):
        records = [{spelling[k.casefold()]: v for k, v in record.items()} for record in records]
    keys = [key for key in keys if spelling[key.casefold()] == key][:MOST_COLUMNS] or [""]
    cells = [keys, *([record.get(key, "") for key in keys] for record in records)]
    lines = [row[0] for row in cells]
    return Worksheet(lines, cells, has_keys=True, line_of=lambda at: line_of(at - 1) if at else 1)


@dataclass
class CellGrid:
    sheet: Worksheet
    split: str | None
    """None if the sheet came with its cells."""
    rows: list[list[str]]
    """One for each of the sheet's lines. A blank line has no cells."""
    flaws: dict[int, Text]
    marks: dict[int, Mark] = field(default_factory=dict)
    """A row with none is a puzzle."""
    header: int | None = None
    """The row that names the columns."""
    has_brackets: bool = False
    """Whether it has headings such as [Things], as the game's own format 1 does."""

    @property
    def is_whole(self) -> bool:
        return self.split == WHOLE

    @property
    def splits_at_punctuation(self) -> bool:
        """Whether the separator could as well be part of a phrase."""
        return self.split not in (None, "tab", "pipe")

    @property
    def labels(self) -> list[str]:
        return [] if self.header is None else self.rows[self.header]

    @cached_property
    def body(self) -> list[int]:
        """The rows that are left to be puzzles."""
        return [at for at, row in enumerate(self.rows) if row and at not in self.marks]

    @cached_property
    def width(self) -> int:
        """The header's, or else that of the narrower rows, since commas in phrases add cells."""
        widths = sorted(len(row) for row in self.sampled() if row[1:]) or [1]
        if self.splits_at_punctuation:
            return len(self.labels) or widths[len(widths) // 4]
        return max(len(self.labels), widths[len(widths) // 2 if self.split else -1])

    def text(self, at: int) -> str:
        """A row's only cell, or else its line."""
        cells = [cell for cell in self.rows[at] if cell.strip()]
        return cells[0] if len(cells) == 1 else self.sheet.lines[at]

    def sampled(self) -> list[list[str]]:
        return [self.rows[at] for at in sample(self.body)]

    def rows_marked(self, mark: Mark) -> list[int]:
        return sorted(at for at, its in self.marks.items() if its is mark)

    def marking(self, marks: Mapping[int, Mark]) -> "CellGrid":
        """A copy with these marks over its own. They are by row number, from 1, as in a plan."""
        given = {row - 1: mark for row, mark in marks.items() if any(self.rows[row - 1 : row])}
        both = self.marks | given
        kept: dict[int, Mark] = {at: mark for at, mark in both.items() if mark is not Mark.PUZZLE}
        return replace(self, rows=list(self.rows), flaws=dict(self.flaws), marks=kept)

    def blocks(self, most: int | None = None) -> list[list[int]]:
        """Runs of the first `most` rows of the body, with nothing but comments between them."""
        blocks: list[list[int]] = []
        for at in self.body[:most]:
            if not blocks or not all(map(self._is_remark, range(blocks[-1][-1] + 1, at))):
                blocks.append([])
            blocks[-1].append(at)
        return blocks

    def _is_remark(self, at: int) -> bool:
        return self.marks.get(at) is Mark.COMMENT and not is_divider(self.sheet.lines[at])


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
        is_open = lines[at].count('"') % 2 and _OPEN_QUOTE.fullmatch(grid.rows[at][-1])
        if is_open and not grid.is_whole:
            grid.flaws[at] = t("reader.open_quote")
        return
    if any(cell.lstrip().startswith('"') for cell in grid.rows[at]):
        grid.rows[at] = [cell.replace("\n", " ").replace(_CELL, " ") for cell in row]
        grid.rows[at + 1 : at + reader.line_num] = [[] for _ in range(reader.line_num - 1)]


def sample(items: Sequence[T]) -> Sequence[T]:
    """Enough to judge by, taken from all over, because archives come sorted."""
    return items[:: len(items) // _SAMPLE_SIZE | 1]


def share(test: Callable[[T], object], items: Sequence[T]) -> float:
    return sum(bool(test(item)) for item in items) / len(items) if items else 0.0


def filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)
