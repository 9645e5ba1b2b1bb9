"""The lines of a list, with their bullets, numbers and dividers taken off."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from puzzles.records import Line, sample
from puzzles.shapes import marks
from puzzles.shapes.evidence import share


class Item(NamedTuple):
    """A line of a list: its `text` without markers, and `raw` as it was typed."""

    line: int
    text: str
    raw: str
    starts_block: bool
    ruled: bool = False
    """Whether a divider stands above it."""
    underline: str = ""


def items_of(lines: Sequence[Line]) -> list[Item]:
    """Lines without their markers, each knowing what parts it from its neighbours."""
    texts = [line.text for line in sample(lines) if not marks.is_divider(line.text)]
    numbered = share(marks.is_listed, texts) > 0.3
    # What a spreadsheet leaves after its only column, or a list copied from code after each line.
    ends = [text.rstrip()[-1:] for text in texts]
    trailing = "".join(end for end in ",;|" if ends.count(end) > 0.6 * len(ends))
    items: list[Item] = []
    parted, ruled = True, False
    for number, raw, after_blank in lines:
        if marks.is_divider(raw):
            if items and not after_blank:
                items[-1] = items[-1]._replace(underline=raw.strip()[0])
            parted = ruled = True
            continue
        text = marks.without_marker(raw, numbered=numbered).strip().rstrip(trailing)
        if text:
            items.append(Item(number, marks.unquoted(text), raw, parted or after_blank, ruled))
        parted, ruled = not text, False
    return items


def blocks_between_gaps(items: Sequence[Item]) -> tuple[list[int], list[int]]:
    """Where each block of lines starts, and how many lines it has."""
    starts = [at for at, item in enumerate(items) if item.starts_block]
    return starts, [end - at for at, end in pairwise([*starts, len(items)])]
