"""What sets one level of opponent apart from another."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    vocabulary: int
    """About how many of the commonest words it knows."""
    attention: float
    """How often it picks a letter by the words that fit, and not by habit."""
    habit: float
    """How strongly habit favours common letters: 0 not at all, 1 as much as they are common."""
    needs_shown: float
    """The share of the letters that it must see before a solution comes to mind."""
    needs_certainty: float
    """How sure it must be to risk a turn on that solution."""
    bonus_tries: int
    cashes_in: bool = False
    """Whether it spins on for sure consonants when it knows the answer."""


LEVELS = {
    "easy": Level(
        vocabulary=4_000,
        attention=0.0,
        habit=0.4,
        needs_shown=0.8,
        needs_certainty=0.6,
        bonus_tries=2,
    ),
    "medium": Level(
        vocabulary=15_000,
        attention=0.4,
        habit=0.8,
        needs_shown=0.65,
        needs_certainty=0.5,
        bonus_tries=3,
    ),
    "hard": Level(
        vocabulary=500_000,
        attention=1.0,
        habit=1.0,
        needs_shown=0.45,
        needs_certainty=0.4,
        bonus_tries=5,
        cashes_in=True,
    ),
}
