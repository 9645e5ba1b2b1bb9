"""Reads Anki's export of notes, whose first lines say which columns are not the cards' own."""

import re
from collections.abc import Sequence

from puzzles.formats.cells import Separator
from puzzles.records import Columns, Findings, Line, Row, sample, trimmed
from puzzles.shapes.columns import worded_columns
from puzzles.shapes.table import Table, read_table

_SETTING = re.compile(r"#(separator|html|columns|tags|deck|notetype|guid)( column)?:(.*)")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}


def read_anki(lines: Sequence[Line], given: Columns | None) -> Findings | None:
    settings = [match for line in lines[:10] if (match := _SETTING.match(line.text.lower()))]
    name = next((match[3] for match in settings if match[1] == "separator"), "")
    mark = _SEPARATORS.get(name.strip(), name)
    if len(mark) != 1:
        return None
    split = Separator(name, re.compile(re.escape(mark))).split
    unused = {match[3].strip() for match in settings if match[2]}

    def own_cells(text: str) -> list[str]:
        return ["" if str(at) in unused else cell for at, cell in enumerate(split(text), 1)]

    rows = [
        Row(number, trimmed(own_cells(text)))
        for number, text, _ in lines
        if not text.startswith("#") and text.strip()
    ]
    found = read_table(Table(rows), given or _front_and_back(sample(rows)))
    found.notes.insert(0, "an export from Anki, whose first lines give its columns")
    return found


def _front_and_back(rows: Sequence[Row]) -> Columns | None:
    """The back is the phrase, unless it is long enough to be a definition of the front."""
    sides = worded_columns(rows)[:2]
    if len(sides) < 2:
        return None
    front, back = (sum(len(row.cell(side)) for row in rows) for side in sides)
    return Columns(sides[1], sides[0], sides[1] + 1) if back < 1.5 * front else None
