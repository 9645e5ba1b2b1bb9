"""Sets comments and titles aside, so that they have no say in how the rest of a list is read."""

import re
from collections.abc import Sequence
from itertools import pairwise

from puzzles.records import Line
from puzzles.shapes import marks, rhythm, vocabulary
from puzzles.shapes.evidence import share
from puzzles.shapes.headings import Item, marked_headings
from puzzles.shapes.outline import items_of

_MOST_TITLE_LINES = 4
_BETWEEN_CELLS = re.compile(r"[\t|]|[,;]\S")


def without_comments(lines: Sequence[Line]) -> Sequence[Line]:
    """Keeps those that are Markdown's headings."""
    if not any(marks.is_comment(line.text) for line in lines):
        return lines
    items = items_of(lines)
    headings = {items[at].line for at in marked_headings(items)}
    kept, gap = [], False
    for line in lines:
        gap = gap or line.after_blank
        if line.number in headings or not marks.is_comment(line.text) or line.text[:3] == "## ":
            kept.append(line._replace(after_blank=gap))
            gap = False
    return kept


def title_lines(lines: Sequence[Line]) -> int:
    """How many lines at the top stand apart as nothing below them does."""
    items = items_of(lines[:200])
    count = 0 if len(items) < 3 else _opens_with_a_title(*items) or _title_block(items)
    return count and [line.number for line in lines[:200]].index(items[count].line)


def _opens_with_a_title(first: Item, *rest: Item) -> bool:
    """Whether the first line is the only heading or label, or is all that spoils a rhythm."""
    texts = [item.text for item in rest]
    if marks.heading(first.text):
        return not marks.is_bracketed(first.text) and not any(map(marks.heading, texts))
    if marks.label(first.text):
        return not any(map(marks.label, texts)) and share(lambda text: ":" in text, texts) < 0.3
    if not vocabulary.could_be_title(first.text) or vocabulary.is_usual_category(first.text):
        return False
    in_blocks = 1 < rhythm.block_size(rest) == len(rhythm.blocks(rest)[0])
    in_threes = len(rest) % 3 == 0 and bool(rhythm.unlike_places(rest, 3))
    return _could_be_a_title(first.text) and (in_blocks or in_threes)


def _title_block(items: Sequence[Item]) -> int:
    """The length of the first block, unless it may be a header, a heading or like the others."""
    starts = [at for at, item in enumerate(items) if item.starts_block]
    size, *sizes = (end - start for start, end in pairwise([*starts, len(items)]))
    top = [item.text for item in items[:size]]
    if not sizes or size > _MOST_TITLE_LINES or size in sizes or size > sizes[0]:
        return 0
    says_so = size == 1 or (len(sizes) == 1 and any(map(vocabulary.could_be_title, top)))
    is_title = says_so and all(map(_could_be_a_title, top)) and not marks.heading(top[-1])
    return size if is_title else 0


def _could_be_a_title(text: str) -> bool:
    parts = re.split("[,;:–—-]", text)
    if _BETWEEN_CELLS.search(text) or any(map(vocabulary.names_phrase, parts)):
        return False
    return vocabulary.could_be_title(text) or not any(map(vocabulary.is_usual_category, parts))
