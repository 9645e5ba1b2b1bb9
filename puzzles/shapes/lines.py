"""Plans for a sheet of whole lines: a plain list, lists under headings, or lines in groups."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from engine.language.text import t
from puzzles import names
from puzzles.grid import WHOLE, CellGrid, is_divider, sample, share
from puzzles.plan import Grouping, Mark, SheetPlan, Verdict
from puzzles.shapes.columns import asks, in_order, likeliest_phrases, roles_around, worded_columns
from puzzles.shapes.marks import list_marker

_PLAIN = SheetPlan(split=WHOLE)
_GROUP_SIZES = range(2, 6)
_JUDGED_LINES = 240
_TITLE_WORD = re.compile(
    r"\b(?:puzzles|phrases|words|spellings?|list[ae]?|quiz|vocabula\w+|hangman|palabras|mots|wörter"
    r"|vokabeln)(?:\W*$| for | de | -| \d|:)",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    r"\W*(?:(?:hint|clue|note|name|date) ?:|page \d+ of \d|sent from my |\w+(?: \w+)?,$)", re.I
)
_Trait = Callable[[str], object]
_TRAITS: tuple[_Trait, ...] = (
    re.compile(r"\s").match,
    list_marker,
    str.isupper,
    asks,
    _ASIDE.match,
)
"""Ways in which one kind of line can differ from another."""


def judge_lines(grid: CellGrid) -> Verdict:
    """A list is plain if nothing suggests another reading of it."""
    texts = (grid.sheet.lines[at] for at in grid.body[:_JUDGED_LINES])
    is_one_column = grid.header is not None and not any(map(names.is_numbered_heading, texts))
    is_stated = grid.has_brackets or is_one_column
    if is_stated or len(grid.body) < 2:
        return Verdict([_PLAIN], is_stated=is_stated)
    lines = _Lines(grid)
    if _surely_alternates(grid):
        return Verdict(lines.in_groups(2)[:1])
    strays = lines.strays()
    if len(strays) == len(grid.body):  # Then they are the list.
        strays = {}
    plans = (_Lines(grid.marking(strays)) if strays else lines).suggestions()
    if not plans and not strays:
        return Verdict([_PLAIN], is_stated=bool(lines.sections))
    doubt = t("reader.ask.lines") if plans else t("reader.ask.header", line=str(min(strays)))
    return Verdict([*(replace(p, marks=strays) for p in (*plans[:2], _PLAIN)), _PLAIN], doubt)


def heading_rows(grid: CellGrid) -> list[int]:
    """The rows that `Grouping.HEADINGS` marks."""
    lines = _Lines(grid, None)
    return lines.apart or [block[0] for block in lines.blocks]


def _surely_alternates(grid: CellGrid) -> bool:
    """Categories that repeat are on every other line, from the first line to the last."""
    odd, even = ([grid.sheet.lines[at] for at in grid.body[start::2]] for start in (0, 1))
    columns = worded_columns(list(zip(sample(odd), sample(even), strict=False)))
    if len(odd) != len(even) or len(odd) < 3 or len(columns) < 2:
        return False
    phrase, category = likeliest_phrases(columns)
    repeats = category.usual == 1 or (len(odd) >= 4 and category.distinct <= 0.5)
    return repeats and phrase.holds_phrases and set(odd).isdisjoint(even)


class _Lines:
    """The first lines of a sheet, and the patterns in them."""

    def __init__(self, grid: CellGrid, most: int | None = _JUDGED_LINES) -> None:
        self.lines, self.body, self.blocks = grid.sheet.lines, grid.body[:most], grid.blocks(most)
        self.texts = [self.lines[at] for at in self.body]
        self.sections = len(grid.rows_marked(Mark.HEADING))
        self.apart = self._set_apart(grid.body[-1])

    def _set_apart(self, last: int) -> list[int]:
        """Rows that differ in one way from the rest, and each have some of the rest below them."""
        lines, alone = self.lines, {block[0] for block in self.blocks if len(block) == 1}

        def having(trait: _Trait, wanted: bool = True) -> Callable[[int], bool]:
            return lambda at: bool(trait(lines[at])) == wanted

        tests = [having(trait, wanted) for trait in _TRAITS for wanted in (True, False)]
        tests += [having(names.is_numbered_heading), alone.__contains__]
        if len(self.blocks) - len(alone) < 2 or self.body[0] in alone:  # Else the blocks say more.
            tests.append(lambda at: any(map(is_divider, lines[at + 1 : at + 2])))
            tests.append(having(names.is_usual_category))
        for test in tests:
            places = [place for place, at in enumerate(self.body[:_JUDGED_LINES]) if test(at)]
            # The first two may be a title and a heading.
            gaps = [below - above for above, below in pairwise(places) if below > 1]
            if gaps and places[0] <= 1 and share((1).__eq__, gaps) < 0.1 and not test(last):
                return list(filter(test, self.body))
        return []

    def strays(self) -> dict[int, Mark]:
        """Lines that may be no part of the list: a title, asides, or the few with no bullet."""
        texts, (first, second, *_) = self.texts, self.body
        if first in self.apart and second not in self.apart and not self.sections:
            return {}
        size, (top, *later) = _period(texts[1:]), map(len, self.blocks)
        is_worded = _TITLE_WORD.search(texts[0]) or names.names_column(texts[0])
        stands_alone = top == 1 and later and later[:-1].count(1) * 5 < len(later) < sum(later)
        is_left_over = size and len(texts) % size == 1
        first_size, *sizes = (len(text.split()) for text in texts)
        stands_out = len(sizes) > 3 and first_size > max(sizes) == min(sizes)
        starts_group = bool(_period(texts))
        is_title = is_left_over or stands_alone or stands_out or (is_worded and not starts_group)
        has_groups = starts_group or bool(size)
        asides = {at + 1: Mark.COMMENT for at in self.body if self._is_aside(at, has_groups)}
        if is_title and not self.sections and (top == 1 or top not in later):
            return {first + 1: Mark.HEADER} | asides
        bare = {at + 1: Mark.COMMENT for at in self.body if not list_marker(self.lines[at])}
        return bare if 0 < len(bare) <= min(3, len(texts) // 3) and not size else asides

    def _is_aside(self, at: int, has_groups: bool) -> bool:
        """Such as a "Unit 2" that is in no pattern, or a hint that only some phrases have."""
        line = self.lines[at]
        if names.is_numbered_heading(line):
            return bool(self.sections) or at not in self.apart
        return not has_groups and bool(_ASIDE.match(line) or names.is_pronunciation(line))

    def suggestions(self) -> list[SheetPlan]:
        texts, blocks, apart = self.texts, self.blocks, self.apart
        has_blocks = sum(len(block) > 1 for block in blocks) > 2 * self.sections + 1
        size, count = Counter(map(len, blocks)).most_common(1)[0]
        if not (has_blocks and count >= 0.7 * len(blocks) and size in _GROUP_SIZES):
            size = _period(texts) or (2 if not apart and _nearly_alternates(texts) else 0)
        has_headings = not self.sections and (apart or has_blocks)
        headings = [replace(_PLAIN, layout=Grouping.HEADINGS)] if has_headings else []
        if size:  # Under a heading, lines are alike. In a group, each has its own job.
            others, (firsts, *rest) = self.in_groups(size), _slots(texts, size)
            lead = size == 2 or _differ(rest) or all(map(asks, firsts))
        else:  # A sentence that runs on does so in lower case.
            others = [replace(_PLAIN, layout=Grouping.BLOCKS)] if has_blocks else []
            starts = [self.lines[at][0] for block in blocks for at in block[1:]]
            lead = texts[0][0].isupper() and share(str.islower, starts) > 0.6 and not apart
        return others + headings if lead else headings + others

    def in_groups(self, size: int) -> list[SheetPlan]:
        """The lines of a group are judged as if they were a table's columns."""
        groups = [[self.lines[at] for at in block] for block in self.blocks if len(block) == size]
        if 2 * len(groups) <= len(self.blocks):
            groups = [self.texts[at : at + size] for at in range(0, len(self.texts), size)]
        columns = worded_columns(groups)
        return [
            SheetPlan(in_order(roles_around(phrase, columns, bool(self.sections)), size), WHOLE)
            for phrase in likeliest_phrases(columns, term_first=len(columns) < size)[:2]
        ]


