"""One wedge of the disk."""

from msgspec import Struct

POINTS = "points"


class Prize(Struct, frozen=True):
    name: str
    value: int = 0
    key: str | None = None
    """Its name in the catalogue, if it comes with the game."""


class Wedge(Struct, frozen=True):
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
