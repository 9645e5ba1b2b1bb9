"""From one round to the next: banking, tie-breaks and the end."""

from engine.game.events import Kind
from engine.game.play import Play
from engine.game.rounds import ROUND_TYPES, current_step
from engine.game.state import Game, Round
from engine.rules.rules import COUNTED_ROUNDS
from engine.words.puzzle import Puzzle

MOST_TIE_BREAKS = 3


def fresh_round(kind: str, puzzle: Puzzle) -> Round:
    return Round(kind, puzzle, tuple(puzzle.keys()))


def open_round(play: Play, kind: str) -> None:
    game = play.game
    play.change(
        round=fresh_round(kind, game.deck[0]),
        deck=game.deck[1:],
        puzzle_number=game.puzzle_number + 1,
    )
    _admit_latecomers(play)
    ROUND_TYPES[kind].open(play)


def carry_on(play: Play) -> None:
    """Plays on until someone who is there has a decision to make, or the game is over."""
    while not play.game.over:
        if not play.game.playing:
            _admit_latecomers(play)
        if play.round.finished:
            bank(play)
            _open_next(play)
        elif play.game.playing and play.round.turn not in (None, *play.game.playing):
            play.note(Kind.SKIPPED)
            current_step(play.round).lapse(play)
        else:
            return


def bank(play: Play) -> None:
    for seat, contestant in enumerate(play.game.contestants):
        keeps = play.game.rules.banks == "everyone" or seat == play.round.solver
        total = contestant.total + (contestant.round_points if keeps else 0)
        play.change_seat(seat, total=total, round_points=0, prizes=())
    play.change_round(turn=None)


def finish(play: Play) -> None:
    play.change(over=True)
    play.note(Kind.GAME_OVER)


def _admit_latecomers(play: Play) -> None:
    for seat, contestant in enumerate(play.game.contestants):
        if contestant.status == "waiting":
            play.change_seat(seat, status="playing")


def _open_next(play: Play) -> None:
    game, counted = play.game, play.round.kind in COUNTED_ROUNDS
    to_come = game.rules.order[game.stage + 1 :]
    if counted and to_come:
        play.note(Kind.STANDINGS)
    if counted and play.round.solver is None:
        play.change(starter=game.starter + 1)
    if _needs_tie_break(game):
        play.change(tied=game.leaders, tie_breaks=game.tie_breaks + 1)
        open_round(play, "toss_up")
        return
    for stage, kind in enumerate(to_come, game.stage + 1):
        # A bonus round is for one winner.
        if kind != "bonus" or len(game.leaders) == 1:
            play.change(stage=stage, tied=())
            open_round(play, kind)
            return
    finish(play)


def _needs_tie_break(game: Game) -> bool:
    return (
        game.rules.tie_break
        and all(kind == "bonus" for kind in game.rules.order[game.stage + 1 :])
        and len(game.leaders) > 1
        and game.tie_breaks < MOST_TIE_BREAKS
        and game.spare_puzzles > 0
    )
