"""Reads rows of cells, whether from a text file, a sheet or JSON."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engine.errors import SetupError
from puzzles.records import Columns, Entry, Fault, Findings, Row, sample
from puzzles.shapes import marks, vocabulary
from puzzles.shapes.columns import (
    HEADER_WITHIN,
    guessed_columns,
    is_header,
    is_loose_header,
    named_columns,
)
from puzzles.shapes.evidence import share
from puzzles.shapes.vocabulary import is_data, is_usual_category


@dataclass(frozen=True)
class Table:
    rows: Sequence[Row]
    joiner: str | None = None
    """The separator, if phrases may hold it too and so be cut in pieces."""
    surely_paired: bool = True


def read_table(table: Table, given: Columns | None) -> Findings:
    """A header decides the columns; failing that, those `given`; failing that, the evidence."""
    rows = [row for row in table.rows if row.cells]
    for at, row in enumerate(rows[:HEADER_WITHIN]):
        if is_header(row.cells) and not _are_puzzles(rows[:at], row):
            body = [below for below in rows[at + 1 :] if below.cells != row.cells]
            columns = named_columns(
                row, sample([below for below in body if len(below.cells) > 1] or body)
            )
            headings = [above for above in rows[:at] if above.cells[0].startswith("##")]
            return _read(
                [*headings[-1:], *body], columns, table.joiner, f"by the header on line {row.line}"
            )
    wide = [row for row in sample(rows) if len(row.cells) > 1] or rows
    if given:
        columns = given._replace(width=max(given.width, _width(wide) if table.surely_paired else 0))
        how = "as --columns says"
    elif _has_a_category_a_column(wide):
        return _read_down_columns(rows[rows.index(wide[0]) :])
    else:
        width = _width(wide, fewest=not table.surely_paired)
        whole = [row for row in wide if len(row.cells) <= width or not table.joiner]
        columns = guessed_columns(whole, width, surely_paired=table.surely_paired)
        how = "judging by what they hold"
    return _read(_below_titles(rows, columns), columns, table.joiner, how)


def _are_puzzles(above: Sequence[Row], header: Row) -> bool:
    """Whether the rows above a would-be header have categories, which titles do not."""
    return len(above) > 1 and any(
        share(is_usual_category, [row.cell(column) for row in above if len(row.cells) > 1]) > 0.5
        for column in range(len(header.cells))
    )


def _width(rows: Sequence[Row], *, fewest: bool = False) -> int:
    """How many cells a whole row has. Where commas may be prose, the shorter rows show it best."""
    widths = sorted(len(row.cells) for row in rows) or [1]
    return widths[len(widths) // 5] if fewest else Counter(widths).most_common(1)[0][0]


def _below_titles(rows: Sequence[Row], columns: Columns) -> Sequence[Row]:
    capitals = share(str.isupper, [row.cell(columns.phrase) for row in sample(rows)]) > 0.6
    for at, row in enumerate(rows[:HEADER_WITHIN]):
        text = " ".join(row.cells).strip()
        if vocabulary.is_count(text):
            continue
        if len(row.cells) > 1 or columns.width == 1:
            return rows[at + is_loose_header(row, columns) :]
        if marks.heading(text) or is_usual_category(text):
            return rows[at:]
        if (
            columns.phrase == 0
            and capitals
            and text.isupper()
            and not vocabulary.could_be_title(text)
        ):
            return rows[at:]
    return rows


def _read(rows: Sequence[Row], columns: Columns, joiner: str | None, how: str) -> Findings:
    where = "no category" if columns.category is None else f"category in {columns.category + 1}"
    found = Findings([f"phrase in column {columns.phrase + 1} and {where}, {how}"])
    carries_down = _is_written_once(rows, columns.category)
    section = None
    for row in rows:
        if len(row.cells) == 1 and (name := marks.heading(row.cells[0])):
            section = None if columns.category is not None and not carries_down else name
            continue
        if joiner and len(row.cells) > columns.width:
            try:
                row = _rejoined(row, columns, joiner)
            except SetupError as error:
                found.faults.append(Fault(row.line, str(error)))
                continue
        phrase, category = row.cell(columns.phrase), row.cell(columns.category)
        if carries_down:
            section = category or section
        if phrase:
            found.entries.append(Entry(row.line, phrase, category or section))
        elif not all(map(is_data, row.cells)) and not (carries_down and category):
            found.faults.append(Fault(row.line, f"column {columns.phrase + 1} has no phrase"))
    return found


def _is_written_once(rows: Sequence[Row], column: int | None) -> bool:
    """Whether each category stands only at the top of its group, as merged cells leave it."""
    written = [text for row in rows if (text := row.cell(column))]
    return (
        column is not None
        and 1 < len(written) == len(set(written)) <= 0.6 * len(rows)
        and bool(rows[0].cell(column))
    )


def _rejoined(row: Row, columns: Columns, joiner: str) -> Row:
    """Mend a phrase that was cut at its own commas."""
    cells = row.cells
    end = columns.phrase + 1 + len(cells) - columns.width
    first, *rest = cells[columns.phrase : end]
    # A comma in a phrase comes before a space, within a number, or between words in one case.
    if all(
        piece.startswith(" ")
        or (re.match(r"\d{2,3}\b(?![-/.])", piece) and before[-1:].isdigit())
        or (not is_data(piece) and piece.isupper() == first.isupper())
        for before, piece in zip([first, *rest], rest, strict=False)
    ):
        phrase = joiner.join([first, *rest])
        return Row(row.line, [*cells[: columns.phrase], phrase, *cells[end:]])
    if all(map(is_data, cells[columns.width :])):
        return row
    raise SetupError(
        f"the row has {len(cells)} cells where others have {columns.width}; "
        f"put quotes round a phrase that holds {joiner!r}"
    )


def _has_a_category_a_column(rows: Sequence[Row]) -> bool:
    if len(rows) < 2:
        return False
    names = [name for cell in rows[0].cells if (name := cell.strip())]
    below = [cell.strip() for row in rows[1:] for cell in row.cells if cell.strip()]
    return (
        share(is_usual_category, names) > 0.6
        and len(names) > 1
        and not any(map(vocabulary.names_other_column, names))
        and share(is_usual_category, below) < 0.1
        and len(set(below)) > 0.9 * len(below)
    )


def _read_down_columns(rows: Sequence[Row]) -> Findings:
    top = rows[0]
    entries = [
        Entry(row.line, cell, top.cell(column))
        for row in rows[1:]
        for column, cell in enumerate(row.cells)
        if cell.strip()
    ]
    return Findings([f"a column for each category, named on line {top.line}"], entries)
