"""Follows a plan through a sheet. Each row that has no mark becomes a puzzle, or says why not."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from engine.language.text import Text, t
from puzzles import names
from puzzles.grid import CellGrid, filled, is_divider, sample, share
from puzzles.plan import ANSWERS, CellRole, Mark
from puzzles.rows import ListRow
from puzzles.shapes.marks import heading_name, is_known_header, list_marker

LEFT_OUT = t("reader.left_out")
"""The problem of a row that the host marked to be skipped."""

_LONGEST_JOINED = 2000
"""Far past what can be played. Joining on without end would take ever longer."""
_DETAILS = (CellRole.CATEGORY, CellRole.CLUE, CellRole.STORY, CellRole.NOTES)
_OPTION_KEY = re.compile(r"(?:[^\W\d]+ )?\(?([A-Za-z]|\d{1,2})[.)]?")
_OPTION_LABEL = re.compile(r"^\(?[A-Fa-f1-6][.):] +")
_FORMAT_2_CLUE = re.compile(r"\s*clue *:", re.IGNORECASE)
_NOWHERE = -1
"""Each row is padded with empty cells, so this is the place of a column that is not there."""


@dataclass
class Followed:
    rows: list[ListRow] = field(default_factory=list)
    """Each `line` is a row's number in the sheet."""
    closing: list[str] = field(default_factory=list)
    """The comments since the last of the rows."""
    unused: dict[str, str] = field(default_factory=dict)
    """By name or number, each column that holds something and has no role."""


def follow(grid: CellGrid, roles: Sequence[CellRole], heading: str | None, keeps: bool) -> Followed:
    """With `keeps`, the cells of unused columns become comments of their rows."""
    result, table = Followed(), _Table(grid, roles, grid.labels)
    tables = {tuple(grid.labels): table}
    for at, mark, cells in _records(grid, len(roles)):
        if mark is None:
            if keeps or len(result.unused) < table.spare_count:
                result.unused |= (spare := table.spare(cells))
                result.closing += (f"# {name}: {cell}" for name, cell in spare.items() if keeps)
            rows = table.rows_of(at, cells, heading)
            if rows and result.closing:
                rows[0], result.closing = rows[0]._replace(comments=tuple(result.closing)), []
            result.rows += rows
        elif mark is Mark.HEADING:
            heading = heading_name(grid.text(at))
        elif mark is Mark.SKIP:
            result.rows.append(ListRow(at + 1, grid.text(at), problem=grid.flaws.get(at, LEFT_OUT)))
        elif mark is Mark.HEADER and filled(cells) > 1:
            if tuple(cells) not in tables:
                is_new = grid.body[:1] < [at] and is_known_header(cells)
                own = names.roles_in(cells) if is_new else roles
                tables[tuple(cells)] = _Table(grid, own, cells)
            table = tables[tuple(cells)]
        elif not is_divider(grid.sheet.lines[at]):
            result.closing.append(grid.text(at).strip())
    return result


def groups_of(grid: CellGrid, size: int) -> Iterator[list[int]]:
    """The lines of each puzzle. Between gaps, a line too few or too many costs only its own."""
    if not (grid.is_whole and size > 1 and grid.body):
        return
    blocks = grid.blocks() if grid.body[-1] - grid.body[0] >= len(grid.body) else []
    for block in blocks if share(lambda b: len(b) % size == 0, blocks) >= 0.5 else [grid.body]:
        step = len(block) if len(block) < 2 * size else size
        yield from (block[start : start + step] for start in range(0, len(block), step))


def _records(grid: CellGrid, size: int) -> Iterator[tuple[int, Mark | None, list[str]]]:
    """Each row with its mark, once rows are joined and lines are gathered into their groups."""
    rows, marks, lines = list(grid.rows), dict(grid.marks), grid.sheet.lines
    if grid.is_whole or (grid.header is None and not grid.has_brackets):
        listed = [bool(list_marker(lines[at])) for at in sample(grid.body)]
        is_usual = sum(listed) > max(1, 0.3 * len(listed))
        for at in [at for at in grid.body if is_usual or not lines[at][:1].isalpha()]:
            if (marker := list_marker(rows[at][0])) and (is_usual or not marker["if_usual"]):
                rows[at] = [rows[at][0][marker.end() :], *rows[at][1:]]
    for at in grid.rows_marked(Mark.JOIN):
        if grid.body[:1] > [at] or not grid.body:  # With no row above to join, it is a puzzle.
            del marks[at]
            continue
        above = grid.body[bisect(grid.body, at) - 1]
        *cells, last = rows[above]
        while cells and not last.strip():
            last = cells.pop()
        rows[above] = [*cells, f"{last[:_LONGEST_JOINED]} {' '.join(rows[at]).strip()}"]
        rows[at] = []
    for first, *rest in groups_of(grid, size):
        if len(rest) + 1 != size:
            grid.flaws[first] = t("reader.odd_group", size=size)
        for at in rest:
            rows[first], rows[at] = rows[first] + rows[at], []
    return ((at, marks.get(at), row) for at, row in enumerate(rows) if row)


