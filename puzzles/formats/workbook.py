"""Reads every visible sheet of an xlsx, ods or xls workbook."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

from engine.language.text import t
from engine.words.problem import ProblemError
from puzzles.formats.archive import unpacked
from puzzles.formats.text import read_lines, take_language
from puzzles.records import AmbiguousError, Columns, Findings, Line, Row, trimmed
from puzzles.shapes.table import Table, read_table
from puzzles.shapes.vocabulary import fold, is_data, is_usual_category, names_phrase

_UNNAMED = re.compile(
    r"(?:sheet|tabelle|feuil|feuille|hoja|foglio|blad|arkusz|лист|φυλλο|data) ?\d*"
)
_ABOUT = frozenset(
    map(fold, ["notes", "readme", "read me", "instructions", "about", "info", "rules"])
)


def read_workbook(data: bytes, given: Columns | None) -> Findings:
    sheets = {name: rows for name, rows in _sheets(data) if rows}
    lists = {name: rows for name, rows in sheets.items() if fold(name) not in _ABOUT} or sheets
    found = Findings([f"left out sheet {name!r}" for name in sheets if name not in lists])
    readings: dict[str, Findings] = {}
    # The columns given for a table say nothing of a plain list beside it, nor the reverse.
    for_tables = bool(given and given.width > 1) and any(map(_has_columns, lists.values()))
    for name, rows in lists.items():
        if given and len(lists) > 1 and _has_columns(rows) != for_tables:
            with suppress(AmbiguousError):
                readings[name] = _read_sheet(rows, None)
                continue
        try:
            readings[name] = _read_sheet(rows, given)
        except AmbiguousError as error:
            error.where = f"sheet {name!r}: "
            raise
    for name, reading in readings.items():
        # With a sheet for each category, the names of the sheets are the categories.
        is_category = is_usual_category(name) or (len(readings) > 1 and _is_chosen(name))
        is_category = is_category and (len(readings) > 1 or not names_phrase(name))
        if is_category and not reading.has_categories:
            reading.entries = [entry._replace(category=name) for entry in reading.entries]
        reading.entries = [
            e._replace(sheet=name, language=reading.language) for e in reading.entries
        ]
        reading.notes = [f"sheet {name!r}: {'; '.join(reading.notes)}"]
        found.add(reading)
    return found


def _is_chosen(name: str) -> bool:
    return not (_UNNAMED.fullmatch(fold(name)) or is_data(name) or names_phrase(name))


def _has_columns(rows: list[Row]) -> bool:
    return len({at for row in rows for at, cell in enumerate(row.cells) if cell.strip()}) > 1


def _read_sheet(rows: list[Row], given: Columns | None) -> Findings:
    top = [Line(row.line, " ".join(row.cells)) for row in rows[:3]]
    language = take_language(top)
    rows = [row for row in rows[:3] if any(row.line == line.number for line in top)] + rows[3:]
    if _has_columns(rows):
        found = read_table(Table(rows), given)
    else:
        before = [0, *(row.line for row in rows)]
        lines = [
            Line(row.line, row.cells[-1], row.line > above + 1)
            for row, above in zip(rows, before, strict=False)
        ]
        found = read_lines(lines, given, had_columns=True)
    found.language = language
    return found


def _sheets(data: bytes) -> Iterator[tuple[str, list[Row]]]:
    try:
        source = unpacked(data) if data.startswith(b"PK") else io.BytesIO(data)
        workbook = CalamineWorkbook.from_filelike(source)
        for sheet in workbook.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                grid = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                rows = (Row(at, trimmed([_text(v) for v in row])) for at, row in enumerate(grid, 1))
                yield sheet.name, [row for row in rows if row.cells]
    except PasswordError:
        raise ProblemError(t("reader.password")) from None
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        OSError,
        EOFError,
        RuntimeError,
        ValueError,
    ):
        raise ProblemError(t("reader.not_a_workbook")) from None


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
