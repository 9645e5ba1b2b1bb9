"""Follows a plan through a sheet. Each row that has no mark becomes a puzzle, or says why not."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.language.text import t
from puzzles import names
from puzzles.grid import filled, sample, share
from puzzles.plan import Mark, SheetPlan
from puzzles.row_maker import RowMaker
from puzzles.rows import ListRow
from puzzles.shapes.marks import MarkedGrid, heading_name, is_divider, is_known_header, list_marker

LEFT_OUT = t("reader.left_out")
"""The problem of a row that the host marked to be skipped."""

_LONGEST_JOINED = 2000
"""Far past what can be played. Joining on without end would take ever longer."""
_TAKEN: list[str] = []
"""Stands for a row that has become part of another."""


@dataclass
class Followed:
    rows: list[ListRow] = field(default_factory=list)
    """Each `line` is a row's number in the sheet."""
    closing: list[str] = field(default_factory=list)
    """The comments since the last of the rows."""
    unused: dict[str, None] = field(default_factory=dict)
    """The name or number of each column that holds something and has no role."""
    places: dict[int, int] = field(default_factory=dict)
    """Where several lines make a puzzle, the place of each among them but the first."""


def follow(found: MarkedGrid, plan: SheetPlan, heading: str | None, keeps_all: bool) -> Followed:
    """With `keeps_all`, the cells of unused columns become comments of their rows."""
    result, grid = Followed(), found.grid
    table = RowMaker(found, plan.roles, found.labels)
    tables = {tuple(found.labels): table}
    first_puzzle = found.body[0] if found.body else 0
    for at, mark, cells in _records(found, len(plan.roles), result.places if keeps_all else None):
        if mark is None:
            if keeps_all or len(result.unused) < table.spare_count:
                spare = table.spare(cells)
                result.unused |= dict.fromkeys(spare)
                result.closing += (f"# {name}: {cell}" for name, cell in spare.items() if keeps_all)
            rows = table.rows_of(at, cells, heading)
            if rows and result.closing:
                rows[0], result.closing = rows[0]._replace(comments=tuple(result.closing)), []
            result.rows += rows
        elif mark is Mark.HEADING:
            heading = heading_name(grid.text(at))
        elif mark is Mark.SKIP:
            problem = grid.flaws.get(at) or LEFT_OUT
            result.rows.append(ListRow(at + 1, grid.text(at), problem=problem))
        elif mark is Mark.HEADER and filled(cells) > 1:
            if tuple(cells) not in tables:
                is_new = at > first_puzzle and is_known_header(cells)
                roles = names.roles_in(cells) if is_new else plan.roles
                tables[tuple(cells)] = RowMaker(found, roles, cells)
            table = tables[tuple(cells)]
        elif not is_divider(grid.sheet.lines[at]):
            result.closing.append(grid.text(at).strip())
    return result


def _records(
    found: MarkedGrid, size: int, places: dict[int, int] | None
) -> Iterator[tuple[int, Mark | None, list[str]]]:
    """Each row with its mark, once rows are joined and lines are gathered into their groups."""
    rows, marks = list(found.grid.rows), dict(found.marks)
    if (found.header is None and not found.has_brackets) or found.grid.is_whole:
        _drop_list_markers(found, rows)
    if Mark.JOIN in marks.values():
        _join(rows, marks)
    if found.grid.is_whole and size > 1:
        for first, *rest in _groups(found, size):
            if len(rest) + 1 != size:
                found.grid.flaws[first] = t("reader.odd_group", size=size)
            rows[first] = cells = rows[first][:1]
            for at in rest:
                cells.append(rows[at][0])
                rows[at] = _TAKEN
                if places is not None:
                    places[at] = len(cells) - 1
    return ((at, marks.get(at), row) for at, row in enumerate(rows) if row)


def _join(rows: list[list[str]], marks: dict[int, Mark]) -> None:
    """With no row above it to join, a row is a puzzle."""
    above = None
    for at, row in enumerate(rows):
        if marks.get(at) is Mark.JOIN and above is not None:
            *cells, last = rows[above]
            while cells and not last.strip():
                last = cells.pop()
            rows[above], rows[at] = (
                [*cells, f"{last[:_LONGEST_JOINED]} {' '.join(row).strip()}"],
                _TAKEN,
            )
        elif row and marks.get(at, Mark.JOIN) is Mark.JOIN:
            above = at
            marks.pop(at, None)


def _drop_list_markers(found: MarkedGrid, rows: list[list[str]]) -> None:
    """A number stays unless many lines have one: it may be part of the phrase."""
    lines = found.grid.sheet.lines
    listed = [bool(list_marker(lines[at])) for at in sample(found.body)]
    is_numbered = sum(listed) > max(1, 0.3 * len(listed))
    for at in [at for at in found.body if not lines[at][:1].isalpha()]:
        marker = list_marker(rows[at][0])
        if marker and (is_numbered or not marker["number"]):
            rows[at] = [rows[at][0][marker.end() :], *rows[at][1:]]


def _groups(found: MarkedGrid, size: int) -> Iterator[list[int]]:
    """Where gaps part the groups, a line too few or too many costs only its own group."""
    is_unbroken = bool(found.body) and found.body[-1] - found.body[0] < len(found.body)
    blocks = [found.body] if is_unbroken else found.blocks()
    if share(lambda block: len(block) % size == 0, blocks) < 0.5:
        blocks = [found.body] if found.body else []
    for block in blocks:
        step = len(block) if len(block) < 2 * size else size
        yield from (block[start : start + step] for start in range(0, len(block), step))
