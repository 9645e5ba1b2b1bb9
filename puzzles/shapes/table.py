"""Reads rows of cells, whether from a text file, a sheet or JSON."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from engine.language.text import t
from engine.words.problem import ProblemError
from puzzles.records import SHOWN, Columns, Entry, Findings, Row, sample
from puzzles.shapes import marks, vocabulary
from puzzles.shapes.columns import (
    HEADER_WITHIN,
    guessed_columns,
    is_header,
    is_vague_header,
    named_columns,
    names_only_the_category,
    stands_out,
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
            how = f"by the header on line {row.line}"
            if given and given.outranks_header:
                columns, how = given._replace(width=max(given.width, columns.width)), "as chosen"
            headings = [above for above in rows[:at] if above.cells[0].startswith("##")]
            return _read([*headings[-1:], *body], columns, table.joiner, how)
    wide = [row for row in sample(rows) if len(row.cells) > 1] or rows
    # A comma that a space follows, or a colon, may well be in most of the phrases.
    width = _width(wide, fewest=not table.surely_paired or table.joiner == ":")
    if given:
        columns = given._replace(width=max(given.width, width if table.surely_paired else 0))
        how = "as given"
    elif wide and (named := names_only_the_category(wide[0], wide[1:])):
        columns, how = named, f"by the header on line {wide[0].line}"
    elif _has_a_category_a_column(wide):
        return _read_down_columns(rows[rows.index(wide[0]) :])
    else:
        body = wide[1:] if wide[1:] and is_vague_header(wide[0].cells) else wide
        whole = [row for row in body if len(row.cells) <= width or not table.joiner]
        columns = guessed_columns(whole, width, surely_paired=table.surely_paired)
        how = "judging by what they hold"
    start = _title_rows(rows, columns)
    found = _read(rows[start:], columns, table.joiner, how)
    found.notes += [f"line {row.line} is a title or header" for row in rows[:start]]
    return found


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


def _title_rows(rows: Sequence[Row], columns: Columns) -> int:
    """How many rows come before the first puzzle of a table that has no proper header."""
    capitals = share(str.isupper, [row.cell(columns.phrase) for row in sample(rows)]) > 0.6
    for at, row in enumerate(rows[:HEADER_WITHIN]):
        text = " ".join(row.cells).strip()
        if vocabulary.is_count(text):
            continue
        if len(row.cells) > 1 or columns.width == 1:
            return at + (
                is_vague_header(row.cells) or stands_out(row, sample(rows[at + 1 :]), columns)
            )
        lacks_only_a_category = columns.phrase == 0 and capitals and text.isupper()
        if marks.heading(text) or is_usual_category(text):
            return at
        if lacks_only_a_category and not vocabulary.has_title_word(text):
            return at
    return 0


def _read(rows: Sequence[Row], columns: Columns, joiner: str | None, how: str) -> Findings:
    where = "no category" if columns.category is None else f"category in {columns.category + 1}"
    where += "" if columns.clue is None else f", clue in {columns.clue + 1}"
    found = Findings([f"phrase in column {columns.phrase + 1} and {where}, {how}"], columns=columns)
    whole = (row.cells[: columns.width] for row in rows if len(row.cells) > 1)
    found.cells = list(islice(whole, SHOWN))
    carries_down = _is_written_once(rows, columns.category)
    section = None
    for row in rows:
        if len(row.cells) == 1 and (name := marks.heading(row.cells[0])):
            section = None if columns.category is not None and not carries_down else name
            continue
        if len(row.cells) > columns.width:
            try:
                row = _rejoined(row, columns, joiner)
            except ProblemError as error:
                found.entries.append(row.entry(columns)._replace(problem=error.text))
                continue
        entry = row.entry(columns)
        if carries_down:
            section = entry.category or section
        if entry.phrase:
            found.entries.append(entry if entry.category else entry._replace(category=section))
        elif not all(map(is_data, row.cells)) and not (carries_down and entry.category):
            problem = t("reader.empty_cell", column=columns.phrase + 1)
            found.entries.append(entry._replace(problem=problem))
    return found


def _is_written_once(rows: Sequence[Row], column: int | None) -> bool:
    """Whether each category stands only at the top of its group, as merged cells leave it."""
    written = [text for row in rows if (text := row.cell(column))]
    return (
        column is not None
        and 1 < len(written) == len(set(written)) <= 0.6 * len(rows)
        and bool(rows[0].cell(column))
    )


def _rejoined(row: Row, columns: Columns, joiner: str | None) -> Row:
    """Mend a row with too many cells, whose phrase may have been cut at its own commas."""
    cells = row.cells
    end = columns.phrase + 1 + len(cells) - columns.width
    first, *rest = cells[columns.phrase : end]
    if not joiner and first == first.strip() and all(piece.startswith(" ") for piece in rest):
        # A spreadsheet opened the list, and cut the phrase at its commas.
        joiner = ","
    if joiner and all(_continues(before, piece) for before, piece in pairwise([first, *rest])):
        phrase = joiner.join([first, *rest])
        return Row(row.line, [*cells[: columns.phrase], phrase, *cells[end:]])
    # After a tab, more words are a remark, unless they carry on in the phrase's capitals.
    is_cut = joiner or (first.isupper() and rest[0].isupper() and not is_data(rest[0]))
    if not is_cut or all(map(is_data, cells[columns.width :])):
        return row
    raise ProblemError(t("reader.extra_cells", cells=len(cells), usual=columns.width))


def _continues(before: str, piece: str) -> bool:
    """A comma in a phrase comes before a space, within a number, or between words in one case."""
    in_a_number = before[-1:].isdigit() and bool(re.match(r"\d{2,3}\b(?![-/.])", piece))
    in_one_case = not is_data(piece) and piece.isupper() == before.isupper()
    # Capitals after lower case are where the phrase starts, so the comma was the category's.
    starts_anew = (
        piece.isupper() and not before.isupper() and len(piece) > 5 and not is_data(before)
    )
    return (piece.startswith(" ") and not starts_anew) or in_a_number or in_one_case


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
