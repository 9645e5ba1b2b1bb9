"""Trims the board's empty tiles, so that a short phrase gets large ones."""

from functools import lru_cache

_ROWS_A_COLUMN = 0.3
"""The shape of the board's place on the stage."""
_FEWEST_COLUMNS = 7
_WORTH_CROPPING = 1.15


@lru_cache(maxsize=8)
def cropped(rows: tuple[str, ...], *, tight: bool) -> tuple[str, ...]:
    """The result depends only on where the spaces are, so it stays the same as letters turn.

    Unless it is `tight`, empty tiles fill whatever room is left over.
    """
    full = max(map(len, rows), default=0)
    lines = [row.center(full) for row in rows if row.strip()]
    if not lines:
        return rows
    left = min(len(line) - len(line.lstrip()) for line in lines)
    right = max(len(line.rstrip()) for line in lines)
    lines = [line[left:right] for line in lines]
    if tight:
        return tuple(lines)
    columns = max(right - left, round(len(lines) / _ROWS_A_COLUMN), _FEWEST_COLUMNS)
    if columns * _WORTH_CROPPING > full:
        return rows
    columns += (columns - (right - left)) % 2
    spare = [""] * (round(columns * _ROWS_A_COLUMN - len(lines)) // 2)
    return tuple(line.center(columns) for line in (*spare, *lines, *spare))
