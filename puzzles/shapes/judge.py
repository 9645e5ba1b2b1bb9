"""Finds a sheet's separator, and then the plans that suit what it splits into."""

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property

from engine.language.text import t
from puzzles.grid import SEPARATORS, WHOLE, Sheet, filled, share, split
from puzzles.plan import Layout, Mark, Plan, Role
from puzzles.shapes.lines import PLAIN, heading_rows, judge_lines
from puzzles.shapes.marks import MarkedGrid, marked
from puzzles.shapes.mending import mend_by_roles, mend_by_spacing
from puzzles.shapes.table import judge_table, short_rows
from puzzles.shapes.verdict import Verdict

MOST_PLANS = 3
_JUDGED_LINES = 300
_OWN_MARK = re.compile(r"(?<=[\w.?!)])(?: *([=~/\\@^<>→⇒+;|-]{2,9}|[=~→⇒^\\]) *|( / ))(?=\w)")
_LISTS = Plan((Role.CATEGORY, Role.PHRASES), "list")
_UNMISTAKABLE = ("tab", "pipe")


class Judge:
    """Keeps each way in which it has split the sheet, since splitting is most of the work."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._splits: dict[str, MarkedGrid] = {}

    @cached_property
    def verdict(self) -> Verdict:
        verdict = self._verdict()
        doubt = verdict.doubt or self.sheet.doubt
        plans = {str(plan): plan for plan in map(self._shortened, verdict.plans)}
        return replace(verdict, plans=list(plans.values())[:MOST_PLANS], doubt=doubt)

    def split_for(self, plan: Plan) -> str:
        best = self._separators[0] if self._separators else WHOLE
        is_one_cell = plan.roles == (Role.PHRASE,) and best not in _UNMISTAKABLE
        return plan.split or (WHOLE if is_one_cell else best)

    def completed(self, plan: Plan) -> Plan:
        """With the likeliest roles, if it gives only a separator."""
        if plan.roles:
            return plan
        found = self._split(self.split_for(plan))
        likeliest = (judge_lines if found.grid.is_whole else judge_table)(found).plans[0]
        return _LISTS if plan.split == "list" else replace(likeliest, split=plan.split)

    def apply(self, plan: Plan) -> MarkedGrid:
        """The sheet split as the plan says, with the plan's marks over the file's own."""
        separator = self.split_for(plan)
        own = (
            marked(split(self.sheet, separator))
            if Role.PHRASES in plan.roles
            else self._split(separator)
        )
        grid = replace(own.grid, rows=list(own.grid.rows), flaws=dict(own.grid.flaws))
        given = {row - 1: mark for row, mark in plan.marks.items() if 0 < row <= len(grid.rows)}

        def with_marks(marks: dict[int, Mark]) -> MarkedGrid:
            kept: dict[int, Mark] = {
                at: m for at, m in marks.items() if m is not Mark.PUZZLE and grid.rows[at]
            }
            return replace(own, grid=grid, marks=kept)

        found = with_marks(own.marks | given)
        if plan.layout and found.body:
            found = with_marks(_laid_out(found, plan.layout) | own.marks | given)
        mend_by_roles(found, plan.roles)
        return found

    def _verdict(self) -> Verdict:
        if self.sheet.cells is not None:
            return judge_table(self._split(WHOLE))
        if not self._separators:
            return judge_lines(self._split(WHOLE))
        tables = []
        for separator in self._separators[:2]:
            verdict = judge_table(self._split(separator))
            plans = [replace(plan, split=separator) for plan in verdict.plans]
            if verdict.is_stated or not verdict.doubt:
                return replace(verdict, plans=plans)
            tables.append(replace(verdict, plans=plans))
        table, best = tables[0], self._separators[0]
        if best in _UNMISTAKABLE:
            return table
        found, lines = self._split(best), judge_lines(self._split(WHOLE))
        is_patchy = _coverage(found) < 0.8
        if is_patchy and (lines.is_stated or (lines.plans[0] != PLAIN and not lines.doubt)):
            return lines
        plans = [*[plan for each in tables for plan in each.plans][:2], lines.plans[0]]
        if (is_patchy and not table.plans[0].layout) or self._is_prose(found):
            plans.insert(0, lines.plans[0])
        if self._holds_lists():
            plans.insert(0, _LISTS)
        doubt = t("reader.ask.split", line=str(found.body[0] + 1))
        return Verdict(plans, doubt if plans[0].split == WHOLE else table.doubt)

    def _is_prose(self, found: MarkedGrid) -> bool:
        """Whether commas come as they do in sayings: spaced, and one or two on a short line."""
        lines = [self.sheet.lines[at] for at in found.body[:_JUDGED_LINES]]
        counts = {line.count(", ") for line in lines}
        is_short = share(lambda line: len(line.split()) <= 4, lines) == 1
        return found.grid.split == "comma" and is_short and len(counts) > 1 and max(counts) < 3

    def _holds_lists(self) -> bool:
        """As in "Fruit: apple, pear, plum"."""
        lines = [line for line in self.sheet.lines[:_JUDGED_LINES] if line]
        return share(re.compile(r"[^:,]+:(?:[^,]+, ){2}").match, lines) > 0.7

    @cached_property
    def _separators(self) -> list[str]:
        """Those that split half of the lines or more, likeliest first."""
        if self.sheet.cells is not None:
            return []
        head = Sheet(self.sheet.lines[:_JUDGED_LINES])
        whole = marked(split(head, WHOLE))
        is_stated_whole = whole.has_brackets or _names_whole_lines(whole)
        marks = Counter(
            a or b for line in head.lines for a, b in set(_OWN_MARK.findall(line[:500]))
        )
        scores = {}
        for name in (*SEPARATORS[:4], *(mark for mark, _ in marks.most_common(1)), *SEPARATORS[4:]):
            found = marked(split(head, name))
            has_header = bool(found.labels)
            if has_header or (
                _splits_enough(found) and (name in _UNMISTAKABLE or not is_stated_whole)
            ):
                width = len(found.labels) or found.width
                evenness = share(width.__eq__, [len(found.grid.rows[at]) for at in found.body])
                is_sure = name in _UNMISTAKABLE and evenness > 0.7
                scores[name] = (has_header, _coverage(found) > 0.7, is_sure, round(evenness * 3))
        return sorted(scores, key=scores.__getitem__, reverse=True)

    def _split(self, separator: str) -> MarkedGrid:
        if separator not in self._splits:
            self._splits[separator] = marked(split(self.sheet, separator))
            mend_by_spacing(self._splits[separator])
        return self._splits[separator]

    def _shortened(self, plan: Plan) -> Plan:
        """Without a separator that would be found anyway."""
        bare = replace(plan, split=None)
        return bare if self.split_for(bare) == plan.split else plan


def _names_whole_lines(whole: MarkedGrid) -> bool:
    """A header of one word, with no gap below it as a title would have."""
    return whole.header is not None and whole.header + 1 in whole.body[:1]


def _coverage(found: MarkedGrid) -> float:
    """The share of the rows that are split. A tab that only indents a line does not count."""
    rows = [found.grid.rows[at] for at in found.body[:_JUDGED_LINES]]
    is_marked = found.grid.split != "tab"
    return share(lambda row: len(row) > 1 and (row[0] or filled(row) > 1 or is_marked), rows)


def _splits_enough(found: MarkedGrid) -> bool:
    coverage, count = _coverage(found), len(found.body)
    if count == 1 and found.grid.splits_at_punctuation and 1 < found.width < 4:
        return judge_table(found).doubt is None
    is_telling = found.grid.split != "comma" and coverage * count >= 5
    return coverage > (0.3 if is_telling or not found.grid.splits_at_punctuation else 0.5)


def _laid_out(found: MarkedGrid, layout: Layout) -> dict[int, Mark]:
    mark = Mark.HEADING if layout is Layout.HEADINGS else Mark.JOIN
    if not found.grid.is_whole:
        return dict.fromkeys(short_rows(found), mark)
    if layout is Layout.HEADINGS:
        return dict.fromkeys(heading_rows(found), mark)
    return {at: mark for block in found.blocks() for at in block[1:]}
