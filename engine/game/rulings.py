"""Moves that no contestant makes: the clock's, the host's, and seats filling and emptying."""

from collections.abc import Callable

from msgspec.structs import asdict, replace

from engine.errors import RefusedError
from engine.game.events import Kind
from engine.game.play import Play
from engine.game.round_type import ROUND_TYPES, current_step, drop_encore
from engine.game.running_order import bank, finish, skip_turn
from engine.game.solving import end_unsolved
from engine.game.state import Contestant, Move, Status, StepName
from engine.language.text import t
from engine.rules.rules import MOST_SEATS
from engine.words.puzzle import Puzzle

THE_PUZZLE = "puzzle"
"""What `strike` is given in place of a card's id."""


def _time_up(play: Play, _: Move) -> None:
    if play.round.turn is not None:
        play.note(Kind.TIMED_OUT)
    current_step(play.round).lapse(play)


def _skip_turn(play: Play, _: Move) -> None:
    if play.round.turn is None:
        raise RefusedError("not_now", t("refusal.nobodys_turn"))
    skip_turn(play)


def _reveal(play: Play, _: Move) -> None:
    play.change_round(cut_short=True)
    drop_encore(play)
    if not play.round.finished:
        shown = Kind.REVEALED if play.round.traits.for_everyone else Kind.UNSOLVED
        play.change_round(stopped=True, cards=(), spotlight=None)
        end_unsolved(play, shown if play.round.has_puzzle else Kind.SHOWN)


def _strike(play: Play, move: Move) -> None:
    """Takes a card off the TV, or else a puzzle that a guest wrote, which is then skipped."""
    if card := play.round.card(move.text):
        play.change_card(card, struck=True)
        if play.round.spotlight == card.id:
            play.change_round(spotlight=None, caption=None)
        return
    skips = not play.round.finished and play.game.can_replace_puzzle
    play.change_round(puzzle=Puzzle(None, "", play.round.puzzle.language), hidden=())
    _reveal(play, move)
    play.change_round(skipped=play.round.skipped or skips)


def _skip_puzzle(play: Play, move: Move) -> None:
    """The round starts again on another puzzle, and everyone keeps what they have earned in it."""
    if not play.game.can_replace_puzzle:
        raise RefusedError("too_few_puzzles", t("refusal.no_spare_puzzle"))
    _reveal(play, move)
    play.change_round(skipped=True)


def _accept(play: Play, _: Move) -> None:
    if play.round.disputed is None:
        raise RefusedError("not_now", t("refusal.no_dispute"))
    ROUND_TYPES[play.round.kind].win(play, play.round.disputed)


def _dismiss(play: Play, _: Move) -> None:
    play.change_round(disputed=None)


def _call_time(play: Play, _: Move) -> None:
    if play.round.traits.hurried is None:
        raise RefusedError("not_now", t("refusal.cannot_call_time"))
    play.change_round(kind=play.round.traits.hurried, step=StepName.SPIN, spin=None)
    play.note(Kind.TIME_CALLED)


def _end(play: Play, move: Move) -> None:
    _reveal(play, move)
    bank(play, everyone=True)
    finish(play)


def _end_with_this_round(play: Play, move: Move) -> None:
    """The round is closed as any other is, so that the leaderboard is paid before it decides."""
    game = play.game
    order, is_doubled = game.rules.order[: game.stage + 1], game.multiplier > 1
    play.change(rules=replace(game.rules, order=order, tie_break=False, double_last=is_doubled))
    play.change_round(skipped=False)
    _reveal(play, move)


def _bench(play: Play, move: Move) -> None:
    play.change_round(benched=(*play.round.benched, _seat(play, move)))


def _seat(play: Play, move: Move) -> int:
    if move.seat is None or not 0 <= move.seat < len(play.game.contestants):
        raise RefusedError("no_seat", t("refusal.no_such_seat"))
    return move.seat


def _adjust(play: Play, move: Move) -> None:
    seat = _seat(play, move)
    play.change_seat(seat, total=max(0, play.game.contestants[seat].total + move.amount))


def _adjust_round(play: Play, move: Move) -> None:
    seat = _seat(play, move)
    points = play.game.contestants[seat].round_points + move.amount
    play.change_seat(seat, round_points=max(0, points))


def _join(play: Play, _: Move) -> None:
    """Fills the first vacant seat, or else adds one."""
    seat = next(iter(play.game.seats(Status.VACANT)), len(play.game.contestants))
    _fill(play, Move("fill", seat))


def _fill(play: Play, move: Move) -> None:
    if move.seat is None or not 0 <= move.seat < MOST_SEATS:
        raise RefusedError("no_seat", t("refusal.seats_taken"))
    missing = move.seat + 1 - len(play.game.contestants)
    play.change(contestants=play.game.contestants + (Contestant(status=Status.VACANT),) * missing)
    play.change_seat(move.seat, status=Status.WAITING, total=0)


def _vacate(play: Play, move: Move) -> None:
    seat = _seat(play, move)
    play.change_seat(seat, **asdict(Contestant(status=Status.VACANT)))
    if play.round.disputed == seat:
        play.change_round(disputed=None)
    if play.round.traits.for_leader and play.round.turn == seat and not play.game.over:
        _reveal(play, move)


def _set_status(status: Status) -> Callable[[Play, Move], None]:
    def rule(play: Play, move: Move) -> None:
        seat = _seat(play, move)
        if play.game.contestants[seat].status != Status.VACANT:
            play.change_seat(seat, status=status)

    return rule


RULINGS: dict[str, Callable[[Play, Move], None]] = {
    "time_up": _time_up,
    "skip_turn": _skip_turn,
    "skip_puzzle": _skip_puzzle,
    "reveal": _reveal,
    "strike": _strike,
    "accept": _accept,
    "dismiss": _dismiss,
    "call_time": _call_time,
    "end": _end,
    "end_with_this_round": _end_with_this_round,
    "bench": _bench,
    "adjust": _adjust,
    "adjust_round": _adjust_round,
    "join": _join,
    "fill": _fill,
    "vacate": _vacate,
    "leave": _set_status(Status.AWAY),
    "return": _set_status(Status.PLAYING),
}
CORRECTIONS = ("adjust", "vacate", "strike")
"""The rulings that can still be made once the game is over."""
