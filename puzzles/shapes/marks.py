"""The marks that a file itself gives its rows: headers, titles, headings and comments."""

import re
from collections import Counter
from collections.abc import Sequence

from engine.language.text import t
from puzzles import names
from puzzles.grid import CellGrid, filled, is_divider, share
from puzzles.plan import CellRole, Mark

_HEADING = re.compile(
    r"""(?P<bracket>\[+([^][]+)\]+:?) | (?P<hashes>\#{2,}\s*([^#]+)\#*) | (?P<hash>\#\ ([^#]+)\#*)
    | (?P<bold>\*\*([^*]+)\*\*:?) | (?P<ruled>[-=*~_]{2,}+\s*+(.*?[^-=*~_\s])\s*[-=*~_]{2,}:?)
    | (?P<equals>=+\ ([^=]+)=*) | (?P<colon>([^:]+):)
    | (?P<label>(?i:category|topic|theme|categor[ií]a|cat[ée]gorie|kategorie)\ ?:\ *(.+))""",
    re.VERBOSE,
)
_LONGEST_HEADING = 200
_WIDEST_HEADER = 200
_HEADER_WITHIN = 12
_MOST_TITLES = 3

is_comment = re.compile(r"\s*(?:#+ +[^\s|,;]|##|#[^\W\d]\w*[ :]|//)").match
list_marker = re.compile(
    r"""\s* (?: (?:[-*+–—]\s+)? \[[ xX]\]\s+ | [-*+–—]\s+ | [•·▪◦‣●○☐☑☒□✓✔]\s*
    | (?P<if_usual> \(?(?:\d{1,6}|[a-z])\)\s* | \d{1,6}\.(?!\d)\s* | \#?\d{1,6}(?::|\ -)\s+
      | (?:[IVX]{1,6}|[QA]\d{1,3})\.\s+
      | [-–—>~\u2190-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]+\s*(?=[^\W\d]) ))""",
    re.VERBOSE,
).match
"""One that is `if_usual` could be part of a phrase, unless many lines have one."""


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
    phrases = names.roles_in(row).count(CellRole.PHRASE)
    others = (cell for cell in row if names.role_of(cell) is not CellRole.PHRASE)
    return phrases > 1 or (phrases == 1 and any(map(names.names_column, others)))


def _is_any_header(row: Sequence[str]) -> bool:
    """A worksheet's "Name: ____" is none."""
    cells = [cell for cell in row if cell.strip() and "__" not in cell]
    return is_known_header(row) or (len(cells) > 1 and all(map(names.names_column, cells)))


def marked(grid: CellGrid) -> CellGrid:
    """Marks the grid in place."""
    if grid.sheet.has_keys:
        grid.header, grid.marks = 0, {0: Mark.HEADER}
        return grid
    top = [at for at, row in enumerate(grid.rows[:1000]) if row][:_HEADER_WITHIN]
    grid.header = header = _header(grid, top)
    if header is not None:
        above = top[: top.index(header)]
        _mark_as_titles(grid, above, are_sure=len(above) <= _MOST_TITLES)
        grid.marks[header] = Mark.HEADER
    _mark_headings(grid, _mark_comments(grid), top)
    if header is not None:
        _mark_later_headers(grid, header)
        _mark_total(grid)
    elif not grid.has_brackets:
        _mark_underlined(grid)
    _mark_titles(grid, [at for at in top if grid.rows[at] and at not in grid.marks])
    return grid


def _header(grid: CellGrid, top: list[int]) -> int | None:
    """Only a header that is plainly one may have other rows of several cells above it."""
    is_first, lines = True, grid.sheet.lines
    for at in top:
        row, below = grid.rows[at], lines[at + 1 : at + 100] or [""]
        if is_comment(lines[at]) or is_divider(lines[at]):
            continue
        if grid.is_whole:  # Phrase is also a category, which may be on every other line.
            is_name = names.role_of(row[0]) is CellRole.PHRASE
            alternates = share(names.is_usual_category, list(filter(None, below))[1::2]) >= 0.5
            has_more = re.search(r"[][,;:|\t\d=]", row[0].strip(" ,;"))
            return at if is_name and not (alternates or has_more) else None
        is_markdown = grid.split == "pipe" and "|" in below[0] and is_divider(below[0])
        if is_first and (_is_any_header(row) or (is_markdown and len(row) == 1)):
            return at
        if is_known_header(row) and filled(grid.rows[at - 1]) < len(row):
            return at
        is_first = is_first and filled(row) < 2
    return None


def _mark_comments(grid: CellGrid) -> dict[int, str]:
    """Gives the style of each row that is written as a heading might be."""
    rows, lines, labels = grid.rows, grid.sheet.lines, grid.labels
    phrases = [at for at, role in enumerate(names.roles_in(labels)) if role is CellRole.PHRASE]
    styles: dict[int, str] = {}
    for at in [at for at, line in enumerate(lines) if ":" in line or not line[:1].isalnum()]:
        row, text = rows[at], grid.text(at).strip()
        is_table_row = len(row) >= len(labels) > 1 and any(row[c].strip() for c in phrases)
        if not filled(row):
            rows[at] = []
        elif is_divider(lines[at]):
            grid.marks[at] = Mark.COMMENT
        elif at != grid.header and ((filled(row) == 1 and not is_table_row) or at in grid.marks):
            if is_comment(text):
                grid.marks[at] = Mark.COMMENT
            if len(text) <= _LONGEST_HEADING and (heading := _HEADING.fullmatch(text)):
                styles[at] = str(heading.lastgroup)
    return styles


