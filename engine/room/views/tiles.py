"""The puzzle as it is shown."""

from functools import lru_cache
from typing import NamedTuple

from engine.game.state import Round
from engine.words.layout import lay_out
from engine.words.puzzle import Puzzle


class Tiles(NamedTuple):
    line: str
    rows: tuple[str, ...]
    letters: frozenset[str]
    """Those that show."""


def tiles_of(round_: Round) -> Tiles:
    if round_.cover is not None or not round_.has_puzzle:
        cover = round_.cover or ""
        return Tiles(cover, (cover,) if cover else (), frozenset())
    return _tiles(round_.puzzle, round_.hidden)


@lru_cache(maxsize=4)
def _tiles(puzzle: Puzzle, hidden: tuple[int, ...]) -> Tiles:
    line = puzzle.masked(hidden)
    tiles = iter(line.replace(" ", ""))
    shape = _shape(puzzle.phrase)
    rows = tuple("".join([" " if tile == " " else next(tiles) for tile in row]) for row in shape)
    return Tiles(line, rows, frozenset(puzzle.alphabet.key(tile) for tile in line))


_shape = lru_cache(maxsize=4)(lay_out)
