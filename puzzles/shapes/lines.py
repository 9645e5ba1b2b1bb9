"""Plans for a sheet of whole lines: a plain list, lists under headings, or lines in groups."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from engine.language.text import t
from puzzles import names
from puzzles.grid import WHOLE, sample, share
from puzzles.plan import CellRole, Grouping, Mark, SheetPlan, Verdict
from puzzles.shapes.columns import asks, in_order, likeliest_phrases, roles_around, worded_columns
from puzzles.shapes.marks import MarkedGrid, is_divider, list_marker

PLAIN = SheetPlan(split=WHOLE)
_GROUP_SIZES = range(2, 6)
_JUDGED_LINES = 600
_TITLE_WORD = re.compile(
    r"\b(?:puzzles|phrases|words|list|quiz|vocabulary|hangman)(?:\W*$| for | -| \d|:)", re.I
)
_TRAITS: tuple[Callable[[str], object], ...] = (
    re.compile(r"\s").match,
    list_marker,
    str.isupper,
    asks,
    names.is_numbered_heading,
)
"""Ways in which one kind of line can differ from another."""


def judge_lines(found: MarkedGrid) -> Verdict:
    """A list is plain if nothing suggests another reading of it."""
    if found.has_brackets or found.header is not None or len(found.body) < 2:
        return Verdict([PLAIN], is_stated=found.has_brackets or found.header is not None)
    if _surely_alternates(found):
        return Verdict(_in_groups(found, 2)[:1])
    strays = _strays(found)
    plans = _suggestions(found.marking(strays) if strays else found)
    if not plans and not strays:
        return Verdict([PLAIN], is_stated=found.has_headings)
    doubt = t("reader.ask.lines") if plans else t("reader.ask.header", line=str(min(strays)))
    return Verdict([*(replace(p, marks=strays) for p in (*plans[:2], PLAIN)), PLAIN], doubt)


def heading_rows(found: MarkedGrid) -> list[int]:
    """The rows that `Grouping.HEADINGS` marks."""
    blocks = found.blocks()
    return _set_apart(found, blocks) or [block[0] for block in blocks]


def _surely_alternates(found: MarkedGrid) -> bool:
    """Categories that repeat are on every other line, from the first line to the last."""
    odd, even = found.texts(found.body[::2]), found.texts(found.body[1::2])
    if len(odd) != len(even) or len(odd) < 3:
        return False
    columns = worded_columns(list(zip(sample(odd), sample(even), strict=True)))
    if len(columns) < 2:
        return False
    phrase, category = likeliest_phrases(columns, term_first=False)
    repeats = category.usual == 1 or (len(odd) >= 4 and category.distinct <= 0.5)
    return repeats and phrase.holds_phrases and set(odd).isdisjoint(even)


def _top(found: MarkedGrid) -> tuple[list[str], list[list[int]]]:
    """The lines that are judged, and the blocks that they make."""
    rows = found.body[:_JUDGED_LINES]
    return found.texts(rows), found.blocks(within=rows[-1] + 1)


def _strays(found: MarkedGrid) -> dict[int, Mark]:
    """Lines that may be no part of the list: a title, or the few that have no bullet."""
    (texts, blocks), (first, second, *_) = _top(found), found.body[:2]
    apart = _set_apart(found, blocks)
    if first in apart and second not in apart:
        return {}
    size, later = _period(texts[1:]), [len(block) for block in blocks[1:]]
    if len(blocks[0]) > 1 and len(blocks[0]) in later:
        is_title = False
    elif size and len(texts) % size == 1:
        is_title = True
    else:
        is_worded = _TITLE_WORD.search(texts[0]) or names.role_of(texts[0]) is CellRole.CATEGORY
        stands_alone = len(blocks[0]) == 1 and later and later.count(1) * 5 < len(blocks)
        is_title = bool(stands_alone or (is_worded and not _period(texts)))
    if is_title and not found.has_headings:
        return {first + 1: Mark.HEADER}
    bare = [at + 1 for at, text in zip(found.body, texts, strict=False) if not list_marker(text)]
    return (
        dict.fromkeys(bare, Mark.COMMENT)
        if len(bare) <= min(3, len(texts) // 3) and not size
        else {}
    )


def _suggestions(found: MarkedGrid) -> list[SheetPlan]:
    texts, blocks = _top(found)
    sections = list(found.marks.values()).count(Mark.HEADING)
    has_blocks = sum(len(block) > 1 for block in blocks) > 2 * sections + 1
    usual, count = Counter(map(len, blocks)).most_common(1)[0]
    are_even = has_blocks and count >= 0.7 * len(blocks) and usual in _GROUP_SIZES
    apart = _set_apart(found, blocks)
    size = (
        usual
        if are_even
        else _period(texts) or (2 if not apart and _nearly_alternates(texts) else 0)
    )
    groups = _in_groups(found, size) if size else []
    headings = (
        [replace(PLAIN, layout=Grouping.HEADINGS)] if not sections and (apart or has_blocks) else []
    )
    if size:  # Under a heading, lines are alike. In a group, each has its own job.
        is_grouped = size == 2 or _differ(_slots(texts, size)[1:])
        return groups + headings if is_grouped else headings + groups
    joined = [replace(PLAIN, layout=Grouping.BLOCKS)] if has_blocks else []
    starts = [text[:1] for block in blocks for text in found.texts(block[1:])]
    runs_on = texts[0][:1].isupper() and share(str.islower, starts) > 0.6 and not apart
    return joined + headings if runs_on else headings + joined


def _set_apart(found: MarkedGrid, blocks: list[list[int]]) -> list[int]:
    """Rows that differ in one way from the rest, and each have some of the rest below them."""
    body, lines = [at for block in blocks for at in block], found.grid.sheet.lines
    alone = {block[0] for block in blocks if len(block) == 1}

    def having(trait: Callable[[str], object], wanted: bool = True) -> Callable[[int], bool]:
        return lambda at: bool(trait(lines[at])) == wanted

    tests = [*(having(t, wanted) for t in _TRAITS for wanted in (True, False)), alone.__contains__]
    if len(blocks) - len(alone) < 2 or body[0] in alone:  # Otherwise the blocks say more.
        tests.append(lambda at: any(map(is_divider, lines[at + 1 : at + 2])))
        tests.append(having(names.is_usual_category))
    for test in tests:
        places = [place for place, at in enumerate(body[:_JUDGED_LINES]) if test(at)]
        # The first two may be a title and a heading.
        gaps = [below - above for above, below in pairwise(places) if below > 1]
        if gaps and places[0] <= 1 and share((1).__eq__, gaps) < 0.1 and not test(found.body[-1]):
            return list(filter(test, body))
    return []


def _slots(texts: list[str], size: int) -> list[list[str]]:
    """The first line of each group, then the second of each, and so on."""
    return [texts[start::size] for start in range(size)]


def _period(texts: list[str]) -> int:
    """How many lines make a group, if lines at the same place in each are alike. Otherwise 0."""
    sizes = (size for size in _GROUP_SIZES if len(texts) >= (4 if len(texts) % size else 2) * size)
    return next((size for size in sizes if _differ(_slots(texts, size))), 0)


def _differ(slots: list[list[str]]) -> bool:
    """Whether they differ in a trait, in how often their lines repeat, or steadily in length."""
    for trait in (*_TRAITS, str.islower, names.is_data, names.is_usual_category):
        shares = [share(trait, slot) for slot in slots]
        if max(shares) - min(shares) >= 0.75:
            return True
    distinct = [len(set(slot)) / len(slot) for slot in slots]
    by_length = sorted(slots, key=lambda slot: len("".join(slot)) / len(slot))
    pairs = list(zip(by_length[0], by_length[-1], strict=False))
    is_longer = share(lambda pair: len(pair[1]) > 1.5 * len(pair[0]), pairs) > 0.8
    return len(pairs) > 2 and (is_longer or min(distinct) + 0.3 < max(distinct))


def _nearly_alternates(texts: list[str]) -> bool:
    """About half of the lines are clues or categories, but a missing line breaks the pattern."""
    counts = Counter(texts)
    tests = (asks, names.is_usual_category, lambda text: counts[text] > 2)
    return len(texts) > 6 and any(0.35 < share(test, texts) < 0.6 for test in tests)


def _in_groups(found: MarkedGrid, size: int) -> list[SheetPlan]:
    """The lines of a group are judged as if they were a table's columns."""
    texts, blocks = _top(found)
    whole = [found.texts(block) for block in blocks if len(block) == size]
    in_order_of_lines = list(zip(*_slots(texts, size), strict=False))
    columns = worded_columns(whole if 2 * len(whole) > len(blocks) else in_order_of_lines)
    return [
        replace(PLAIN, roles=in_order(roles_around(phrase, columns, found.has_headings), size))
        for phrase in likeliest_phrases(columns, term_first=len(columns) < size)[:2]
    ]
