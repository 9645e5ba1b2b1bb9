"""Starts games and applies moves. The same seed and moves always give the same game.

`apply` plays straight on into the next round. The room uses `resolve` and `move_on` instead, so
that no puzzle opens until the TV is ready to show it.
"""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from engine.discovery import import_modules_of
from engine.errors import RefusedError
from engine.game.events import Event
from engine.game.play import Award, Moment, Play
from engine.game.reports import Report, take_report
from engine.game.round_type import ROUND_TYPES, current_step
from engine.game.rulings import CORRECTIONS, RULINGS
from engine.game.running_order import (
    close_round,
    fresh_round,
    open_next,
    open_round,
    skip_absentees,
)
from engine.game.state import Company, Contestant, Game, Move
from engine.game.who import Who
from engine.language.text import Text, t
from engine.rules.rules import MOST_SEATS, Rules
from engine.words.deal import deal
from engine.words.puzzle import Puzzle

SPARE_PUZZLES = 10
"""Dealt beyond need, for tie-breaks and for puzzles that the host skips."""

import_modules_of("engine.game.wedges")
import_modules_of("engine.game.rounds")

_NOBODY = Company()

MOVES = frozenset(
    move for kind in ROUND_TYPES.values() for step in kind.steps.values() for move in step.moves
)


class Outcome(Struct, frozen=True):
    game: Game
    moments: tuple[Moment, ...]
    awards: tuple[Award, ...] = ()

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
        raise RefusedError("no_players", t("refusal.contestants", most=MOST_SEATS))
    deck = deal_for(rules, puzzles, seed, played or {})
    return _played_on(begin(rules, deck, (Contestant(),) * contestants, seed))


def deal_for(
    rules: Rules, puzzles: Iterable[Puzzle], seed: int, played: Mapping[str, int]
) -> tuple[Puzzle, ...]:
    rounds, bonus = len(rules.order), ROUND_TYPES[rules.order[-1]].for_leader
    return deal(puzzles, rounds + SPARE_PUZZLES, seed, played, rounds=rounds, bonus=bonus)


def begin(
    rules: Rules,
    deck: Sequence[Puzzle],
    contestants: tuple[Contestant, ...],
    seed: int,
    starter: int = 0,
    benched: tuple[int, ...] = (),
    company: Company = _NOBODY,
) -> Outcome:
    check_puzzle_count(rules, len(deck))
    first = fresh_round(rules.order[0], deck[0])
    play = Play(
        Game(rules, contestants, first, tuple(deck), seed, starter=starter, company=company)
    )
    open_round(play, first.kind, benched)
    return _concluded(play)


def check_puzzle_count(rules: Rules, count: int) -> None:
    if count < len(rules.order):
        reason = t("refusal.too_few_puzzles", count=len(rules.order), found=count)
        raise RefusedError("too_few_puzzles", reason)


def actions(game: Game) -> tuple[str, ...]:
    """The types of move open to whoever's turn it is or, when it is nobody's, to anyone."""
    if not game.round.is_asking:
        return ()
    barred = _barred(game)
    return tuple(move for move in current_step(game.round).moves if move not in barred)


def _barred(game: Game) -> Mapping[str, Text]:
    return {} if game.round.in_encore else ROUND_TYPES[game.round.kind].barred(game)


def apply(game: Game, move: Move) -> Outcome:
    """The game after a move, and what happened on the way. An illegal one is a `RefusedError`."""
    return _played_on(resolve(game, move))


def resolve(game: Game, move: Move | Report) -> Outcome:
    """Like `apply`, but it stops when the round is finished."""
    play = Play(game)
    if not isinstance(move, Move):
        take_report(play, move)
    elif game.over and move.type not in CORRECTIONS:
        raise RefusedError("not_now", t("refusal.game_over"))
    elif move.type in RULINGS:
        RULINGS[move.type](play, move)
    else:
        check_move(game, move)
        current_step(game.round).moves[move.type].do(play, move)
    return _concluded(play)


def move_on(game: Game, benched: tuple[int, ...] = (), company: Company = _NOBODY) -> Outcome:
    """One step on from a finished round: first it is banked, and then the next one opens."""
    play = Play(game)
    if game.round.banked or game.round.skipped:
        play.change(company=company)
        open_next(play, benched)
    else:
        close_round(play)
    return _concluded(play)


def check_move(game: Game, move: Move) -> None:
    """Refuses a contestant's move that is out of turn or not on offer."""
    round_ = game.round
    who = current_step(round_).who
    if who is Who.BUZZ and move.seat not in game.buzzers:
        raise RefusedError("not_your_turn", t("refusal.locked_out"))
    if who is Who.UP and move.seat != round_.turn:
        raise RefusedError("not_your_turn", t("refusal.not_your_turn"))
    if move.type not in current_step(round_).moves:
        open_moves = tuple(t(f"move.{name}") for name in actions(game))
        raise RefusedError("not_now", t("refusal.only_moves", moves=open_moves))
    if reason := _barred(game).get(move.type):
        raise RefusedError("not_now", reason)


def _concluded(play: Play) -> Outcome:
    skip_absentees(play)
    return Outcome(play.game, tuple(play.moments), tuple(play.awards))


def _played_on(outcome: Outcome) -> Outcome:
    while not outcome.game.round.is_asking and not outcome.game.over:
        step = move_on(outcome.game)
        outcome = Outcome(step.game, outcome.moments + step.moments, outcome.awards)
    return outcome
