"""Keeps a small xlsx or ods file from taking a vast amount of memory."""

import io
import re
import zipfile

from engine.language.text import t
from engine.words.problem import ProblemError
from puzzles.records import MOST_BYTES

_MOST_CELLS = 5_000_000
_XLSX_FILLED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*+(?<!/)>"""
)
_ODS_ELEMENT = re.compile(rb"<table:(?:covered-)?table(-row|-cell|)(?=[\s/>])([^<>]*+)>")
_ODS_REPEAT = re.compile(rb"""-repeated=["'](\d{1,18})""")


def unpacked(data: bytes) -> io.BytesIO:
    """The same archive uncompressed, so that calamine can unpack no more than was checked."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(result, "w") as copy:
        if sum(member.file_size for member in source.infolist()) > MOST_BYTES:
            raise ProblemError(t("reader.unpacks_too_large", megabytes=MOST_BYTES >> 20))
        for name, member in {member.filename: member for member in source.infolist()}.items():
            with source.open(member) as stream:
                content = stream.read(member.file_size)
            # Calamine fills the whole grid, up to the furthest cell that holds anything.
            columns, rows = (_ods_extent if name == "content.xml" else _xlsx_extent)(content)
            if columns * rows > _MOST_CELLS:
                raise ProblemError(t("reader.stray_cells", column=columns, row=rows))
            copy.writestr(name, content)
    result.seek(0)
    return result


def _xlsx_extent(xml: bytes) -> tuple[int, int]:
    cells = _XLSX_FILLED_CELL.findall(xml)
    columns = (
        sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))
        for letters in {letters for letters, _ in cells}
    )
    return max(columns, default=0), max((int(row) for _, row in cells), default=0)


def _ods_extent(xml: bytes) -> tuple[int, int]:
    column = row = last_column = last_row = 0
    for element in _ODS_ELEMENT.finditer(xml):
        kind, attributes = element.groups()
        repeat = int(match[1]) if (match := _ODS_REPEAT.search(attributes)) else 1
        if kind == b"-row":
            column, row = 0, row + repeat
        elif kind == b"-cell":
            column += repeat
            if b"value" in attributes:
                last_column, last_row = max(last_column, column), max(last_row, row)
        else:
            row = 0
    return last_column, last_row
