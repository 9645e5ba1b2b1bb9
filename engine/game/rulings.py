"""Moves that no contestant makes: the clock's, the host's, and seats filling and emptying."""

from collections.abc import Callable

from engine.errors import RefusedError
from engine.game.events import Kind
from engine.game.play import Play
from engine.game.rounds import ROUND_TYPES, current_step
from engine.game.running_order import bank, finish, open_round
from engine.game.solving import end_unsolved
from engine.game.state import Contestant, Move
from engine.rules.rules import MOST_SEATS


def _time_up(play: Play, _: Move) -> None:
    if play.round.turn is not None:
        play.note(Kind.TIMED_OUT)
    current_step(play.round).lapse(play)


def _skip_turn(play: Play, _: Move) -> None:
    if play.round.turn is None:
        raise RefusedError("not_now", "It is nobody's turn.")
    play.note(Kind.SKIPPED)
    current_step(play.round).lapse(play)


def _skip_puzzle(play: Play, _: Move) -> None:
    """The round starts again on another puzzle, and everyone keeps what they have earned in it."""
    if play.game.spare_puzzles < 1:
        raise RefusedError("too_few_puzzles", "This game has no puzzle left to spare.")
    end_unsolved(play)
    open_round(play, play.round.kind)


def _accept(play: Play, _: Move) -> None:
    if play.round.disputed is None:
        raise RefusedError("not_now", "There is no wrong solution to accept.")
    ROUND_TYPES[play.round.kind].win(play, play.round.disputed)


def _call_time(play: Play, _: Move) -> None:
    if play.round.kind != "standard":
        raise RefusedError("not_now", "Time can only be called in a standard round.")
    play.change_round(kind="speed", step="spin", spin=None)
    play.note(Kind.TIME_CALLED)


def _end(play: Play, _: Move) -> None:
    end_unsolved(play)
    bank(play)
    finish(play)


def _seat(play: Play, move: Move) -> int:
    if move.seat is None or not 0 <= move.seat < len(play.game.contestants):
        raise RefusedError("no_seat", "There is no such seat.")
    return move.seat


def _adjust(play: Play, move: Move) -> None:
    seat = _seat(play, move)
    play.change_seat(seat, total=max(0, play.game.contestants[seat].total + move.amount))


def _join(play: Play, _: Move) -> None:
    """Fills the first vacant seat, or else adds one."""
    statuses = [contestant.status for contestant in play.game.contestants]
    if "vacant" in statuses:
        play.change_seat(statuses.index("vacant"), status="waiting", total=0)
    elif len(statuses) < MOST_SEATS:
        play.change(contestants=(*play.game.contestants, Contestant(status="waiting")))
    else:
        raise RefusedError("no_seat", "Every seat is taken.")


def _vacate(play: Play, move: Move) -> None:
    seat = _seat(play, move)
    play.change_seat(seat, **vars(Contestant(status="vacant")))
    if play.round.disputed == seat:
        play.change_round(disputed=None)


def _leave(play: Play, move: Move) -> None:
    seat = _seat(play, move)
    if play.game.contestants[seat].status != "vacant":
        play.change_seat(seat, status="away")


def _return(play: Play, move: Move) -> None:
    seat = _seat(play, move)
    if play.game.contestants[seat].status != "vacant":
        play.change_seat(seat, status="playing")


RULINGS: dict[str, Callable[[Play, Move], None]] = {
    "time_up": _time_up,
    "skip_turn": _skip_turn,
    "skip_puzzle": _skip_puzzle,
    "accept": _accept,
    "call_time": _call_time,
    "end": _end,
    "adjust": _adjust,
    "join": _join,
    "vacate": _vacate,
    "leave": _leave,
    "return": _return,
}
