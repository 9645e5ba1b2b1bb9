"""Everything in which one rule set can differ from another."""

from dataclasses import dataclass, replace

from engine.rules.wedge import Wedge

COUNTED_ROUNDS = ("standard", "speed")
"""The kinds of round that have a number, as in "round 3 of 5"."""
ROUND_KINDS = (*COUNTED_ROUNDS, "toss_up", "bonus")
MOST_ROUNDS = 99
MOST_SEATS = 4


@dataclass(frozen=True)
class Rules:
    name: str
    wedges: tuple[Wedge, ...]
    """Equally likely, in order round the disk."""
    unit: str = "dollars"
    vowel_price: int = 250
    solve_bonus: int = 0
    solve_minimum: int = 0
    banks: str = "solver"
    """Who keeps the round's points: `solver` or `everyone`."""
    bankrupt_takes: str = "round"
    """`round`, or `everything` for the total too."""
    order: tuple[str, ...] = ("standard",) * 5
    toss_up_values: tuple[int, ...] = (1000, 2000)
    """Of each toss-up in turn; the last one repeats."""
    bonus_prizes: tuple[int, ...] = (10_000, 15_000, 20_000, 25_000, 50_000)
    tie_break: bool = False
    """Whether a toss-up decides a tie."""

    @property
    def rounds(self) -> int:
        return sum(kind in COUNTED_ROUNDS for kind in self.order)

    def with_rounds(self, rounds: int) -> "Rules":
        """The same show, longer or shorter at the start, so that it still ends in the same way."""
        order = list(self.order)
        counted = [at for at, kind in enumerate(order) if kind in COUNTED_ROUNDS]
        first = counted[0]
        order[first:first] = [order[first]] * (rounds - len(counted))
        dropped = counted[: max(0, len(counted) - rounds)]
        return replace(self, order=tuple(k for at, k in enumerate(order) if at not in dropped))

    def at_speed(self) -> "Rules":
        """The same show with every standard round played as a Speed Wheel."""
        return replace(self, order=tuple("speed" if k == "standard" else k for k in self.order))