def _mark_headings(grid: CellGrid, styles: dict[int, str], top: list[int]) -> None:
    """A style that a phrase, a title or a comment could also have must be used as headings are."""
    rows, counts = grid.rows, Counter(styles.values())
    hashed = [heading_name(grid.text(at)) for at, style in styles.items() if style == "hash"]
    are_short = all(
        name[:1].isupper() and name.count(" ") < 4 and ":" not in name for name in hashed
    )
    are_names = len(hashed) > 1 and are_short and any(rows[max(styles) + 1 :])
    # Alone, and with a gap below it, "Theme: Summer" is more likely a title.
    opens = any(styles.get(at) == "label" and any(rows[at + 1 : at + 2]) for at in top[:2])
    allowed = {
        "hash": len(counts) == 1 and (are_names or share(names.is_usual_category, hashed) > 0.5),
        "bold": counts["bold"] * 2 <= sum(map(bool, rows)),
        "colon": counts["colon"] > 1 or "colon" in map(styles.get, top[:2]),
        "label": counts["label"] > 1 or opens,
    }
    grid.has_brackets = "bracket" in counts
    if grid.has_brackets:  # In the game's own format 1, every other line is a phrase.
        allowed = {style: style == "bracket" for style in counts}
    grid.marks |= {at: Mark.HEADING for at, style in styles.items() if allowed.get(style, True)}


def _mark_underlined(grid: CellGrid) -> None:
    """A lone line above a rule is a heading, if there are several and most lines are not."""
    rows, marks, alone = grid.rows, grid.marks, list[int]()
    rules = {at for at in marks if is_divider(grid.sheet.lines[at])}
    for at in sorted(rule - 1 for rule in rules if rule and rule - 1 not in marks):
        opens_block = not at or not rows[at - 1] or at - 1 in rules
        if opens_block and filled(rows[at]) == 1 and alone[-1:] != [at - 2]:
            alone.append(at)
    if 2 < len(alone) * 2 < sum(map(bool, rows)) - len(marks) - 1:
        marks |= dict.fromkeys(alone, Mark.HEADING)


def _mark_later_headers(grid: CellGrid, first: int) -> None:
    """Files that were joined repeat their header. A second table has its own, after a gap."""
    rows, marks = grid.rows, grid.marks
    labels = {cell.strip() for cell in rows[first]}
    for at in range(first + 1, len(rows)):
        row, above = rows[at], rows[at - 1]
        if not row or at in marks:
            continue
        is_repeat = row[0].strip() in labels and {cell.strip() for cell in row} == labels
        follows_gap = at - 1 != first and (at - 1 in marks or not any(above[1:]))
        if is_repeat or (follows_gap and _is_any_header(row)):
            marks[at] = Mark.HEADER
            if filled(above) == 1 and at - 1 not in marks and not rows[at - 2]:
                marks[at - 1] = Mark.HEADING


def _mark_total(grid: CellGrid) -> None:
    """A last row that adds up a column."""
    at = next(at for at in reversed(range(len(grid.rows))) if grid.rows[at])
    words = [names.fold(cell) for cell in grid.rows[at] if not names.is_data(cell)]
    if words in (["total"], ["sum"]) and filled(grid.rows[at]) > 1:
        grid.marks[at] = Mark.SKIP


def _mark_titles(grid: CellGrid, top: list[int]) -> None:
    """Lines at the top that cannot be puzzles: above the first heading, a count or a table."""
    if headings := grid.rows_marked(Mark.HEADING):
        above = [at for at in top if at < headings[0]]
        if 0 < len(above) <= 2 and all(filled(grid.rows[at]) == 1 for at in above):
            _mark_as_titles(grid, above, are_sure=not grid.rows[above[-1] + 1])
        return
    is_table = share(lambda at: filled(grid.rows[at]) > 1, top) > 0.5
    for place, at in enumerate(top[:-1][:_MOST_TITLES] if grid.header is None else ()):
        text, row = grid.text(at), grid.rows[at]
        is_count = names.is_count(text) and not names.is_count(grid.text(top[-1]))
        if is_count and (is_table or not place or not text.isdigit()):
            _mark_as_titles(grid, top[: place + 1], are_sure=True)
        elif filled(row) > 1:
            break
        elif is_table and row[0].strip() and not names.is_numbered_heading(text):
            grid.marks[at] = Mark.HEADER


def _mark_as_titles(grid: CellGrid, rows: list[int], are_sure: bool) -> None:
    """Those that may be puzzles after all are reported as skipped."""
    grid.marks |= dict.fromkeys(rows, Mark.HEADER if are_sure else Mark.SKIP)
    grid.flaws |= {} if are_sure else dict.fromkeys(rows, t("reader.title"))
