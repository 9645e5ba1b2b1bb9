"""Which separators could split a sheet's lines into columns."""

import re
from collections import Counter

from puzzles.grid import SEPARATORS, WHOLE, Worksheet, filled, share, split
from puzzles.shapes.marks import MarkedGrid, is_known_header, marked
from puzzles.shapes.table import judge_table

_JUDGED_LINES = 150
_OWN_MARK = re.compile(r"(?<=[\w.?!)])(?: *([=~/\\@^<>→⇒+;|-]{2,9}|[=~→⇒^\\]) *|( / ))(?=\w)")


def separators_of(sheet: Worksheet) -> list[str]:
    """Likeliest first: one that finds a header, then one that splits most lines, and evenly."""
    head = Worksheet(sheet.lines[:_JUDGED_LINES])
    whole = marked(split(head, WHOLE))
    # Headings in brackets, or a header of one word, say that punctuation is part of the phrases.
    keeps_punctuation = whole.has_brackets or (whole.header in [at - 1 for at in whole.body[:1]])
    own = Counter("".join(mark) for line in head.lines for mark in _OWN_MARK.findall(line[:500]))
    scores = {}
    for name in (*SEPARATORS[:4], *(mark for mark, _ in own.most_common(1)), *SEPARATORS[4:]):
        found = marked(split(head, name))
        is_punctuation = found.grid.splits_at_punctuation
        is_markdown = name == "pipe" and bool(found.labels)
        is_table = not is_punctuation and coverage(found) > 0.7 and len(found.body) > 1
        if keeps_punctuation and not (is_table or is_known_header(found.labels) or is_markdown):
            continue
        if found.labels or _splits_enough(found):
            evenness = share(
                (len(found.labels) or found.width).__eq__, list(map(len, found.sampled()))
            )
            is_sure = evenness > 0.7 and not is_punctuation
            scores[name] = bool(found.labels), coverage(found) > 0.7, is_sure, round(evenness * 3)
    return sorted(scores, key=scores.__getitem__, reverse=True)


def coverage(found: MarkedGrid) -> float:
    """The share of the rows that are split. A tab that only indents a line does not count."""
    may_indent = found.grid.split == "tab"
    return share(
        lambda row: len(row) > 1 and (row[0] or filled(row) > 1 or not may_indent), found.sampled()
    )


def _splits_enough(found: MarkedGrid) -> bool:
    """Many plain lists have a comma on some lines, and a lone line with one is just a phrase."""
    part, count = coverage(found), len(found.body)
    if not found.grid.splits_at_punctuation:
        return part > 0.3
    if count == 1 and 1 < found.width < 4:
        return judge_table(found).doubt is None
    return part > (0.3 if found.grid.split != "comma" and part * count >= 5 else 0.5)
