"""One wedge of the disk."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Prize:
    name: str
    value: int = 0


@dataclass(frozen=True)
class Wedge:
    kind: str
    """`points`, `bankrupt`, `lose_turn`, `free_spin` or `prize`."""
    value: int = 0
    """What each consonant earns."""
    prize: Prize | None = None

    @property
    def label(self) -> str:
        """What is painted on it."""
        if self.prize:
            return self.prize.name.upper()
        return _LABELS.get(self.kind) or str(self.value)


_LABELS = {"bankrupt": "BANKRUPT", "lose_turn": "LOSE A TURN", "free_spin": "FREE SPIN"}

BANKRUPT = Wedge("bankrupt")
LOSE_TURN = Wedge("lose_turn")
FREE_SPIN = Wedge("free_spin", 500)


def points(value: int) -> Wedge:
    return Wedge("points", value)


def prize_wedge(prize: Prize) -> Wedge:
    return Wedge("prize", 500, prize)
