"""Reads every visible sheet of an xlsx, ods or xls workbook."""

import io
import re
import zlib
from datetime import datetime
from zipfile import BadZipFile

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

from engine.language.text import t
from engine.words.problem import ProblemError
from puzzles.clean import UNSHOWN
from puzzles.formats.archive import HIDDEN_ROW, as_shown
from puzzles.formats.text import sheet_of_lines, take_language
from puzzles.grid import Worksheet

_DAMAGE = (CalamineError, BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError)
# In an xls file, the record of a row whose flags say that it is hidden.
_HIDDEN_XLS_ROW = re.compile(
    rb"\x08\x02\x10\x00.{12}[\x20-\x3f\x60-\x7f\xa0-\xbf\xe0-\xff]\x01", re.S
)


def workbook_sheets(data: bytes) -> list[Worksheet]:
    is_archive = data.startswith(b"PK")
    try:
        workbook = CalamineWorkbook.from_filelike(
            as_shown(data) if is_archive else io.BytesIO(data)
        )
        grids = {
            sheet.name: workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            for sheet in workbook.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        }
    except PasswordError:
        raise ProblemError(t("reader.password")) from None
    except _DAMAGE:
        raise ProblemError(t("reader.not_a_workbook")) from None
    sheets = []
    for name, grid in grids.items():
        rows = [[c if type(c) is str else _text(c, is_archive) for c in row] for row in grid]
        if any(map(any, rows)):
            sheets.append(sheet := _sheet(rows))
            sheet.name = name
            if not is_archive and _HIDDEN_XLS_ROW.search(data):
                sheet.doubt = t("reader.ask.hidden")
    return sheets


def _sheet(rows: list[list[str]]) -> Worksheet:
    """A sheet with one column is like a text file, and its cells may hold separators."""
    lines = ["\t".join(row).strip("\t").replace("\n", " ").replace("\r", " ") for row in rows]
    hidden = [at for at, line in enumerate(lines) if line == HIDDEN_ROW]
    for at in hidden:
        lines[at] = ""
    if any("\t" in line for line in lines):
        language = take_language(top := lines[:3])
        lines[:3] = top
        cells = [row if line.strip() else [] for row, line in zip(rows, lines, strict=True)]
        sheet = Worksheet(lines, cells, language=language)
    else:
        sheet = sheet_of_lines(lines)
    sheet.hidden = hidden
    return sheet


def _text(value: object, formats_are_known: bool) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float) and (formats_are_known or value == int(value) > 1):
        return f"{value:.15g}"
    return f"{UNSHOWN}{value.date() if isinstance(value, datetime) else value}"
