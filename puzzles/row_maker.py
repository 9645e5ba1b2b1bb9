"""Makes the rows of a list from a table's cells, given the role of each column."""

import re
from bisect import bisect
from collections.abc import Sequence

from engine.language.text import Text, t
from puzzles import names
from puzzles.plan import ANSWERS, CellRole
from puzzles.rows import ListRow
from puzzles.shapes.marks import MarkedGrid

_DETAILS = (CellRole.CATEGORY, CellRole.CLUE, CellRole.STORY, CellRole.NOTES)
_OPTION_KEY = re.compile(r"(?:[^\W\d]+ )?\(?([A-Za-z]|\d{1,2})[.)]?")
_OPTION_LABEL = re.compile(r"\(?[A-Fa-f1-6][.):] +")
_FORMAT_2_CLUE = re.compile(r"\s*clue *:", re.IGNORECASE)
_NOWHERE = -1
"""Each row is padded with empty cells, so this is the place of a column that is not there."""


class RowMaker:
    def __init__(self, found: MarkedGrid, roles: Sequence[CellRole], labels: list[str]) -> None:
        self._found, self._padding = found, [""] * (len(roles) + 1)
        if CellRole.PHRASES in roles:
            start = roles.index(CellRole.PHRASES)
            roles = [*roles[:start], *[CellRole.PHRASE] * max(found.widest - start, 1)]
        self._roles = roles
        self._names = dict(enumerate(map(str.strip, labels)))
        self.spare_count = roles.count(CellRole.UNUSED) + max(found.width - len(roles), 0)
        places = {role: [at for at, its in enumerate(roles) if its is role] for role in CellRole}
        phrases = [at for at, role in enumerate(roles) if role in ANSWERS]
        details = (self._beside(phrases, places[role]) for role in _DETAILS)
        self._slots = list(zip(phrases, *details, strict=True))
        """For each phrase's column, those of its category, clue, story and notes."""
        # With a column for each topic, the header names the categories.
        topics = {at: self._names.get(at, "") for at in phrases if len(phrases) > 1}
        self._topics = {at: name for at, name in topics.items() if not names.names_column(name)}
        self._carried = {at: "" for at in places[CellRole.CATEGORY] if _carries_down(found, at)}
        self._options = places[CellRole.OPTION]
        if all(names.role_of(self._names.get(at, "")) is CellRole.OPTION for at in self._options):
            self._options.sort(key=lambda at: self._names[at].lower())  # They may be out of order.

    def rows_of(self, at: int, cells: list[str], heading: str | None) -> list[ListRow]:
        """One for each phrase in a row of the sheet, or else one that says there is none."""
        slots, flaw, rows = self._slots[: len(cells)], self._found.grid.flaws.get(at), []
        cells = cells + self._padding
        for place in self._carried:
            cells[place] = self._carried[place] = cells[place].strip() or self._carried[place]
        for place, category, clue, story, notes in slots:
            phrase, hint, problem = cells[place].strip(), cells[clue].strip() or None, None
            if self._options:
                phrase, problem = self._right_option(phrase, cells, place)
            elif self._found.has_brackets and _FORMAT_2_CLUE.match(phrase):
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

    def _beside(self, phrases: list[int], places: list[int]) -> list[int]:
        """Which of these columns goes with each phrase. An unused column parts two tables."""
        if len(places) == len(phrases):
            return places
        if len(phrases) == 1 or not places:
            return [[*places, _NOWHERE][0]] * len(phrases)
        gaps = [at for at, role in enumerate(self._roles) if role is CellRole.UNUSED]

        def nearest(phrase: int) -> int:
            near = [at for at in places if bisect(gaps, at) == bisect(gaps, phrase)]
            return min(near, key=lambda at: abs(at - phrase), default=_NOWHERE)

        return list(map(nearest, phrases))

    def _right_option(self, answer: str, cells: list[str], place: int) -> tuple[str, Text | None]:
        options = [cells[at].strip() for at in self._options]
        if all(_OPTION_LABEL.match(option) for option in options if option):
            options = [_OPTION_LABEL.sub("", option, count=1) for option in options]
        key = _OPTION_KEY.fullmatch(answer)
        if not key or (answer in options and not answer.isdecimal()):
            unlabelled = _OPTION_LABEL.sub("", answer, count=1)
            return unlabelled if unlabelled in options else answer, None
        first = 0 if self._roles[place] is CellRole.INDEX else 1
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
