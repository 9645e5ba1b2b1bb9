"""Tells the command line how a file was read, or asks how it should be."""

from collections.abc import Iterator
from itertools import zip_longest

from engine.errors import SetupError
from engine.words.problem import in_english
from engine.words.puzzle import tidy, upper
from puzzles.files import FileReading, SheetReading
from puzzles.grid import NAMED_SEPARATORS
from puzzles.plan import ANSWERS, ANY_SHEET, Mark, SheetPlan, option_for

_ROWS_SHOWN, _COLUMNS_SHOWN, _WIDEST_CELL, _LINES_NAMED = 6, 12, 24, 5
_MOST_OFFERED = 3
_MARKS = {
    Mark.HEADER: "header or title",
    Mark.HEADING: "heading",
    Mark.COMMENT: "comment",
    Mark.JOIN: "joined to the row above",
}


class DoubtError(SetupError):
    """One line that offers a `--columns` for each fair reading, and an `excerpt` to choose by."""

    excerpt = ""


def question_about(read: FileReading, columns: str) -> DoubtError:
    """The letters come first, and each reading keeps the `columns` that were given."""
    assert read.doubt
    doubt, given, table = in_english(read.doubt), [columns] if columns else [], list[str]()
    if read.asks_spelling:
        advice = f"{doubt}; save it as UTF-8"
        gives = {",".join([*given, f"encoding-{name}"]): words for name, words in read.spellings}
    else:
        doubts = {at: sheet for at, sheet in enumerate(read.sheets, 1) if sheet.doubt}
        number, sheet = next(iter(doubts.items()))
        others = {at: other.plan for at, other in doubts.items()} if read.sheets[1:] else {}
        given = [f"encoding-{read.kind}"] if read.spellings else []
        advice, table, gives = f"{_where(sheet)}{doubt}; add a header", [*_table(sheet), ""], {}
        for plan in sheet.judge.verdict.plans:
            option = option_for(others | {number if others else ANY_SHEET: plan})
            gives[",".join([option, *given])] = _example(sheet, plan)
    choices = " or ".join(f"--columns={option}" for option in list(gives)[:_MOST_OFFERED])
    error, width = DoubtError(f"{advice}, or use {choices}"), max(map(len, gives))
    readings = (f"  {option:{width}}  {example}" for option, example in gives.items())
    error.excerpt = "\n".join([*table, "The readings, likeliest first:", *readings, ""])
    return error


def skipped_in(read: FileReading) -> Iterator[tuple[int, str]]:
    """The line and the reason of each row that cannot be played."""
    if not read.sheets:
        yield from ((row.line, in_english(row.problem)) for row in read.rows if row.problem)
    for each in read.sheets:
        sheet = each.judge.sheet
        where = f" (sheet {sheet.name!r})" if sheet.name else ""
        for row in each.followed.rows:
            if row.problem:
                yield sheet.line_of(row.line - 1), in_english(row.problem) + where


def notes_on(read: FileReading) -> Iterator[str]:
    yield read.kind
    for sheet in read.sheets:
        is_read = set(sheet.plan.roles) & set(ANSWERS)
        yield _where(sheet) + ("; ".join(_notes(sheet)) if is_read else "left out")


def _notes(sheet: SheetReading) -> Iterator[str]:
    grid, roles = sheet.grid, ", ".join(sheet.plan.roles)
    if grid.is_whole:
        yield f"lines in the order {roles}" if sheet.plan.roles[1:] else "one phrase a line"
    else:
        split = grid.split if grid.split in NAMED_SEPARATORS else repr(grid.split)
        yield f"columns {roles}" + (f", split at {split}" if grid.split else "")
    for mark, name in () if grid.sheet.has_keys else _MARKS.items():
        lines = [at + 1 for at in grid.rows_marked(mark)]
        more = f" and {len(lines) - _LINES_NAMED:,} more" if lines[_LINES_NAMED:] else ""
        if lines:
            listed = ", ".join(map(str, lines[:_LINES_NAMED]))
            yield f"{name} on {'lines' if lines[1:] else 'line'} {listed}{more}"
    yield from (f"{_short(text)!r} left out" for text in grid.sheet.left_out)


def _where(sheet: SheetReading) -> str:
    name = sheet.judge.sheet.name
    return f"sheet {name!r}: " if name else ""


def _short(text: str) -> str:
    text = tidy(text)
    return text if len(text) <= _WIDEST_CELL else f"{text[: _WIDEST_CELL - 3]}..."


def _table(sheet: SheetReading) -> Iterator[str]:
    rows = [(at, row) for at, row in enumerate(sheet.grid.rows[:1000], 1) if row]
    cells = [[str(at), *map(_short, row[:_COLUMNS_SHOWN])] for at, row in rows[:_ROWS_SHOWN]]
    numbers = ["row", *map(str, range(1, max(map(len, cells), default=1)))]
    columns = list(zip_longest(numbers, *cells, fillvalue=""))
    widths = [max(map(len, column)) for column in columns]
    for row in zip(*columns, strict=True):
        yield "  " + " | ".join(map(str.ljust, row, widths)).rstrip()


def _example(sheet: SheetReading, plan: SheetPlan) -> str:
    shown = []
    for row in sheet.first_rows(plan)[:2]:
        hint = row.category or row.clue
        shown.append(_short(upper(row.phrase)) + (f" ({_short(hint)})" if hint else ""))
    return ", ".join([*shown, "..."])
