"""A game at one instant. It is plain data, so it can be compared, kept and saved."""

from dataclasses import dataclass
from functools import lru_cache

from engine.rules.rules import COUNTED_ROUNDS, Rules
from engine.rules.wedge import Prize, Wedge, points
from engine.words.puzzle import Puzzle


@dataclass(frozen=True)
class Move:
    """A contestant's move, such as `Move("call", 0, "T")`, or a ruling, such as `Move("end")`."""

    type: str
    seat: int | None = None
    text: str = ""
    amount: int = 0


@dataclass(frozen=True)
class Contestant:
    round_points: int = 0
    total: int = 0
    status: str = "playing"
    """`playing`, `away`, `waiting` for the next round, or `vacant`."""
    free_spins: int = 0
    prizes: tuple[Prize, ...] = ()
    """Picked up this round, and not yet won."""


@dataclass(frozen=True)
class Round:
    kind: str
    puzzle: Puzzle
    hidden: tuple[int, ...]
    """Places in the phrase."""
    step: str = ""
    """The decision being asked for. Each round type names its own."""
    turn: int | None = None
    turns: int = 0
    called: tuple[str, ...] = ()
    picks: tuple[str, ...] = ()
    spin: Wedge | None = None
    barren_turns: int = 0
    """Whole turns since a tile last turned."""
    locked_out: tuple[int, ...] = ()
    wrong: tuple[str, ...] = ()
    disputed: int | None = None
    """The seat whose wrong solution, the last in `wrong`, could still be accepted."""
    finished: bool = False
    solver: int | None = None

    @property
    def board(self) -> str:
        return self.puzzle.masked(self.hidden)

    def places(self, letters: str) -> tuple[int, ...]:
        """The hidden places that these letters would turn."""
        key_of, phrase = self.puzzle.alphabet.key, self.puzzle.phrase
        return tuple(place for place in self.hidden if key_of(phrase[place]) in letters)

    @property
    def hides_vowel(self) -> bool:
        return not self._hidden_letters.isdisjoint(self.puzzle.alphabet.vowels)

    @property
    def hides_consonant(self) -> bool:
        return not self._hidden_letters.issubset(self.puzzle.alphabet.vowels)

    @property
    def _hidden_letters(self) -> frozenset[str]:
        return _letters_at(self.puzzle, self.hidden)


@lru_cache(maxsize=8)
def _letters_at(puzzle: Puzzle, places: tuple[int, ...]) -> frozenset[str]:
    return frozenset(puzzle.alphabet.key(puzzle.phrase[place]) for place in places)


@dataclass(frozen=True)
class Game:
    rules: Rules
    contestants: tuple[Contestant, ...]
    round: Round
    deck: tuple[Puzzle, ...]
    """The puzzles to come, and a few to spare."""
    seed: int
    draws: int = 0
    """With the seed, this is the whole random state."""
    stage: int = 0
    """An index into `rules.order`."""
    puzzle_number: int = 0
    starter: int = 0
    prizes_won: tuple[Prize, ...] = ()
    tie_breaks: int = 0
    tied: tuple[int, ...] = ()
    """The seats in this tie-break, if it is one."""
    over: bool = False

    @property
    def round_number(self) -> int:
        return max(1, sum(kind in COUNTED_ROUNDS for kind in self.rules.order[: self.stage + 1]))

    @property
    def disk(self) -> tuple[Wedge, ...]:
        """The wedges as they lie now. A prize that someone holds or has won leaves its value, as
        does every prize and token on a Speed Wheel."""
        if self.round.kind == "speed":
            return tuple(points(w.value) if w.value else w for w in self.rules.wedges)
        gone = [*self.prizes_won, *(prize for c in self.contestants for prize in c.prizes)]
        return tuple(points(w.value) if w.prize in gone else w for w in self.rules.wedges)

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat, c in enumerate(self.contestants) if c.status == "playing")

    @property
    def leaders(self) -> tuple[int, ...]:
        totals = {seat: c.total for seat, c in enumerate(self.contestants) if c.status != "vacant"}
        return tuple(seat for seat, total in totals.items() if total == max(totals.values()))

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.over else ()

    @property
    def spare_puzzles(self) -> int:
        return len(self.deck) - len(self.rules.order[self.stage + 1 :])

    def first_playing(self, start: int) -> int:
        """The first seat in play from `start` on, going round the table."""
        count = len(self.contestants)
        return min(self.playing, key=lambda seat: (seat - start) % count, default=start % count)
