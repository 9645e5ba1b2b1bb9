"""Lays a phrase out on the tile board.

The layout depends only on spaces and hyphens, so it is the same before and after letters turn.
"""

import re
from collections.abc import Iterator, Sequence

STANDARD_BOARD = (12, 14, 14, 12)
BOARDS = (
    STANDARD_BOARD,
    (16, 18, 18, 18, 16),
    (20, 22, 22, 22, 22, 20),
    (24, 26, 26, 26, 26, 26, 24),
)


def lay_out(phrase: str) -> tuple[str, ...]:
    """The rows of the smallest board that holds the phrase, with a space for each empty tile."""
    pieces = re.findall(r"[^ -]*-+ ?|[^ -]+ ?", phrase)
    for board in BOARDS:
        for first_row, row_count in _placements(len(board)):
            widths = board[first_row : first_row + row_count]
            if (lines := _wrap(pieces, widths)) is not None:
                return _centred(lines, first_row, board)
    # Only words longer than any row get here, and they have to break somewhere.
    densest = BOARDS[-1]
    width = min(densest)
    return _centred([phrase[at : at + width] for at in range(0, len(phrase), width)], 1, densest)


def _placements(rows: int) -> Iterator[tuple[int, int]]:
    """Runs of rows: the fewest first, and of those the nearest to the middle."""
    for count in range(1, rows + 1):
        for first in sorted(range(rows - count + 1), key=lambda at: abs(2 * at + count - rows)):
            yield first, count


def _wrap(pieces: Sequence[str], widths: Sequence[int]) -> list[str] | None:
    """The most even way to fill exactly these rows, if there is one."""
    # For each number of pieces placed so far: the least raggedness, and its lines.
    best: dict[int, tuple[int, list[str]]] = {0: (0, [])}
    for width in widths:
        longer: dict[int, tuple[int, list[str]]] = {}
        for start, (cost, lines) in best.items():
            for end in range(start + 1, len(pieces) + 1):
                line = "".join(pieces[start:end]).rstrip()
                if len(line) > width:
                    break
                option = (cost + len(line) ** 2, [*lines, line])
                longer[end] = min(option, longer.get(end, option))
        best = longer
    return best[len(pieces)][1] if len(pieces) in best else None


def _centred(lines: Sequence[str], first_row: int, board: Sequence[int]) -> tuple[str, ...]:
    texts = dict(enumerate(lines, first_row))
    return tuple(
        (" " * ((width - len(texts.get(row, ""))) // 2) + texts.get(row, "")).ljust(width)
        for row, width in enumerate(board)
    )