class _Table:
    """Makes the rows of a list from cells, given the role of each column."""

    def __init__(self, grid: CellGrid, roles: Sequence[CellRole], labels: list[str]) -> None:
        self._grid, self._padding = grid, [""] * (len(roles) + 1)
        if CellRole.PHRASES in roles:
            start, widest = roles.index(CellRole.PHRASES), max(map(len, grid.rows), default=0)
            roles = [*roles[:start], *[CellRole.PHRASE] * max(widest - start, 1)]
        self._roles, self._names = roles, dict(enumerate(map(str.strip, labels)))
        self.spare_count = roles.count(CellRole.UNUSED) + max(grid.width - len(roles), 0)
        places = {role: [at for at, its in enumerate(roles) if its is role] for role in CellRole}
        phrases = [at for at, role in enumerate(roles) if role in ANSWERS]
        details = (_beside(phrases, places[role], places[CellRole.UNUSED]) for role in _DETAILS)
        self._slots = list(zip(phrases, *details, strict=True))
        """For each phrase's column, those of its category, clue, story and notes."""
        # With a column for each topic, the header names the categories.
        topics = {at: self._names.get(at, "") for at in phrases if len(phrases) > 1}
        self._topics = {at: name for at, name in topics.items() if not names.names_column(name)}
        self._carried = {at: "" for at in places[CellRole.CATEGORY] if _carries_down(grid, at)}
        self._options = places[CellRole.OPTION]
        if all(names.role_of(self._names.get(at, "")) is CellRole.OPTION for at in self._options):
            self._options.sort(key=lambda at: self._names[at].lower())  # They may be out of order.

    def rows_of(self, at: int, cells: list[str], heading: str | None) -> list[ListRow]:
        """One for each phrase in a row of the sheet, or else one that says there is none."""
        slots, flaw, rows = self._slots[: len(cells)], self._grid.flaws.get(at), []
        cells = cells + self._padding
        for place in self._carried:
            cells[place] = self._carried[place] = cells[place].strip() or self._carried[place]
        for place, category, clue, story, notes in slots:
            phrase, hint, problem = cells[place].strip(), cells[clue].strip() or None, None
            if self._options:
                phrase, problem = self._right_option(phrase, cells, place)
            elif self._grid.has_brackets and _FORMAT_2_CLUE.match(phrase):
                problem = t("reader.clue_in_format_1")
            # The shorter of two tables side by side has empty cells, which are no fault.
            if not phrase and (hint or place == slots[0][0]):
                problem = t("reader.empty_cell", column=place + 1)
            if phrase or problem:
                topic = cells[category].strip() or self._topics.get(place) or heading
                extras = cells[story] or None, cells[notes] or None
                rows.append(ListRow(at + 1, phrase, topic, hint, None, flaw or problem, *extras))
        return rows if len(rows) < 2 else [row for row in rows if row.phrase or row.clue]

    def spare(self, cells: list[str]) -> dict[str, str]:
        """The cells that no role uses, by the name or number of their column."""
        return {
            self._names.get(at) or str(at + 1): cell.strip()
            for at, cell in enumerate(cells)
            if (at >= len(self._roles) or self._roles[at] is CellRole.UNUSED) and cell.strip()
        }

    def _right_option(self, answer: str, cells: list[str], place: int) -> tuple[str, Text | None]:
        options = [cells[at].strip() for at in self._options]
        if all(_OPTION_LABEL.match(option) for option in options if option):
            options = [_OPTION_LABEL.sub("", option) for option in options]
        key, unlabelled = _OPTION_KEY.fullmatch(answer), _OPTION_LABEL.sub("", answer)
        if not key or (answer in options and not answer.isdecimal()):
            return unlabelled if unlabelled in options else answer, None
        first = 0 if self._roles[place] is CellRole.INDEX else 1
        index = int(key[1]) - first if key[1].isdecimal() else ord(key[1].upper()) - ord("A")
        if 0 <= index < len(options) and options[index]:
            return options[index], None
        return answer, t("reader.no_option", answer=answer)


def _beside(phrases: list[int], places: list[int], gaps: list[int]) -> list[int]:
    """Which of these columns goes with each phrase. An unused column parts two tables."""

    def nearest(phrase: int) -> int:
        near = [at for at in places if not phrases[1:] or bisect(gaps, at) == bisect(gaps, phrase)]
        return min(near, key=lambda at: abs(at - phrase), default=_NOWHERE)

    return places if len(places) == len(phrases) else list(map(nearest, phrases))


def _carries_down(grid: CellGrid, place: int) -> bool:
    """Whether each category is written once, above the empty cells of its group."""
    cells = ["".join(grid.rows[at][place : place + 1]).strip() for at in grid.body[:500]]
    written = list(filter(None, cells))
    if grid.is_whole or grid.sheet.has_keys or not any(cells[:1]):
        return False
    is_sparse = len(written) * 2 <= len(cells) and len(written) > 1
    return is_sparse or (grid.split is None and len(set(written)) == len(written))
