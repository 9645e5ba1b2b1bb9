"""Judging a solution, and ending a round with or without one."""

from engine.errors import RefusedError
from engine.game.events import Kind
from engine.game.play import Play
from engine.language.text import t
from engine.words.puzzle import LONGEST_PHRASE, upper

_WRONG_SOLUTIONS_KEPT = 12


def read_solution(text: str) -> str:
    guess = upper(text)
    if not any(character.isalnum() for character in guess):
        raise RefusedError("bad_solution", t("refusal.empty_solution"))
    if len(guess) > 2 * LONGEST_PHRASE:
        raise RefusedError("bad_solution", t("refusal.long_solution"))
    return guess


def judge(play: Play, text: str) -> bool:
    guess = read_solution(text)
    play.change_round(disputed=None)
    play.note(Kind.GUESSED)
    if play.round.puzzle.is_solved_by(guess):
        return True
    guess = guess[:LONGEST_PHRASE]
    wrong = (*play.round.wrong, guess)[-_WRONG_SOLUTIONS_KEPT:]
    play.change_round(wrong=wrong, disputed=play.seat)
    play.note(Kind.WRONG, text=guess)
    return False


def end_solved(play: Play, seat: int, winnings: int, kind: Kind = Kind.SOLVED) -> None:
    still_hidden = len(play.round.hidden)
    play.change_seat(seat, round_points=winnings)
    play.change_round(hidden=(), finished=True, solver=seat, turn=seat, disputed=None)
    play.note(kind, amount=winnings, count=still_hidden)


def end_unsolved(
    play: Play, kind: Kind = Kind.UNSOLVED, amount: int = 0, disputed: int | None = None
) -> None:
    seat = play.round.turn
    play.change_round(hidden=(), finished=True, turn=None, disputed=disputed)
    play.change_round(cover=None, caption=None)
    play.note(kind, seat=seat, amount=amount)
