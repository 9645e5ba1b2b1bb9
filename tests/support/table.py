"""A game whose spins can be chosen, for stating rules as examples."""

import itertools

import pytest
from msgspec.structs import replace

from engine import CLASSIC, Move, RefusedError, actions, apply, make_puzzle, new_game
from engine.game.running_order import fresh_round

# No two have the same shape, so a blank board is enough to tell which it is.
PHRASES = [
    "WARM APPLE PIE", "GOOD MORNING", "READY SET GO", "SALT AND PEPPER", "A BUSY KITCHEN",
    "JUMPING FOR JOY", "QUICK BROWN FOX", "THE BIG DIPPER", "HOT CHOCOLATE", "WISHING WELL",
    "PAPER AIRPLANE", "FRESH SNOW", "MAGIC CARPET", "DOUBLE RAINBOW",
]  # fmt: skip
PUZZLES = [make_puzzle(phrase, "Phrase") for phrase in PHRASES]


class Table:
    def __init__(self, phrase=None, rules=CLASSIC, seats=2, seed=0, language="en"):
        self.game = new_game(rules, PUZZLES, seats, seed).game
        self.events = ()
        if phrase:
            puzzle = make_puzzle(phrase, "Phrase", language)
            hidden = fresh_round("", puzzle).hidden
            self.change_round(puzzle=puzzle, hidden=hidden)

    def change_round(self, **changes):
        self.game = replace(self.game, round=replace(self.game.round, **changes))

    def give(self, seat, **changes):
        contestants = list(self.game.contestants)
        contestants[seat] = replace(contestants[seat], **changes)
        self.game = replace(self.game, contestants=tuple(contestants))

    def play(self, type, text="", seat=None, amount=0):
        outcome = apply(self.game, Move(type, self.turn if seat is None else seat, text, amount))
        self.game, self.events = outcome.game, outcome.events
        return self

    def refused(self, type, text="", seat=None):
        with pytest.raises(RefusedError) as refusal:
            self.play(type, text, seat)
        return refusal.value

    def spin(self, wanted):
        """Spins, and lands first on a wedge of this value or kind."""
        for draws in itertools.count(self.game.draws):
            game = replace(self.game, draws=draws)
            wedge = game.disk[apply(game, Move("spin", self.turn)).events[0].wedge]
            if wanted == wedge.kind or (wedge.kind, wedge.value) == ("points", wanted):
                self.game = game
                return self.play("spin")
        return None

    def solve(self):
        return self.play("solve", self.game.round.puzzle.phrase)

    def win_toss_up(self, seat):
        return self.play("buzz", seat=seat).solve()

    @property
    def turn(self):
        return self.game.round.turn

    @property
    def board(self):
        return self.game.round.board

    @property
    def actions(self):
        return actions(self.game)

    @property
    def kinds(self):
        return [event.kind for event in self.events]

    @property
    def points(self):
        return [contestant.round_points for contestant in self.game.contestants]

    @property
    def totals(self):
        return [contestant.total for contestant in self.game.contestants]