def _slots(texts: list[str], size: int) -> list[list[str]]:
    """The first line of each group, then the second of each, and so on."""
    return [texts[start::size] for start in range(size)]


def _period(texts: list[str]) -> int:
    """How many lines make a group, if lines at the same place in each are alike. Otherwise 0."""
    sizes = (size for size in _GROUP_SIZES if len(texts) >= (4 if len(texts) % size else 2) * size)
    return next((size for size in sizes if _differ(_slots(texts, size))), 0)


def _differ(slots: list[list[str]]) -> bool:
    """Whether they differ in a trait, in how often their lines repeat, or steadily in length."""
    kinds: tuple[_Trait, ...] = (names.is_data, names.is_usual_category, names.is_numbered_heading)
    shares = ([share(trait, slot) for slot in slots] for trait in (*_TRAITS, str.islower, *kinds))
    distinct = [len(set(slot)) / len(slot) for slot in slots]
    by_length = sorted(slots, key=lambda slot: len("".join(slot)) / len(slot))
    pairs = list(zip(by_length[0], by_length[-1], strict=False))
    is_longer = share(lambda pair: len(pair[1]) > 1.5 * len(pair[0]), pairs) > 0.8
    is_steady = len(pairs) > 2 and (is_longer or min(distinct) + 0.3 < max(distinct))
    return is_steady or any(max(each) - min(each) >= 0.75 for each in shares)


def _nearly_alternates(texts: list[str]) -> bool:
    """About half of the lines are clues or categories, but a missing line breaks the pattern."""
    counts = Counter(texts)
    tests = (asks, names.is_usual_category, lambda text: counts[text] > 2)
    return len(texts) > 6 and any(0.35 < share(test, texts) < 0.6 for test in tests)
