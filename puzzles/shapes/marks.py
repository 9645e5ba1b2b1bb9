"""The marks that a file itself gives its rows: headers, titles, headings and comments."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine.language.text import t
from puzzles import names
from puzzles.grid import CellGrid, filled, sample, share
from puzzles.plan import CellRole, Mark

_DIVIDER = re.compile(r"\s*(?:[-=_*~#+|:.—–─═━][-=_*~#+|:.—–─═━\s]++|[-=*%]\s*|```\w*)")
_COMMENT = re.compile(r"\s*(?:#+ +[^\s|,;]|##|#[^\W\d]\w*[ :]|//)")
_HEADING = re.compile(
    r"""(?P<bracket>\[+([^][]+)\]+:?) | (?P<hashes>\#{2,}\s*([^#]+)\#*) | (?P<hash>\#\ ([^#]+)\#*)
    | (?P<bold>\*\*([^*]+)\*\*:?) | (?P<ruled>[-=*~_]{2,}+\s*+(.*?[^-=*~_\s])\s*[-=*~_]{2,}:?)
    | (?P<equals>=+\ ([^=]+)=*) | (?P<colon>([^:]+):)
    | (?P<label>(?i:category|topic|theme|categor[ií]a|cat[ée]gorie|kategorie)\ ?:\ *(.+))""",
    re.VERBOSE,
)
_LISTED = re.compile(
    r"\s*(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•·▪◦‣●○☐☑☒□✓✔]\s*"
    r"|(?P<number>\(?\d{1,6}\)\s*|\d{1,6}\.(?!\d)\s*|#?\d{1,6}(?::| -)\s+))"
)
_LONGEST_HEADING = 200
_WIDEST_HEADER = 200
_HEADER_WITHIN = 12
_MOST_TITLES = 3

is_divider, is_comment, list_marker = _DIVIDER.fullmatch, _COMMENT.match, _LISTED.match


def heading_name(text: str) -> str:
    """Without the marks that make it a heading."""
    found = _HEADING.fullmatch(text := text.strip()[: 2 * _LONGEST_HEADING])
    if found and found.lastindex:
        return found[found.lastindex + 1].strip()
    marker = list_marker(text)
    return text[marker.end() :] if marker else text


def is_known_header(row: Sequence[str]) -> bool:
    """It names the phrase, and another column too."""
    row = row[:_WIDEST_HEADER]
    roles = names.roles_in(row)
    others = (cell for cell, role in zip(row, roles, strict=True) if role is not CellRole.PHRASE)
    return CellRole.PHRASE in roles and (
        roles.count(CellRole.PHRASE) > 1 or any(map(_names_another_column, others))
    )


def _names_another_column(cell: str) -> bool:
    return names.names_column(cell) and names.role_of(cell) is not CellRole.PHRASE


def is_any_header(row: Sequence[str]) -> bool:
    cells = [cell for cell in row if cell.strip()]
    return is_known_header(row) or (len(cells) > 1 and all(map(names.names_column, cells)))


@dataclass
class MarkedGrid:
    grid: CellGrid
    marks: dict[int, Mark]
    """By row, from 0. A row with none is a puzzle."""
    header: int | None = None
    """The row that names the columns."""
    has_brackets: bool = False

    @cached_property
    def body(self) -> list[int]:
        """The rows that are left to be puzzles."""
        marks, rows = self.marks, self.grid.rows
        return [at for at, row in enumerate(rows) if row and at not in marks]

    @property
    def labels(self) -> list[str]:
        return [] if self.header is None else self.grid.rows[self.header]

    @cached_property
    def width(self) -> int:
        """The header's, or else that of the narrower rows, since commas in phrases add cells."""
        widths = sorted(size for at in sample(self.body) if (size := len(self.grid.rows[at])) > 1)
        if self.grid.split is None or self.grid.is_whole or not widths:
            return max([len(self.labels), *widths, 1])
        if not self.grid.splits_at_punctuation:
            return max(len(self.labels), widths[len(widths) // 2])
        return len(self.labels) or widths[len(widths) // 4]

    @cached_property
    def widest(self) -> int:
        return max(map(len, self.grid.rows), default=0)

    @property
    def has_headings(self) -> bool:
        return Mark.HEADING in self.marks.values()

    def sampled(self) -> list[list[str]]:
        return [self.grid.rows[at] for at in sample(self.body)]

    def texts(self, rows: Sequence[int]) -> list[str]:
        return [self.grid.sheet.lines[at] for at in rows]

    def marking(self, marks: Mapping[int, Mark]) -> "MarkedGrid":
        """With these marks over its own. They are by row number, as in a plan."""
        rows = self.grid.rows
        given = {row - 1: mark for row, mark in marks.items() if row and any(rows[row - 1 : row])}
        kept = {at for at, mark in (self.marks | given).items() if mark is not Mark.PUZZLE}
        return replace(self, marks={at: given.get(at) or self.marks[at] for at in sorted(kept)})

    def blocks(self, within: int | None = None) -> list[list[int]]:
        """Runs of the body's rows with nothing but comments between them."""
        blocks: list[list[int]] = [[]]
        for at, row in enumerate(self.grid.rows[:within]):
            if row and at not in self.marks:
                blocks[-1].append(at)
            elif blocks[-1] and not self._is_remark(at):
                blocks.append([])
        return [block for block in blocks if block]

    def _is_remark(self, at: int) -> bool:
        return self.marks.get(at) is Mark.COMMENT and not is_divider(self.grid.sheet.lines[at])


def marked(grid: CellGrid) -> MarkedGrid:
    if grid.sheet.has_keys:
        return MarkedGrid(grid, {0: Mark.HEADER}, 0)
    rows = grid.rows
    top = [at for at, row in enumerate(rows[:1000]) if row][:_HEADER_WITHIN]
    header = _header(grid, top)
    marks = {at: Mark.HEADER for at in top if header is not None and at <= header}
    if len(marks) > _MOST_TITLES + 1:  # So many rows above a header may well be puzzles.
        marks |= dict.fromkeys(list(marks)[:-1], Mark.SKIP)
        grid.flaws |= dict.fromkeys(list(marks)[:-1], t("reader.title"))
    found = MarkedGrid(grid, marks, header)
    styles = _mark_comments(found)
    found.has_brackets = "bracket" in styles.values()
    marks |= dict.fromkeys(_headings(grid, styles, top), Mark.HEADING)
    if header is not None:
        _mark_later_headers(found, header)
    elif not found.has_brackets:
        marks |= dict.fromkeys(_underlined(found), Mark.HEADING)
    _mark_titles(found, [at for at in top if rows[at] and at not in marks])
    return found


def _mark_comments(found: MarkedGrid) -> dict[int, str]:
    """Gives the style of each row that is written as a heading might be."""
    grid, marks, labels = found.grid, found.marks, found.labels
    rows, lines = grid.rows, grid.sheet.lines
    phrases = [at for at, role in enumerate(names.roles_in(labels)) if role is CellRole.PHRASE]
    styles: dict[int, str] = {}
    for at in [at for at, line in enumerate(lines) if ":" in line or not line[:1].isalnum()]:
        row = rows[at]
        if not row or at == found.header:
            continue
        is_whole_row = len(row) >= len(labels) > 1 and any(row[c].strip() for c in phrases)
        if not filled(row):
            rows[at] = []
        elif is_divider(lines[at]):
            marks[at] = Mark.COMMENT
        elif (filled(row) == 1 and not is_whole_row) or at in marks:
            text = grid.text(at).strip()
            if is_comment(text):
                marks[at] = Mark.COMMENT
            if len(text) <= _LONGEST_HEADING and (heading := _HEADING.fullmatch(text)):
                styles[at] = str(heading.lastgroup)
    return styles


def _header(grid: CellGrid, top: list[int]) -> int | None:
    """Only a header that is plainly one may have other rows of several cells above it."""
    is_first = True
    for at in top:
        row, line = grid.rows[at], grid.sheet.lines[at]
        if is_comment(line) or is_divider(line):
            continue
        if grid.is_whole:
            return at if _is_lone_header(grid, at) else None
        if is_first and (is_any_header(row) or (len(row) == 1 and _tops_a_table(grid, at))):
            return at
        if is_known_header(row) and (not grid.rows[at - 1] or filled(grid.rows[at - 1]) < len(row)):
            return at
        is_first = is_first and filled(row) < 2
    return None


def _tops_a_table(grid: CellGrid, at: int) -> bool:
    """Whether a lone cell is the header of a Markdown table."""
    below = grid.sheet.lines[at + 1 : at + 2]
    return grid.split == "pipe" and any(map(is_divider, below)) and "|" in below[0]


def _is_lone_header(grid: CellGrid, at: int) -> bool:
    """Phrase is also a category, which may be on every other line."""
    text, rest = grid.text(at), grid.sheet.lines[at + 1 : at + 100]
    is_name = names.role_of(text) is CellRole.PHRASE and not re.search(
        r"[][,;:|\t\d=]", text.strip(" ,;")
    )
    return is_name and share(names.is_usual_category, list(filter(None, rest))[1::2]) < 0.5


def _headings(grid: CellGrid, styles: dict[int, str], top: list[int]) -> list[int]:
    """A style that a phrase or a comment could also have must be used as headings are."""
    counts, first = Counter(styles.values()), top[:2]
    hashed = [heading_name(grid.text(at)) for at, style in styles.items() if style == "hash"]
    are_names = len(hashed) > 1 and all(
        name[:1].isupper() and name.count(" ") < 4 and ":" not in name for name in hashed
    )
    are_names = are_names and any(grid.rows[max(styles) + 1 :])
    rows = sum(map(bool, grid.rows))
    allowed = {
        "hash": len(counts) == 1 and (are_names or share(names.is_usual_category, hashed) > 0.5),
        "bold": counts["bold"] * 2 <= rows,
        "colon": counts["colon"] > 1 or "colon" in map(styles.get, first),
        # Alone, and with a gap below it, "Theme: Summer" is more likely a title.
        "label": counts["label"] > 1
        or any(styles.get(at) == "label" and grid.rows[at + 1 : at + 2] != [[]] for at in first),
    }
    if "bracket" in counts:  # The game's own format 1, in which every other line is a phrase.
        allowed = {style: style == "bracket" for style in counts}
    return [at for at, style in styles.items() if allowed.get(style, True)]


def _underlined(found: MarkedGrid) -> list[int]:
    rows, lines, marks = found.grid.rows, found.grid.sheet.lines, found.marks
    rules = {at for at in marks if is_divider(lines[at])}
    above = [at - 1 for at in rules if at and filled(rows[at - 1]) == 1 and at - 1 not in marks]
    alone: list[int] = []
    for at in sorted(above):
        if (not at or not rows[at - 1] or at - 1 in rules) and alone[-1:] != [at - 2]:
            alone.append(at)
    has_lists = len(alone) * 2 < sum(map(bool, rows)) - len(marks) - 1
    return alone if len(alone) > 1 and has_lists else []


def _mark_later_headers(found: MarkedGrid, first: int) -> None:
    """Files that were joined repeat their header. A second table has its own, after a gap."""
    rows, marks = found.grid.rows, found.marks
    labels = {cell.strip() for cell in rows[first]}
    for at in range(first + 1, len(rows)):
        row, above = rows[at], rows[at - 1]
        if not row or at in marks:
            continue
        is_repeat = row[0].strip() in labels and {cell.strip() for cell in row} == labels
        follows_gap = at - 1 != first and (at - 1 in marks or not any(above[1:]))
        if is_repeat or (follows_gap and is_any_header(row)):
            marks[at] = Mark.HEADER
            if filled(above) == 1 and at - 1 not in marks and not rows[at - 2]:
                marks[at - 1] = Mark.HEADING


def _mark_titles(found: MarkedGrid, top: list[int]) -> None:
    """Lines at the top that cannot be puzzles: above a count, a table or the first heading."""
    grid, marks = found.grid, found.marks
    first_heading = min((at for at in marks if marks[at] is Mark.HEADING), default=-1)
    above = [at for at in top if at < first_heading]
    if 0 < len(above) <= 2 and all(filled(grid.rows[at]) == 1 for at in above):
        if grid.rows[above[-1] + 1]:
            grid.flaws |= dict.fromkeys(above, t("reader.title"))
        marks |= dict.fromkeys(above, Mark.SKIP if grid.rows[above[-1] + 1] else Mark.HEADER)
    elif found.header is None and first_heading < 0:
        is_table = share(lambda at: filled(grid.rows[at]) > 1, top) > 0.5
        for place, at in enumerate(top[:-1][:_MOST_TITLES]):
            is_count = names.is_count(grid.text(at)) and not names.is_count(grid.text(top[-1]))
            if is_count and (is_table or not place or not grid.text(at).isdigit()):
                marks |= dict.fromkeys(top[: place + 1], Mark.HEADER)
            elif filled(grid.rows[at]) > 1:
                break
            elif (
                is_table
                and grid.rows[at][0].strip()
                and not names.is_numbered_heading(grid.text(at))
            ):
                marks[at] = Mark.HEADER
