"""Follows a plan through a sheet. Each row that has no mark becomes a puzzle, or says why not."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from engine.language.text import Text, t
from puzzles import names
from puzzles.grid import sample, share
from puzzles.plan import ANSWERS, Mark, Plan, Role
from puzzles.rows import ListRow
from puzzles.shapes.marks import MarkedGrid, heading_name, is_divider, is_known_header, list_marker

_DETAILS = (Role.CATEGORY, Role.CLUE, Role.STORY, Role.NOTES)
_OPTION_KEY = re.compile(r"(?:[^\W\d]+ )?\(?([A-Za-z]|\d{1,2})[.)]?")
_OPTION_LABEL = re.compile(r"\(?[A-Fa-f1-6][.):] +")
_FORMAT_2_CLUE = re.compile(r"\s*clue *:", re.IGNORECASE)
_TAKEN: list[str] = []
"""Stands for a row that has become part of another."""
_NOWHERE = -1
"""Each row is padded with empty cells, so this is the place of a column that is not there."""


@dataclass
class Followed:
    rows: list[ListRow] = field(default_factory=list)
    """Each `line` is still a row's number in the sheet."""
    closing: list[str] = field(default_factory=list)
    """The comments since the last of the rows."""
    unused: dict[str, None] = field(default_factory=dict)
    """The name or number of each column that holds something and has no role."""
    places: dict[int, int] = field(default_factory=dict)
    """Where several lines make a puzzle, the place of each among them but the first."""


def follow(found: MarkedGrid, plan: Plan, heading: str | None, keeps_all: bool) -> Followed:
    """With `keeps_all`, the cells of unused columns become comments of their rows."""
    result, grid = Followed(), found.grid
    table = _Table(found, plan.roles, found.labels)
    first_puzzle = found.body[0] if found.body else 0
    for at, mark, cells in _records(found, len(plan.roles), result.places if keeps_all else None):
        if mark is None:
            above = result.closing
            if keeps_all or at < first_puzzle + 1000:
                spare = table.spare(cells)
                result.unused |= dict.fromkeys(spare)
                above += (f"# {name}: {cell}" for name, cell in spare.items() if keeps_all)
            start = len(result.rows)
            table.add(result.rows, at, cells, heading)
            if above and len(result.rows) > start:
                result.rows[start] = result.rows[start]._replace(comments=tuple(above))
                result.closing = []
        elif mark is Mark.HEADING:
            heading = heading_name(grid.text(at))
        elif mark is Mark.SKIP:
            problem = grid.flaws.get(at) or t("reader.left_out")
            result.rows.append(ListRow(at + 1, grid.text(at), problem=problem))
        elif mark is Mark.HEADER and at > first_puzzle and is_known_header(cells):
            is_repeat = names.roles_in(cells) == names.roles_in(found.labels)
            table = _Table(found, plan.roles if is_repeat else names.roles_in(cells), cells)
        elif mark is Mark.HEADER and len(list(filter(None, cells))) > 1:
            table = _Table(found, table.roles, cells)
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
            rows[above], rows[at] = [*cells, f"{last} {' '.join(row).strip()}"], _TAKEN
        elif row and marks.get(at, Mark.JOIN) is Mark.JOIN:
            above = at
            marks.pop(at, None)


def _drop_list_markers(found: MarkedGrid, rows: list[list[str]]) -> None:
    """A number stays unless many lines have one: it may be part of the phrase."""
    lines = found.grid.sheet.lines
    is_numbered = share(lambda at: list_marker(lines[at]), sample(found.body)) >= 0.3
    is_numbered &= len(found.body) > 1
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


