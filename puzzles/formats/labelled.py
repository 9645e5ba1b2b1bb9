"""Reads lines that say what they are, such as "Category: Things" and "Answer: A hat"."""

import re
from collections.abc import Iterator

from engine.language.text import t
from puzzles import names
from puzzles.grid import Worksheet, is_divider, share, sheet_of_records
from puzzles.plan import CellRole
from puzzles.shapes.marks import heading_name, is_comment, list_marker

_LABEL = re.compile(r"[\W\d]{0,8}([^\W\d][\w ]{0,24}?)[ \d]*[:=]\**\s*(.+)")
_NEXT_LABEL = re.compile(r"(?:[|,;?]| [-–—]) +(?=\**(\w{1,12})\**:)")
_OPTION = re.compile(r"\s*\(?([A-Fa-f])[.)] +(.+)")
_INITIALS = {"Q": "Question", "A": "Answer"}
_LABELLED = (CellRole.PHRASE, CellRole.CATEGORY, CellRole.CLUE)


def labelled_sheet(lines: list[str]) -> Worksheet | None:
    top = [_label(part) for _, part in _parts(lines[:100]) if part[0] not in "[#"]
    roles = {names.role_of(found[0]) for found in top if found}
    if CellRole.PHRASE not in roles or len(roles) < 2 or share(bool, top) < 0.7:
        return None
    records: list[dict[str, str]] = []
    numbers: list[int] = []
    record: dict[str, str] | None = None
    flaws, category, titles = {}, {}, []
    for number, line in _parts(lines):
        found = _label(line)
        if not found and not records and number < 4:  # A title.
            titles.append(line)
            continue
        key, value = found or ("", line)
        if record is None or not found or key in record or _opens_next(record, records[0], key):
            records.append(record := {})
            numbers.append(number)
        if not found:
            record["Line"], flaws[len(records)], record = value, t("reader.unlabelled"), None
        else:
            record[key] = value[1:-1] if value[0] == value[-1] == '"' else value
    # A category that comes first covers the puzzles below it, until the next.
    for record in records:
        key = next(iter(record))
        if names.role_of(key) is CellRole.CATEGORY:
            category = {key: record[key]}
        record |= category | record
    sheet = sheet_of_records(records, numbers.__getitem__)
    sheet.flaws, sheet.left_out = flaws, titles
    return sheet


def _parts(lines: list[str]) -> Iterator[tuple[int, str]]:
    """With their lines' numbers. A line may have several labels."""

    def cut(gap: re.Match[str]) -> str:
        is_label = names.role_of(_INITIALS.get(gap[1], gap[1])) in _LABELLED
        return "?" * gap[0].startswith("?") + "\n" if is_label else gap[0]

    for number, line in enumerate(lines, 1):
        if line and (line.startswith("## ") or not is_comment(line)) and not is_divider(line):
            parts = _NEXT_LABEL.sub(cut, line).split("\n")
            yield from ((number, part.rstrip()) for part in parts if part.strip())


def _opens_next(record: dict[str, str], first: dict[str, str], key: str) -> bool:
    """Whether the first record had this label before the one that this record starts with."""
    order, start = list(first), next(iter(record))
    return key in order and start in order and order.index(key) < order.index(start)


def _label(line: str) -> tuple[str, str] | None:
    if option := _OPTION.fullmatch(line):
        return f"Option {option[1].upper()}", option[2]
    if names.is_numbered_heading(line) or line.startswith(("[", "## ")):
        return "Category", heading_name(line)
    found = _LABEL.match(line[:2000])
    name = _INITIALS.get(found[1], found[1]) if found else ""
    if found and names.names_column(name):
        return name.capitalize(), found[2]
    marker = list_marker(line)
    return ("Question", line[marker.end() if marker else 0 :]) if line.endswith("?") else None
