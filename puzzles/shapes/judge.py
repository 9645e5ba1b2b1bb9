"""Judges a sheet as a table and as whole lines, and lays a plan over it."""

import re
from dataclasses import replace
from functools import cached_property

from engine.language.text import t
from puzzles.grid import WHOLE, Worksheet, sample, share, split
from puzzles.plan import CellRole, Grouping, Mark, SheetPlan, Verdict
from puzzles.shapes.lines import heading_rows, judge_lines
from puzzles.shapes.marks import MarkedGrid, marked
from puzzles.shapes.mending import mend_by_roles, mend_by_spacing
from puzzles.shapes.separator import coverage, separators_of
from puzzles.shapes.table import judge_table, short_rows

MOST_PLANS = 3
_LISTS = SheetPlan((CellRole.CATEGORY, CellRole.PHRASES), "list")
_LIST = re.compile(r"[^:,]+:(?:[^,]+, ){2}")
"""As in "Fruit: apple, pear, plum"."""
_SAYING = re.compile(r"\S+(?:,? \S+){1,3}")
"""As in "Ready, set, go"."""


class Judge:
    """Keeps each way in which it has split the sheet, since splitting is most of the work."""

    def __init__(self, sheet: Worksheet) -> None:
        self.sheet = sheet
        self._separators = separators_of(sheet) if sheet.cells is None else []
        self._splits: dict[str, MarkedGrid] = {}

    @cached_property
    def verdict(self) -> Verdict:
        verdict = self._weighed() if self._separators else self._verdict_at(WHOLE)
        plans = {str(plan): plan for plan in map(self._shortened, verdict.plans)}
        doubt = verdict.doubt or self.sheet.doubt
        return replace(verdict, plans=list(plans.values())[:MOST_PLANS], doubt=doubt)

    def split_for(self, plan: SheetPlan) -> str:
        """A lone phrase keeps its punctuation."""
        best = [*self._separators, WHOLE][0]
        is_whole = plan.roles == (CellRole.PHRASE,) and best not in ("tab", "pipe")
        return plan.split or (WHOLE if is_whole else best)

    def completed(self, plan: SheetPlan) -> SheetPlan:
        """With the likeliest roles, if it gives only a separator."""
        if plan.roles:
            return plan
        return _LISTS if plan.split == "list" else self._verdict_at(self.split_for(plan)).plans[0]

    def apply(self, plan: SheetPlan) -> MarkedGrid:
        """The sheet split as the plan says, with the plan's marks over the file's own."""
        separator, is_ragged = self.split_for(plan), CellRole.PHRASES in plan.roles
        own = marked(split(self.sheet, separator)) if is_ragged else self._split(separator)
        found = own.marking(plan.marks)
        if plan.layout and found.body:
            found = own.marking({**_laid_out(found, plan.layout), **plan.marks})
        found.grid = replace(own.grid, rows=list(own.grid.rows), flaws=dict(own.grid.flaws))
        mend_by_roles(found, plan.roles)
        return found

    def _verdict_at(self, separator: str) -> Verdict:
        found = self._split(separator)
        if found.grid.is_whole:
            return judge_lines(found)
        verdict = judge_table(found)
        return replace(verdict, plans=[replace(p, split=found.grid.split) for p in verdict.plans])

    def _weighed(self) -> Verdict:
        """Punctuation that splits lines into no certain table may be part of the phrases."""
        table, found = self._verdict_at(self._separators[0]), self._split(self._separators[0])
        if table.is_stated or not table.doubt or not found.grid.splits_at_punctuation:
            return table
        other = next(map(self._verdict_at, self._separators[1:2]), table)
        lines, is_patchy = self._verdict_at(WHOLE), coverage(found) < 0.8
        if not other.doubt:
            return other
        if is_patchy and (lines.is_stated or (lines.plans[0].roles[1:] and not lines.doubt)):
            return lines
        texts, tables = found.texts(sample(found.body)), [*table.plans, *other.plans][:2]
        if share(_LIST.match, texts) > 0.7:
            return Verdict([_LISTS, tables[0], lines.plans[0]], table.doubt)
        are_sayings = all(map(_SAYING.fullmatch, texts)) and len({x.count(", ") for x in texts}) > 1
        if (is_patchy and not tables[0].layout) or (are_sayings and found.grid.split == "comma"):
            doubt = t("reader.ask.split", line=str(found.body[0] + 1))
            return Verdict([lines.plans[0], *tables], doubt)
        return Verdict([*tables, lines.plans[0]], table.doubt)

    def _split(self, separator: str) -> MarkedGrid:
        if separator not in self._splits:
            self._splits[separator] = marked(split(self.sheet, separator))
            mend_by_spacing(self._splits[separator])
        return self._splits[separator]

    def _shortened(self, plan: SheetPlan) -> SheetPlan:
        """Without a separator that would be found anyway."""
        bare = replace(plan, split=None)
        return bare if self.split_for(bare) == plan.split else plan


def _laid_out(found: MarkedGrid, layout: Grouping) -> dict[int, Mark]:
    if not found.grid.is_whole:
        rows = short_rows(found)
    elif layout is Grouping.HEADINGS:
        rows = heading_rows(found)
    else:
        rows = [at for block in found.blocks() for at in block[1:]]
    return {at + 1: Mark.HEADING if layout is Grouping.HEADINGS else Mark.JOIN for at in rows}
