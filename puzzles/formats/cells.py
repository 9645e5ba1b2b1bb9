"""Splits lines into cells at a known separator.

The `csv` module is of no use here: it drops the space that tells a comma in a phrase from one
between cells, and lets one unclosed quote swallow the rest of the file.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from puzzles.records import sample

_QUOTED = re.compile(r' *"((?:[^"]|"")*+)" *?')


@dataclass(frozen=True)
class Separator:
    name: str
    pattern: re.Pattern[str]
    joiner: str | None = None
    """How it is written, if phrases may hold it too."""
    is_usual: bool = True

    def split(self, text: str) -> list[str]:
        """The cells, without their quotes. Unquoted ones keep their spaces."""
        if '"' not in text:
            return self.pattern.split(text)
        cells, at = [], 0
        while True:
            quoted = _QUOTED.match(text, at)
            ends = self.pattern.finditer(text, quoted.end() if quoted else at)
            # A separator of no width would be found again where it left off.
            end = next((each for each in ends if each.end() > at), None)
            stop = end.start() if end else len(text)
            if quoted and not text[quoted.end() : stop].strip():
                cells.append(quoted[1].replace('""', '"').lstrip())
            else:
                cells.append(text[at:stop])
            if end is None:
                return cells
            at = end.end()


def is_unclosed(cell: str) -> bool:
    return cell.lstrip().startswith('"') and cell.count('"') == 1


def commonest_width(widths: Iterable[int]) -> tuple[int, int]:
    """The commonest width above one cell, and how many rows have it."""
    return next(iter(Counter(width for width in widths if width > 1).most_common(1)), (0, 0))


def without_padding(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """Drop empty cells, if they only line the text up: then the rows are more alike without."""
    packed = [(number, [cell for cell in cells if cell.strip()]) for number, cells in rows]
    _, alike = commonest_width(len(cells) for _, cells in rows)
    _, alike_packed = commonest_width(len(cells) for _, cells in packed)
    return packed if alike_packed > alike else rows


def with_punctuation_restored(
    rows: list[tuple[int, list[str]]], joiner: str
) -> list[tuple[int, list[str]]]:
    """Where the file's own commas have no space after them, one with a space is punctuation."""
    width, _ = commonest_width(len(_joined(cells, joiner)) for _, cells in sample(rows))
    restored = []
    for number, cells in rows:
        joined = _joined(cells, joiner)
        stray_space = len(joined) < width and (len(cells) == width or len(joined) == 1)
        restored.append((number, cells if stray_space else joined))
    return restored


def _joined(cells: list[str], joiner: str) -> list[str]:
    groups: list[list[str]] = []
    for cell in cells:
        if groups and cell.startswith(" ") and not cell.isspace():
            groups[-1].append(cell)
        else:
            groups.append([cell])
    return cells if len(groups) == len(cells) else [joiner.join(group) for group in groups]
