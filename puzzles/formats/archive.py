"""Prepares an xlsx or ods file for calamine, which gives values and not what their author saw.

It also keeps a small file from taking a vast amount of memory.
"""

import io
import re
import zipfile
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation

from engine.language.text import t
from engine.words.problem import ProblemError
from puzzles.clean import UNSHOWN
from puzzles.rows import MOST_BYTES

HIDDEN_ROW = "\ue000"
"""All that is left in a hidden row."""

_MOST_CELLS = 5_000_000
_XLSX_PLACE = re.compile(r"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*+(?<!/)>""")
_XLSX_HIDDEN = re.compile(
    r'(<row\b[^<>]*\bhidden="(?:1|true)"[^<>]*+(?<!/)>)((?:(?!<row\b).)*?)</row>', re.S
)
_XLSX_NUMBER = re.compile(
    r'<c\b((?: (?!t="[^n])\w+="[^"<>]*")*+)>(?:<f\b[^<>]*+>(?:[^<>]*+</f>)?)?<v>([^<>]+)</v>'
)
_XLSX_FORMAT = re.compile(r'<numFmt\b(?=[^<>]*numFmtId="(\d+)")(?=[^<>]*formatCode="([^"]*)")')
_BUILT_IN = {"0": "General", "9": "0%", "10": "0.00%", "49": "General", "1": "0", "2": "0.00"}
_DECIMAL = re.compile(r"0(?:\.(0{1,9}))?( ?%)?")
_ODS_ROW = "<table:table-row"
_ODS_HIDDEN = re.compile(r'[^<>]*table:visibility="(?:collapse|filter)"[^<>]*>')
_ODS_TYPE = re.compile(r'office:value-type="(?!string)\w+"')
_ODS_VALUE = re.compile(r'office:(?:value|(?:date|time|boolean)-value)="[^"]*"')
_ODS_CELL = re.compile(r"<table:(?:covered-)?table-cell(?=[\s/>])([^<>]*+)>")
_ODS_REPEAT = re.compile(r"""[^<>]*?-repeated=["'](\d{1,18})""")


def as_shown(data: bytes) -> io.BytesIO:
    """The archive uncompressed, so that calamine can unpack no more than was checked."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(result, "w") as copy:
        if sum(member.file_size for member in source.infolist()) > MOST_BYTES:
            raise ProblemError(t("reader.unpacks_too_large", megabytes=MOST_BYTES >> 20))
        members = {}
        for member in source.infolist():
            with source.open(member) as stream:
                members[member.filename] = stream.read(member.file_size)
        formats = _formats(members.get("xl/styles.xml", b"").decode(errors="replace"))
        for name, content in members.items():
            if name == "content.xml":
                copy.writestr(name, _ods(content.decode()))
            else:
                copy.writestr(
                    name, _xlsx(content.decode(), formats) if b"sheetData" in content else content
                )
    result.seek(0)
    return result


def _check_extent(columns: int, rows: int) -> None:
    """Calamine fills the whole grid, up to the furthest cell that holds anything."""
    if columns * rows > _MOST_CELLS:
        raise ProblemError(t("reader.stray_cells", column=columns, row=rows))


def _formats(styles: str) -> list[str | None]:
    """The number format of each style, or None for a built-in one that depends on the country."""
    codes = _BUILT_IN | dict(_XLSX_FORMAT.findall(styles))
    used = re.findall(r"<xf\b[^<>]*", styles.partition("<cellXfs")[2].partition("</cellXfs")[0])
    return [codes.get([*re.findall(r'numFmtId="(\d+)"', style), "0"][0]) for style in used]


def _xlsx(xml: str, formats: list[str | None]) -> str:
    places = _XLSX_PLACE.findall(xml)
    column = max((letters for letters, _ in places), key=lambda a: (len(a), a), default="")
    columns = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(column[::-1]))
    _check_extent(columns, max((int(row) for _, row in places), default=0))

    def hide(row: re.Match[str]) -> str:
        place = _XLSX_PLACE.search(row[2])
        cell = f'<c r="A{place[2]}" t="str"><v>{HIDDEN_ROW}</v></c>' if place else ""
        return f"{row[1]}{cell}</row>"

    def show(cell: re.Match[str]) -> str:
        style = int([*re.findall(r' s="(\d{1,9})"', cell[1]), "0"][0])
        code = formats[style] if style < len(formats) else "General"
        if code == "General" or (code and re.search("[dmyhs]", re.sub(r"\[.*?\]", "", code))):
            return cell[0]  # Calamine tells a date from a number.
        attributes = cell[1].replace(' t="n"', "")
        return f'<c{attributes} t="str"><v>{_formatted(cell[2], code or "")}</v>'

    return _XLSX_NUMBER.sub(show, _XLSX_HIDDEN.sub(hide, xml))


def _formatted(number: str, code: str) -> str:
    try:
        if found := _DECIMAL.fullmatch(code):
            value = Decimal(number) * (100 if found[2] else 1)
            return (
                f"{value.quantize(Decimal('0.' + (found[1] or '')), ROUND_HALF_UP)}{found[2] or ''}"
            )
    except InvalidOperation:
        pass
    return UNSHOWN + number


def _ods(xml: str) -> str:
    """An ods cell holds its shown text too, which calamine gives if the cell has no value."""
    xml, valued = _ODS_TYPE.subn('office:value-type="string"', xml)
    xml = _ODS_VALUE.sub("", xml) if valued else xml
    rows = xml.split(_ODS_ROW)
    columns = number = 0
    for at, row in enumerate(rows[1:], 1):
        repeats = "-repeated" in row
        number += int(found[1]) if repeats and (found := _ODS_REPEAT.match(row)) else 1
        if "value-type" in row:
            columns = max(columns, _ods_width(row) if repeats else row.count("<table:table-cell"))
            if columns * number > _MOST_CELLS:
                _check_extent(columns, number)
            if "visibility" in row and (opening := _ODS_HIDDEN.match(row)):
                cell = f'<table:table-cell office:value-type="string"><text:p>{HIDDEN_ROW}</text:p>'
                rows[at] = (
                    f"{opening[0]}{cell}</table:table-cell>{row[row.find('</table:table-row>') :]}"
                )
        if "</table:table>" in row:
            columns = number = 0
    return _ODS_ROW.join(rows)


def _ods_width(row: str) -> int:
    column = width = 0
    for attributes in _ODS_CELL.findall(row):
        column += int(found[1]) if (found := _ODS_REPEAT.match(attributes)) else 1
        width = column if "value-type" in attributes else width
    return width
