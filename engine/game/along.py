"""What a guest's own picks and solutions are worth on the leaderboard."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from engine.game.letters import Letters
from engine.game.state import Game
from engine.game.wedge_type import WEDGE_TYPES

LEAST_FOR_A_SOLUTION, MOST_FOR_A_SOLUTION = 100, 1000
_PICK_SHARE = 10
"""A pick earns one part in this many of the spin's value."""


def nearest(amount: Fraction | float, step: int = 1) -> int:
    """Halves go up. Python's own `round` sends every other one down."""
    return int((2 * amount + step) // (2 * step)) * step


def pick_pays(game: Game, appearances: int = 1) -> int:
    spin = game.round.spin
    if not spin or WEDGE_TYPES[spin.kind].ends_turn:
        return 0
    return nearest(spin.value * appearances, _PICK_SHARE) // _PICK_SHARE


def _by_letters_hidden(game: Game, hidden: Fraction) -> Fraction:
    return LEAST_FOR_A_SOLUTION + (MOST_FOR_A_SOLUTION - LEAST_FOR_A_SOLUTION) * hidden


@dataclass(frozen=True)
class PlayingAlong:
    letters: Letters = Letters.CONSONANT
    """Those that may be picked."""
    solution: Callable[[Game, Fraction], Fraction] = _by_letters_hidden
    """From the share of the letters that are hidden."""
    instant: bool = False
    """Whether a guest is told at once if their solution is right."""
    times: Callable[[Game, str], int] = lambda game, guest: 1
    """What one guest's picks and solutions are multiplied by."""
    pick_times: Callable[[Game, Mapping[str, str]], Mapping[str, int]] = lambda game, picks: {}
    """Once everyone's picks are in: the guests whose picks are multiplied, and by what."""

    def pick_worth(self, game: Game, letter: str) -> int:
        is_vowel = letter in game.round.puzzle.alphabet.vowels
        return 0 if is_vowel else pick_pays(game, len(game.round.places(letter)))

    def solution_worth(self, game: Game, hidden: Fraction) -> int:
        return nearest(self.solution(game, hidden), 10) * game.multiplier
