"""Starts games and applies moves. The same seed and moves always give the same game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from engine.errors import RefusedError
from engine.game.events import Event
from engine.game.play import Moment, Play
from engine.game.rounds import ROUND_TYPES, current_step
from engine.game.rulings import RULINGS
from engine.game.running_order import carry_on, fresh_round, open_round
from engine.game.state import Contestant, Game, Move
from engine.rules.rules import MOST_SEATS, Rules
from engine.words.deal import deal
from engine.words.puzzle import Puzzle

SPARE_PUZZLES = 10
"""Dealt beyond need, for tie-breaks and for puzzles that the host skips."""


@dataclass(frozen=True)
class Outcome:
    game: Game
    moments: tuple[Moment, ...]

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(moment.event for moment in self.moments)


def new_game(
    rules: Rules,
    puzzles: Iterable[Puzzle],
    contestants: int,
    seed: int,
    played: Mapping[str, int] | None = None,
) -> Outcome:
    """Deals the puzzles and opens the first round.

    `played` maps phrases to when they were last played, so that fresh ones are dealt first.
    """
    if not 1 <= contestants <= MOST_SEATS:
        raise RefusedError("no_players", f"A game needs 1 to {MOST_SEATS} contestants.")
    deck = deal(puzzles, len(rules.order) + SPARE_PUZZLES, seed, played or {})
    check_puzzle_count(rules, len(deck))
    first = fresh_round(rules.order[0], deck[0])
    play = Play(Game(rules, (Contestant(),) * contestants, first, deck, seed))
    open_round(play, first.kind)
    return _concluded(play)


def check_puzzle_count(rules: Rules, count: int) -> None:
    if count < len(rules.order):
        raise RefusedError(
            "too_few_puzzles", f"This game needs {len(rules.order)} puzzles and has only {count}."
        )


def actions(game: Game) -> tuple[str, ...]:
    """The types of move open to whoever's turn it is or, in a toss-up, to anyone."""
    if game.over:
        return ()
    barred = ROUND_TYPES[game.round.kind].barred(game)
    return tuple(move for move in current_step(game.round).moves if move not in barred)


def apply(game: Game, move: Move) -> Outcome:
    """The game after a move, and what happened on the way. An illegal one is a `RefusedError`."""
    if game.over:
        raise RefusedError("not_now", "The game is over.")
    play = Play(game)
    if move.type in RULINGS:
        RULINGS[move.type](play, move)
    else:
        check_move(game, move)
        current_step(game.round).moves[move.type](play, move)
    return _concluded(play)


def check_move(game: Game, move: Move) -> None:
    """Refuses a contestant's move that is out of turn or not on offer."""
    round_ = game.round
    if round_.turn is None:
        if move.seat not in game.playing or move.seat in round_.locked_out:
            raise RefusedError("not_your_turn", "You are out of this toss-up.")
    elif move.seat != round_.turn:
        raise RefusedError("not_your_turn", "It is not your turn.")
    if move.type not in current_step(round_).moves:
        raise RefusedError(
            "not_now", f"You cannot {move.type} now, only {' or '.join(actions(game))}."
        )
    if reason := ROUND_TYPES[round_.kind].barred(game).get(move.type):
        raise RefusedError("not_now", reason)


def _concluded(play: Play) -> Outcome:
    carry_on(play)
    return Outcome(play.game, tuple(play.moments))
