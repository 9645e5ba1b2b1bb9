"""Rejoins the cells that a separator cut out of a sentence that was not in quotes."""

from collections.abc import Sequence

from engine.language.text import t
from puzzles.grid import CellGrid, filled
from puzzles.plan import CellRole
from puzzles.shapes.columns import worded_columns

_AS_PUNCTUATION = {"comma": ",", "semicolon": ";", "colon": ":", "dash": " - "}


def mend_by_spacing(grid: CellGrid) -> CellGrid:
    """In a sentence a comma has a space after it, or stands inside a number."""
    rows, width = grid.rows, grid.width
    joiner = {**_AS_PUNCTUATION, "tab": ","}.get(grid.split or "")
    for at in [at for at in grid.body if len(rows[at]) > width]:
        cells = rows[at][:1]
        for cell in rows[at][1:] if joiner else ():
            if cell.startswith((" ", '" ')) or (cells[-1][-1:] + cell[:3].ljust(3)).isdigit():
                cells[-1] += f"{joiner}{cell}"
            else:
                cells.append(cell)
        rows[at] = cells if len(cells) >= width > 1 else rows[at]
        while len(rows[at]) > width and not rows[at][-1].strip():
            rows[at].pop()
    # A spreadsheet that opened such a file has moved those pieces into columns of their own.
    counts = sorted(map(filled, grid.sampled()))
    used = filled(grid.labels) or (counts[len(counts) // 4] if counts else width)
    for at in grid.body if 1 < used < width else ():
        row = rows[at]
        pieces = [cell for cell in row[used:] if cell.strip()]
        is_cut = pieces and all(piece[0] == " " for piece in pieces) and row[used - 1][:1] != " "
        if is_cut and not filled(grid.labels[used:]):
            rows[at] = [*row[: used - 1], ",".join([row[used - 1], *pieces])]
    return grid


def mend_by_roles(grid: CellGrid, roles: Sequence[CellRole]) -> CellGrid:
    """Cells still left over go to the one column that holds sentences, or else cost their row."""
    width = max(grid.width, len(roles))
    wide = [at for at in grid.body if len(grid.rows[at]) > width]
    if not wide or grid.split is None:
        return grid
    joiner, prose = _AS_PUNCTUATION.get(grid.split), _prose_column(grid, roles)
    for at in wide:
        row = grid.rows[at]
        pieces = [] if prose is None else row[prose:][: len(row) - width + 1]
        is_spaced = joiner == " - " or all(cell.startswith(" ") for cell in row[1:])
        if joiner and pieces and (is_spaced or all(map(str.isupper, pieces))):
            grid.rows[at] = [*row[:prose], joiner.join(pieces), *row[prose:][len(pieces) :]]
        else:
            grid.flaws.setdefault(at, t("reader.extra_cells", cells=len(row), usual=width))
    return grid


def _prose_column(grid: CellGrid, roles: Sequence[CellRole]) -> int | None:
    rows = [row for row in grid.sampled() if len(row) <= grid.width]
    columns = [column for column in worded_columns(rows) if not column.holds_categories]
    if len(columns) == 1:
        return columns[0].at
    # A term is followed by its definition, and a category by its phrase.
    is_pair = len(roles) == 2 and roles[0] is not CellRole.CLUE
    return 1 if is_pair and not any(column.questions for column in columns) else None
