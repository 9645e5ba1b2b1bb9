"""Small lists, and ways to save and read them."""

import io
import re
import zipfile
from xml.sax.saxutils import escape, quoteattr

PAIRS = [
    ("Food & Drink", "WARM APPLE PIE"),
    ("Phrase", "READY, SET, GO"),
    ("Phrase", "DON'T LOOK DOWN"),
    ("Things", "SALT & PEPPER"),
    ("Food & Drink", "CAFÉ AU LAIT"),
    ("Things", "HAND-KNITTED SOCKS"),
]
# Categories that are neither usual nor repeated.
OURS = [
    ("How We Met", "A RAINY BUS STOP"),
    ("The Proposal", "DOWN ON ONE KNEE"),
    ("Honeymoon", "TWO WEEKS IN PERU"),
]


def pairs(reading):
    return [(puzzle.category, puzzle.phrase) for puzzle in reading.puzzles]


def choices_in(error):
    return re.findall(r"--columns=(\S+)", str(error))


def skips(reading):
    return [(skipped.line, skipped.reason) for skipped in reading.skipped]


def plain(rows):
    return [(None, phrase) for _, phrase in rows]


def lines(template, rows=PAIRS):
    """A line for each row: {c} and {p} as they are, {C} in capitals, {s} in sentence case."""
    return "".join(
        template.format(c=c, p=p, C=c.upper(), s=p.capitalize(), n=n) + "\n"
        for n, (c, p) in enumerate(rows, 1)
    )


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def xlsx(sheets, hidden=(), styles=""):
    """A workbook from {name: rows}; a sheet may also be {"A1": value}, or its rows' XML."""
    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    members, listed, related = {}, "", ""
    for n, (name, rows) in enumerate(sheets.items(), 1):
        state = "hidden" if name in hidden else "visible"
        listed += f'<sheet name={quoteattr(name)} sheetId="{n}" state="{state}" r:id="r{n}"/>'
        related += f'<Relationship Id="r{n}" Type="{links}/worksheet" Target="worksheets/{n}.xml"/>'
        members[f"xl/worksheets/{n}.xml"] = (
            f"<worksheet><sheetData>{_xlsx_rows(rows)}</sheetData></worksheet>"
        )
    members["_rels/.rels"] = (
        f'<Relationships><Relationship Id="r" Type="{links}/officeDocument" '
        'Target="xl/workbook.xml"/></Relationships>'
    )
    members["xl/workbook.xml"] = f'<workbook xmlns:r="{links}"><sheets>{listed}</sheets></workbook>'
    members["xl/styles.xml"] = f"<styleSheet>{styles}</styleSheet>"
    members["xl/_rels/workbook.xml.rels"] = f"<Relationships>{related}</Relationships>"
    return zipped(members)


def _xlsx_rows(rows):
    if isinstance(rows, str):
        return rows
    if not isinstance(rows, dict):
        rows = {
            f"{chr(65 + column)}{number}": value
            for number, row in enumerate(rows, 1)
            for column, value in enumerate(row)
            if value != ""
        }
    return "".join(
        f'<row><c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c></row>'
        if isinstance(value, str)
        else f'<row><c r="{place}"><v>{value}</v></c></row>'
        for place, value in rows.items()
    )


def ods(rows, extra=""):
    body = "".join(f"<table:table-row>{''.join(map(ods_cell, r))}</table:table-row>" for r in rows)
    content = (
        "<office:document-content><office:body><office:spreadsheet>"
        f'<table:table table:name="Sheet1">{body}{extra}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": content,
        }
    )


def ods_cell(text, repeat=1):
    return (
        f'<table:table-cell office:value-type="string" table:number-columns-repeated="{repeat}">'
        f"<text:p>{escape(text)}</text:p></table:table-cell>"
    )
