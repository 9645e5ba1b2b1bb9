"""Everything in which one rule set can differ from another."""

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import SetupError
from engine.rules.traits import ROUNDS
from engine.rules.wedge import Wedge

MOST_ROUNDS = 99
MOST_SEATS = 4


class Rules(Struct, frozen=True, cache_hash=True):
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
    double_last: bool = False
    """Whether the last numbered round is worth double."""
    varied: tuple[str, ...] = ()
    """If there are any, each game draws all its rounds but the last from these kinds."""
    wrong_answers: bool = False
    """Whether they are shown after each puzzle, whatever the setting."""

    @property
    def rounds(self) -> int:
        return sum(ROUNDS[kind].numbered for kind in self.order)

    @property
    def is_written(self) -> bool:
        """Whether the guests write all of its puzzles."""
        return all(ROUNDS[kind].is_written for kind in self.order)

    @property
    def opening_rounds(self) -> int:
        """How many rounds the whole room plays before anyone needs a podium."""
        podiums = (at for at, kind in enumerate(self.order) if not ROUNDS[kind].for_everyone)
        return next(podiums, len(self.order))

    @property
    def has_turns(self) -> bool:
        """Whether any round is played at the podiums."""
        return self.opening_rounds < len(self.order)

    @property
    def minutes(self) -> float:
        return sum(ROUNDS[kind].minutes for kind in self.order)

    def with_rounds(self, rounds: int) -> "Rules":
        """The same show, longer or shorter at the start, so that it still ends in the same way."""
        if rounds < 1:
            raise SetupError(f"a game needs at least one round, not {rounds}")
        order = list(self.order)
        numbered = [at for at, kind in enumerate(order) if ROUNDS[kind].numbered]
        first, surplus = numbered[0], max(0, len(numbered) - rounds)
        order[first:first] = [order[first]] * (rounds - len(numbered))
        if rounds > 1 and 0 < self.opening_rounds < len(self.order):
            numbered.remove(self.opening_rounds - 1)  # It decides who takes the podiums.
        dropped = numbered[:surplus]
        return replace(self, order=tuple(k for at, k in enumerate(order) if at not in dropped))

    def at_speed(self) -> "Rules":
        """The same show, as if the host had called time in every round."""
        return replace(self, order=tuple(ROUNDS[kind].hurried or kind for kind in self.order))
