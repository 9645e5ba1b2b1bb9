"""What the import grid shows of a file: a page of its cells, and what a reading makes of them."""

from dataclasses import dataclass, replace

from engine.language.text import Text
from puzzles.files import SheetReading, read_file
from puzzles.follow import LEFT_OUT, groups_of
from puzzles.formats.encoding import Spelling
from puzzles.plan import CellRole, Mark, SheetPlan, plans_in
from puzzles.rows import ListRow

PAGE = 25
_MOST_COLUMNS = 30
_LONGEST_CELL = 80


@dataclass(frozen=True)
class GridRow:
    number: int
    cells: list[str]
    """Where several lines make a puzzle, each line is in the column of its place among them."""
    mark: Mark
    problem: Text | None


@dataclass(frozen=True)
class GridPage:
    sheet: int
    """Its place among the file's sheets, from 0."""
    start: int
    total: int
    width: int
    rows: list[GridRow]
    next_problem: int | None
    """Where the first page after this one that has a skipped row starts."""
    choices: list[tuple[SheetPlan, list[ListRow]]]
    """Each fair reading, with its first rows."""
    first_rows: list[ListRow]


@dataclass(frozen=True)
class SheetSummary:
    name: str | None
    plan: SheetPlan
    """Its separator is spelt out, unless the sheet came with its cells."""
    doubt: Text | None
    """The judge's, whatever plan was given."""


@dataclass(frozen=True)
class Preview:
    rows: list[ListRow]
    total: int
    """More than there are `rows`, if the list is too long."""
    closing: tuple[str, ...]
    language: str
    in_other_scripts: int
    """How many puzzles the language's keys cannot turn."""
    unused: list[str]
    doubt: Text | None
    sheets: list[SheetSummary]
    grid: GridPage | None
    """The game's own format has none."""
    spellings: list[Spelling]


@dataclass(frozen=True)
class PreviewOrder:
    data: bytes
    name: str = ""
    columns: str | None = None
    language: str | None = None
    """Outranks the file's own."""
    usual_language: str = "en"
    sheet: int | None = None
    """With None, the first that is in doubt, or else the first that has puzzles."""
    start: int = 0
    most_rows: int = 2000
    encoding: str | None = None

    def preview(self) -> Preview:
        plans = plans_in(self.columns) if self.columns else {}
        read = read_file(
            self.data,
            self.name,
            plans,
            encoding=self.encoding,
            language=self.language,
            usual_language=self.usual_language,
            keeps_all=True,
        )
        wanted = [row for row in read.rows if row.problem != LEFT_OUT]
        rows = [
            row._replace(language=self.language or row.language) for row in wanted[: self.most_rows]
        ]
        language = self.language or (rows[0].language if rows else None) or read.language
        languages = {row.language for row in read.rows} | {language}
        sheets = [
            SheetSummary(s.judge.sheet.name, _spelt_out(s, s.plan), s.judge.verdict.doubt)
            for s in read.sheets
        ]
        places = [at for at in range(len(sheets)) if self.sheet in (None, at)]
        shown = max(places, key=lambda at: _interest(read.sheets[at]), default=None)
        misfits = sum(puzzle.language not in languages for puzzle in read.puzzles)
        grid = None if shown is None else _page(read.sheets[shown], shown, self.start)
        return Preview(
            rows,
            len(wanted),
            read.closing,
            language,
            misfits,
            read.unused,
            read.doubt,
            sheets,
            grid,
            read.spellings,
        )


def _interest(sheet: SheetReading) -> tuple[bool, bool]:
    return bool(sheet.doubt), bool(sheet.followed.rows)


def _spelt_out(sheet: SheetReading, plan: SheetPlan) -> SheetPlan:
    has_cells = sheet.judge.sheet.cells is not None
    return replace(plan, split=None if has_cells else sheet.judge.split_for(plan))


def _page(sheet: SheetReading, place: int, start: int) -> GridPage:
    grid, size = sheet.grid, len(sheet.plan.roles)
    filled = [at for at, row in enumerate(grid.rows) if row]
    start = max(0, min(start, len(filled) - 1)) // PAGE * PAGE
    skipped = (row for row in sheet.followed.rows if row.problem not in (None, LEFT_OUT))
    problems = {row.line - 1: row.problem for row in skipped}
    indents = {at: indent for group in groups_of(grid, size) for indent, at in enumerate(group)}
    rows = []
    for at in filled[start : start + PAGE]:
        cells = [""] * indents.get(at, 0) + [cell.strip()[:_LONGEST_CELL] for cell in grid.rows[at]]
        mark = grid.marks.get(at, Mark.PUZZLE)
        rows.append(GridRow(at + 1, cells[:_MOST_COLUMNS], mark, problems.get(at)))
    later = next((n for n in range(start + PAGE, len(filled)) if filled[n] in problems), None)
    is_ragged = CellRole.PHRASES in sheet.plan.roles
    width = min(max(size, *map(len, grid.rows) if is_ragged else [], grid.width), _MOST_COLUMNS)
    choices = [(_spelt_out(sheet, plan), sheet.first_rows(plan)) for plan in _fair_plans(sheet)]
    first = sheet.first_rows(sheet.plan)
    return GridPage(place, start, len(filled), width, rows, later, choices, first)


def _fair_plans(sheet: SheetReading) -> list[SheetPlan]:
    """Where only one is fair, a host may still want the phrase and its clue the other way round."""
    plans = sheet.judge.verdict.plans
    roles = plans[0].roles
    other = next((role for role in (CellRole.CLUE, CellRole.CATEGORY) if role in roles), None)
    if len(plans) > 1 or not other or CellRole.OPTION in roles:
        return plans
    swap = {CellRole.PHRASE: other, other: CellRole.PHRASE}
    return [*plans, replace(plans[0], roles=tuple(swap.get(role, role) for role in roles))]
