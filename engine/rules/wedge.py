"""One wedge of the disk."""

from dataclasses import dataclass

POINTS = "points"


@dataclass(frozen=True)
class Prize:
    name: str
    value: int = 0
    key: str | None = None
    """Its name in the catalogue, if it comes with the game."""


@dataclass(frozen=True)
class Wedge:
    kind: str
    value: int = 0
    """What each consonant earns."""
    prize: Prize | None = None


BANKRUPT = Wedge("bankrupt")
LOSE_TURN = Wedge("lose_turn")
FREE_SPIN = Wedge("free_spin", 500)


def points(value: int) -> Wedge:
    return Wedge(POINTS, value)


def prize_wedge(prize: Prize) -> Wedge:
    return Wedge("prize", 500, prize)
