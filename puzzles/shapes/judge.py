"""Chooses a sheet's separator, judges it as a table and as whole lines, and applies a plan."""

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property

from engine.language.text import t
from puzzles.grid import WHOLE, CellGrid, Worksheet, filled, sample, share, split
from puzzles.plan import CellRole, Grouping, Mark, SheetPlan, Verdict
from puzzles.shapes.lines import heading_rows, judge_lines
from puzzles.shapes.marks import is_known_header, marked
from puzzles.shapes.mending import mend_by_roles, mend_by_spacing
from puzzles.shapes.table import judge_table, short_rows

_MOST_PLANS = 3
_JUDGED_LINES = 150
_PLAIN_MARKS = ("tab", "gaps", "pipe", "semicolon")
_PROSE_MARKS = ("dash", "comma", "brackets", "colon", "question", "capitals", "numbers")
_OWN_MARK = re.compile(r"(?<=[\w.?!)])(?: *([=~/\\@^<>→⇒+;|-]{2,9}|[=~→⇒^\\]) *|( / ))(?=\w)")
_LISTS = SheetPlan((CellRole.CATEGORY, CellRole.PHRASES), "list")
_LIST = re.compile(r"[^:,]+:(?:[^,]+, ){2}")  # Fruit: apple, pear, plum
_RUNS = SheetPlan((CellRole.PHRASES,), "comma")
_SAYING = re.compile(r"\S+(?:,? \S+){1,3}")  # Ready, set, go


class Judge:
    """Keeps each way in which it has split the sheet, since splitting is most of the work."""

    def __init__(self, sheet: Worksheet) -> None:
        self.sheet = sheet
        self._grids: dict[str, CellGrid] = {}

    @cached_property
    def _separators(self) -> list[str]:
        return _separators(self.sheet) if self.sheet.cells is None else []

    @cached_property
    def verdict(self) -> Verdict:
        verdict = self._weighed() if self._separators else self._verdict_at(WHOLE)
        plans = {str(plan): plan for plan in map(self._shortened, verdict.plans)}
        doubt = self.sheet.doubt or verdict.doubt
        return replace(verdict, plans=list(plans.values())[:_MOST_PLANS], doubt=doubt)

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

    def apply(self, plan: SheetPlan) -> CellGrid:
        """The sheet split as the plan says, with the plan's marks over the file's own."""
        separator, is_ragged = self.split_for(plan), CellRole.PHRASES in plan.roles
        own = marked(split(self.sheet, separator)) if is_ragged else self._grid(separator)
        grid = own.marking(plan.marks)
        if plan.layout and grid.body:
            grid = own.marking({**_laid_out(grid, plan.layout), **plan.marks})
        return grid if is_ragged else mend_by_roles(grid, plan.roles)

    def _grid(self, separator: str) -> CellGrid:
        if separator not in self._grids:
            self._grids[separator] = mend_by_spacing(marked(split(self.sheet, separator)))
        return self._grids[separator]

    def _verdict_at(self, separator: str) -> Verdict:
        grid = self._grid(separator)
        verdict = judge_lines(grid) if grid.is_whole else judge_table(grid)
        return replace(verdict, plans=[replace(plan, split=grid.split) for plan in verdict.plans])

    def _weighed(self) -> Verdict:
        """Punctuation that splits lines into no certain table may be part of the phrases."""
        table, grid = self._verdict_at(self._separators[0]), self._grid(self._separators[0])
        if table.is_stated or not table.doubt or not grid.splits_at_punctuation:
            return table
        other = next(map(self._verdict_at, self._separators[1:2]), table)
        if not other.doubt:
            return other
        lines, is_patchy = self._verdict_at(WHOLE), _coverage(grid) < 0.8
        if is_patchy and (lines.is_stated or (lines.plans[0].roles[1:] and not lines.doubt)):
            return lines
        texts = [self.sheet.lines[at] for at in sample(grid.body)]
        commas = sorted(text.count(", ") for text in texts) or [0]
        tables, is_uneven = [*table.plans, *other.plans][:2], commas[0] < commas[-1]
        if share(_LIST.match, texts) > 0.7:
            tables = [_LISTS, tables[0]]
        elif is_uneven and commas[len(commas) // 2] > 3:
            tables = [_RUNS, tables[0]]
        are_sayings = is_uneven and grid.split == "comma" and all(map(_SAYING.fullmatch, texts))
        if are_sayings or (is_patchy and not tables[0].layout):
            doubt = t("reader.ask.split", line=str(grid.body[0] + 1))
            return Verdict([*lines.plans[:2], *tables], doubt)
        return Verdict([*tables, lines.plans[0]], table.doubt)

    def _shortened(self, plan: SheetPlan) -> SheetPlan:
        """Without a separator that would be found anyway."""
        bare = replace(plan, split=None)
        return bare if self.split_for(bare) == plan.split else plan


def _laid_out(grid: CellGrid, layout: Grouping) -> dict[int, Mark]:
    if not grid.is_whole:
        rows = short_rows(grid)
    elif layout is Grouping.HEADINGS:
        rows = heading_rows(grid)
    else:
        rows = [at for block in grid.blocks() for at in block[1:]]
    return {at + 1: Mark.HEADING if layout is Grouping.HEADINGS else Mark.JOIN for at in rows}


def _separators(sheet: Worksheet) -> list[str]:
    """Likeliest first: one that finds a header, then one that splits most lines, and evenly."""
    head = Worksheet(sheet.lines[:_JUDGED_LINES])
    whole = marked(split(head, WHOLE))
    # Headings in brackets, or a header of one word, say that punctuation is part of the phrases.
    keeps_punctuation = whole.has_brackets or (whole.header in [at - 1 for at in whole.body[:1]])
    own = Counter("".join(mark) for line in head.lines for mark in _OWN_MARK.findall(line[:500]))
    scores = {}
    for name in (*_PLAIN_MARKS, *(mark for mark, _ in own.most_common(1)), *_PROSE_MARKS):
        grid = split(head, name)
        if not any(row[1:] for row in grid.rows) and name != "pipe":
            continue
        marked(grid)
        is_plain, covers = not grid.splits_at_punctuation, _coverage(grid) > 0.7
        is_table = is_plain and (grid.labels or (covers and len(grid.body) > 1))
        is_allowed = is_table or is_known_header(grid.labels) or not keeps_punctuation
        # "Category: Phrases" above whole lines is a heading.
        has_header = grid.labels and (name != "colon" or _coverage(grid) > 0.5)
        if is_allowed and (has_header or _splits_enough(grid)):
            evenness = share((len(grid.labels) or grid.width).__eq__, [*map(len, grid.sampled())])
            is_sure = is_plain and evenness > 0.7
            scores[name] = bool(grid.labels), covers, is_sure, round(evenness * 3)
    return sorted(scores, key=scores.__getitem__, reverse=True)


def _coverage(grid: CellGrid) -> float:
    """The share of the rows that are split. A tab that only indents a line does not count."""
    rows, may_indent = grid.sampled(), grid.split == "tab"
    return share(lambda row: row[1:] and (row[0] or filled(row) > 1 or not may_indent), rows)


def _splits_enough(grid: CellGrid) -> bool:
    """Many plain lists have a comma on some lines, and a lone line with one is just a phrase."""
    part, count = _coverage(grid), len(grid.body)
    if not grid.splits_at_punctuation:
        return part > 0.3
    if count == 1 and 1 < grid.width < 4:
        return judge_table(grid).doubt is None
    return part > (0.3 if grid.split != "comma" and part * count >= 5 else 0.5)
