"""Plans for a sheet of whole lines: a plain list, lists under headings, or lines in groups."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from engine.language.text import t
from puzzles import names
from puzzles.grid import WHOLE, sample, share
from puzzles.plan import Layout, Mark, Plan, Role
from puzzles.shapes.columns import asks, in_order, likeliest_phrases, roles_around, worded_columns
from puzzles.shapes.marks import MarkedGrid, is_divider, list_marker
from puzzles.shapes.verdict import Verdict

PLAIN = Plan(split=WHOLE)
_GROUP_SIZES = range(2, 6)
_JUDGED_LINES = 600
_TITLE_WORD = re.compile(
    r"\b(?:puzzles|phrases|words|list|quiz|vocabulary|hangman)(?:\W*$| for | -| \d|:)", re.I
)


def _is_indented(text: str) -> bool:
    return text[:1].isspace()


_TRAITS: tuple[Callable[[str], object], ...] = (
    _is_indented,
    list_marker,
    str.isupper,
    asks,
    names.is_numbered_heading,
)


def judge_lines(found: MarkedGrid) -> Verdict:
    if found.has_brackets or found.header is not None or len(found.body) < 2:
        return Verdict([PLAIN], is_stated=found.has_brackets or found.header is not None)
    blocks, texts = _first_blocks(found), _texts(found, found.body[:_JUDGED_LINES])
    is_headed, apart = Mark.HEADING in found.marks.values(), _set_apart(found, blocks)
    sizes = Counter(map(len, blocks[1:] or blocks))
    usual_size = sizes.most_common(1)[0][0]
    stands_alone = len(blocks[0]) == 1 < usual_size and sizes[1] * 5 < len(blocks)
    opens_a_list = found.body[0] in apart[:1] and found.body[1] not in apart[:2]
    has_title = not is_headed and not opens_a_list and (stands_alone or _looks_like_title(texts))
    has_title &= not 1 < len(blocks[0]) == usual_size < len(texts)
    size = _period(texts[has_title:])
    marks = {found.body[0] + 1: Mark.HEADER} if has_title else {}
    if not opens_a_list and not size:
        marks = dict.fromkeys((at + 1 for at in _unlisted(found)), Mark.COMMENT) | marks
    sections = list(found.marks.values()).count(Mark.HEADING)
    has_blocks = sum(len(block) > 1 for block in blocks) > 2 * sections + 1
    is_even = has_blocks and sizes[usual_size] >= 0.7 * sizes.total()
    has_pattern = size is not None
    if is_even and usual_size in _GROUP_SIZES:
        size = usual_size
    elif not size and not apart and _has_stray_pairs(texts):
        size = 2
    plans = _groups(found, size, has_title) if size else []
    if size == 2 and not has_title and _surely_alternates(found):
        return Verdict(plans[:1])
    headings, joined = (replace(PLAIN, layout=layout) for layout in Layout)
    if not is_headed and (apart or has_blocks):
        first_line_only = size and not _differ(_slots(texts[has_title:], size)[1:])
        is_first = not size or (size > 2 and (first_line_only or not has_pattern))
        plans.insert(0 if is_first else 2, headings)
    if has_blocks and not is_even:
        run_on = [found.grid.text(at)[:1] for block in blocks[:50] for at in block[1:]]
        plans.insert(
            0 if texts[0][:1].isupper() and share(str.islower, run_on) > 0.6 else 2, joined
        )
    if not plans and not marks:
        return Verdict([PLAIN], is_stated=is_headed)
    line = str(min(marks, default=1))
    doubt = t("reader.ask.lines") if plans else t("reader.ask.header", line=line)
    plans = [replace(plan, marks=marks) for plan in (*plans[:2], PLAIN, *plans[2:])]
    return Verdict([*plans, PLAIN], doubt)


def _looks_like_title(texts: list[str]) -> bool:
    """Whether the first line is outside the pattern of the rest, or is worded as titles are."""
    if (size := _period(texts[1:])) and len(texts) % size == 1:
        return True
    is_worded = _TITLE_WORD.search(texts[0]) or names.role_of(texts[0]) is Role.CATEGORY
    return not _period(texts) and bool(is_worded)


def _unlisted(found: MarkedGrid) -> list[int]:
    """The few lines of a list that have no bullet or number, such as a title and a last word."""
    rows, lines = found.body[:_JUDGED_LINES], found.grid.sheet.lines
    bare = [at for at in rows if not list_marker(lines[at])]
    return bare if len(bare) <= min(3, len(rows) // 3) else []


def _has_stray_pairs(texts: list[str]) -> bool:
    """Clues and phrases that would alternate, but for a missing line."""
    counts = Counter(texts)
    tests = (asks, names.is_usual_category, lambda text: counts[text] > 2)
    return len(texts) > 6 and any(0.35 < share(test, texts) < 0.6 for test in tests)


def heading_rows(found: MarkedGrid) -> list[int]:
    """The rows that `Layout.HEADINGS` marks."""
    blocks = found.blocks()
    return _set_apart(found, blocks) or [block[0] for block in blocks]


def _first_blocks(found: MarkedGrid) -> list[list[int]]:
    return found.blocks(within=found.body[:_JUDGED_LINES][-1] + 1)


def _texts(found: MarkedGrid, rows: Sequence[int]) -> list[str]:
    return [found.grid.sheet.lines[at] for at in rows]


def _set_apart(found: MarkedGrid, blocks: list[list[int]]) -> list[int]:
    """Rows that differ in one way from the rest, and each have some of the rest below them."""
    body, lines = [at for block in blocks for at in block], found.grid.sheet.lines
    alone = {block[0] for block in blocks if len(block) == 1}

    def is_underlined(at: int) -> bool:
        return any(map(is_divider, lines[at + 1 : at + 2]))

    tests: list[Callable[[int], object]] = [
        *(_of_line(lines, trait, wanted) for trait in _TRAITS for wanted in (True, False)),
        alone.__contains__,
    ]
    if sum(len(block) > 1 for block in blocks) < 2 or body[0] in alone:
        tests += [is_underlined, _of_line(lines, names.is_usual_category, True)]
    for test in tests:
        # The first two may be a title and a heading.
        places = [place for place, at in enumerate(body[:_JUDGED_LINES]) if test(at)]
        gaps = [below - above for above, below in pairwise(places) if above or below > 1]
        if gaps and places[0] <= 1 and share((1).__eq__, gaps) < 0.1 and not test(found.body[-1]):
            return [at for at in body if test(at)]
    return []


def _of_line(
    lines: list[str], trait: Callable[[str], object], wanted: bool
) -> Callable[[int], bool]:
    return lambda at: bool(trait(lines[at])) == wanted


def _slots(texts: list[str], size: int) -> list[list[str]]:
    return [texts[start::size] for start in range(size)]


def _period(texts: list[str]) -> int | None:
    """How many lines make a group, if lines at the same place in each are alike."""
    sizes = (size for size in _GROUP_SIZES if len(texts) >= 2 * size)
    fitting = (size for size in sizes if len(texts) % size == 0 or len(texts) >= 4 * size)
    return next((size for size in fitting if _differ(_slots(texts, size))), None)


def _differ(slots: list[list[str]]) -> bool:
    for trait in (*_TRAITS, str.islower, names.is_data, names.is_usual_category):
        shares = [share(trait, slot) for slot in slots]
        if max(shares) - min(shares) >= 0.75:
            return True
    distinct = [len(set(slot)) / len(slot) for slot in slots]
    short, *_, long = sorted(slots * 2, key=lambda slot: sum(map(len, slot)) / len(slot))
    pairs = list(zip(short, long, strict=False))
    is_longer = share(lambda pair: len(pair[1]) > 1.5 * len(pair[0]), pairs) > 0.8
    return len(pairs) > 2 and (is_longer or min(distinct) + 0.3 < max(distinct))


def _groups(found: MarkedGrid, size: int, has_title: bool) -> list[Plan]:
    whole = [at for block in _first_blocks(found) if len(block) == size for at in block]
    rows = found.body[has_title:_JUDGED_LINES]
    slots = _slots(_texts(found, whole if 2 * len(whole) > len(rows) else rows), size)
    columns = worded_columns(list(zip(*slots, strict=False)))
    is_headed = Mark.HEADING in found.marks.values()
    return [
        replace(PLAIN, roles=in_order(roles_around(phrase, columns, is_headed), size))
        for phrase in likeliest_phrases(columns, term_first=len(columns) < size)[:2]
    ]


def _surely_alternates(found: MarkedGrid) -> bool:
    """Categories that repeat are on every other line, from the first line to the last."""
    odd, even = _slots(_texts(found, found.body), 2)
    if len(odd) != len(even) or len(odd) < 3 or not set(odd).isdisjoint(even):
        return False
    columns = worded_columns(list(zip(sample(odd), sample(even), strict=True)))
    if len(columns) < 2:
        return False
    phrase, category = likeliest_phrases(columns, term_first=False)
    repeats = len(category.cells) >= 4 and category.distinct <= 0.5
    return phrase.holds_phrases and (repeats or category.usual == 1)
