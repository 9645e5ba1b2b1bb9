"""Sets comments and titles aside, so that they have no say in how the rest of a list is read."""

import re
from collections.abc import Sequence

from puzzles.records import Line
from puzzles.shapes import grouping, marks, vocabulary
from puzzles.shapes.evidence import share
from puzzles.shapes.headings import marked_headings
from puzzles.shapes.items import Item, blocks_between_gaps, items_of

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
    """How many lines at the top are a title, if the rest turn out to have categories."""
    items = items_of(lines[:200])
    count = 0 if len(items) < 3 else _opens_with_a_title(*items) or _title_block(items)
    return count and [line.number for line in lines[:200]].index(items[count].line)


def _opens_with_a_title(first: Item, *rest: Item) -> bool:
    """Whether the first line is the only heading or label, or stands above even groups."""
    texts = [item.text for item in rest]
    if marks.heading(first.text):
        return not marks.is_bracketed(first.text) and not any(map(marks.heading, texts))
    if marks.label(first.text):
        return not any(map(marks.label, texts)) and share(lambda text: ":" in text, texts) < 0.3
    if not vocabulary.has_title_word(first.text) or vocabulary.is_usual_category(first.text):
        return False
    in_blocks = 1 < grouping.block_size(rest) == len(grouping.blocks(rest)[0])
    in_threes = len(rest) % 3 == 0 and bool(grouping.unlike_places(rest, 3))
    return _could_be_title(first.text) and (in_blocks or in_threes)


def _title_block(items: Sequence[Item]) -> int:
    """The length of the first block, unless it may be a header, a heading or like the others."""
    _, (size, *sizes) = blocks_between_gaps(items)
    top = [item.text for item in items[:size]]
    if not sizes or size > _MOST_TITLE_LINES or size in sizes or size > sizes[0]:
        return 0
    says_so = size == 1 or (len(sizes) == 1 and any(map(vocabulary.has_title_word, top)))
    is_title = says_so and all(map(_could_be_title, top)) and not marks.heading(top[-1])
    return size if is_title else 0


def _could_be_title(text: str) -> bool:
    parts = re.split("[,;:–—-]", text)
    if _BETWEEN_CELLS.search(text) or any(map(vocabulary.names_phrase, parts)):
        return False
    return vocabulary.has_title_word(text) or not any(map(vocabulary.is_usual_category, parts))


def title_items(items: Sequence[Item]) -> int:
    """How many lines at the top only name or count the list, even if the rest are bare phrases."""
    if len(items) < 2:
        return 0
    start = int(_is_title(items[0], items[1:50]))
    while start < len(items) - 1 and vocabulary.is_count(items[start].text):
        start += 1
    return start


def _is_title(item: Item, below: Sequence[Item]) -> bool:
    if vocabulary.is_usual_category(item.text) or marks.label(item.text):
        return False
    if vocabulary.is_count(below[0].text) and not below[0].text.isdigit():
        return True
    if item.underline and any(other.underline == item.underline for other in below):
        return False
    capitals = all(other.text.isupper() or vocabulary.is_count(other.text) for other in below)
    odd_one_out = capitals and not item.text.isupper() and len(below) > 1
    # Where every line stands apart, the first is nothing special.
    set_apart = below[0].starts_block and not all(other.starts_block for other in below)
    if set_apart or below[0].text.isdigit():
        return odd_one_out or vocabulary.has_title_word(item.text)
    is_about_puzzles = "puzzles" in item.text.lower() and (odd_one_out or below[0].starts_block)
    return is_about_puzzles and not vocabulary.names_phrase(item.text)