class _Table:
    """Where a table's phrases are, and which columns go with each."""

    def __init__(self, found: MarkedGrid, roles: Sequence[Role], labels: Sequence[str]) -> None:
        self.roles = roles
        if Role.PHRASES in roles:
            start = roles.index(Role.PHRASES)
            roles = [*roles[:start], *[Role.PHRASE] * max(found.widest - start, 1)]
        self._found, self._roles, self._labels = found, roles, labels
        self._padding = [""] * (len(roles) + 1)
        self._options = self._places(Role.OPTION)
        if all(
            at < len(labels) and names.role_of(labels[at]) is Role.OPTION for at in self._options
        ):
            self._options.sort(key=lambda at: labels[at].strip().lower())  # They may be shuffled.
        answers = [at for at, role in enumerate(roles) if role in ANSWERS]
        self._slots = [
            (at, *(self._beside(at, answers, role) for role in _DETAILS)) for at in answers
        ]
        # With a column for each topic, the header names the categories.
        self._topics = {
            at: labels[at].strip()
            for at in answers
            if len(answers) > 1 and at < len(labels) and not names.names_column(labels[at])
        }
        self._carried = {at: "" for at in self._places(Role.CATEGORY) if _carries_down(found, at)}

    def add(self, rows: list[ListRow], at: int, cells: list[str], heading: str | None) -> None:
        cells, flaw, count = cells + self._padding, self._found.grid.flaws.get(at), len(rows)
        for place in self._carried:
            cells[place] = self._carried[place] = cells[place].strip() or self._carried[place]
        for place, category, clue, story, notes in self._slots:
            phrase, problem = cells[place].strip(), flaw
            if self._options:
                phrase, problem = self._right_option(phrase, cells, place)
            elif self._found.has_brackets and _FORMAT_2_CLUE.match(phrase):
                problem = t("reader.clue_in_format_1")
            hint = cells[clue].strip()
            if phrase or (hint and len(self._slots) > 1):
                topic = cells[category].strip() or self._topics.get(place) or heading
                rows.append(
                    ListRow(
                        at + 1,
                        phrase,
                        topic,
                        hint or None,
                        None,
                        flaw or problem,
                        cells[story] or None,
                        cells[notes] or None,
                    )
                )
        if len(rows) == count and self._slots:
            place, category, clue, *_ = self._slots[0]
            problem = flaw or t("reader.empty_cell", column=place + 1)
            rows.append(
                ListRow(at + 1, "", cells[category].strip(), cells[clue].strip(), None, problem)
            )

    def spare(self, cells: list[str]) -> dict[str, str]:
        """The cells that no role uses, by the name or number of their column."""
        roles, labels = self._roles, self._labels
        return {
            (labels[at].strip() if at < len(labels) else "") or str(at + 1): cell.strip()
            for at, cell in enumerate(cells)
            if (at >= len(roles) or roles[at] is Role.UNUSED) and cell.strip()
        }

    def _places(self, role: Role) -> list[int]:
        return [at for at, other in enumerate(self._roles) if other is role]

    def _beside(self, phrase: int, phrases: list[int], role: Role) -> int:
        """Tables side by side have a column each. Otherwise it is the nearest in the same table."""
        places = self._places(role)
        if len(places) == len(phrases):
            return places[phrases.index(phrase)]
        if len(phrases) > 1:
            roles = self._roles
            places = [
                a for a in places if Role.UNUSED not in roles[min(a, phrase) : max(a, phrase)]
            ]
        return (
            min(places, key=lambda at: abs(at - phrase), default=_NOWHERE)
            if len(phrases) > 1
            else [*places, _NOWHERE][0]
        )

    def _right_option(self, answer: str, cells: list[str], place: int) -> tuple[str, Text | None]:
        options = [cells[at].strip() for at in self._options]
        if all(_OPTION_LABEL.match(option) for option in options if option):
            options = [_OPTION_LABEL.sub("", option, count=1) for option in options]
        key = _OPTION_KEY.fullmatch(answer)
        if not key or (answer in options and not answer.isdecimal()):
            unlabelled = _OPTION_LABEL.sub("", answer, count=1)
            return unlabelled if unlabelled in options else answer, None
        first = 0 if self._roles[place] is Role.INDEX else 1
        index = int(key[1]) - first if key[1].isdecimal() else ord(key[1].upper()) - ord("A")
        if 0 <= index < len(options) and options[index]:
            return options[index], None
        return answer, t("reader.no_option", answer=answer)


def _carries_down(found: MarkedGrid, place: int) -> bool:
    """Whether each category is written once, above the empty cells of its group."""
    rows = [found.grid.rows[at] for at in found.body[:500]]
    cells = [row[place].strip() if place < len(row) else "" for row in rows]
    written = list(filter(None, cells))
    if found.grid.is_whole or found.grid.sheet.has_keys or not any(cells[:1]):
        return False
    is_sparse = len(written) * 2 <= len(cells) and len(written) > 1
    return is_sparse or (found.grid.split is None and len(set(written)) == len(written))
