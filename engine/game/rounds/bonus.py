"""The bonus round: the leader gets six letters, picks four, and races a countdown."""

from msgspec import Struct

from engine.errors import RefusedError
from engine.game.asks import Letter, Solution
from engine.game.events import Kind
from engine.game.letters import Letters, give_letters, read_letter
from engine.game.play import Play
from engine.game.round_type import RoundType, register
from engine.game.solving import end_solved, end_unsolved, judge
from engine.game.state import Move, OnShow, RoundState, StepName
from engine.game.step import Action, Step
from engine.language.text import t
from engine.rules.traits import RoundStyle

CONSONANT_PICKS = 3


class Bonus(RoundState, Struct, frozen=True, tag="bonus"):
    letters: tuple[str, ...] = ()

    def on_show(self) -> OnShow:
        return OnShow(chosen_letters=self.letters)


def _open(play: Play) -> None:
    play.change_round(step=StepName.CONSONANT, turn=play.game.leaders[0])
    play.note(Kind.ROUND_OPENED)
    _give(play, play.alphabet.common)


def _wanted(play: Play) -> Letters:
    return Letters.VOWEL if play.round.step == StepName.VOWEL else Letters.CONSONANT


def _pick(play: Play, move: Move) -> None:
    letter = read_letter(play.alphabet, move.text, _wanted(play))
    if letter in play.round.called + play.round.own(Bonus).letters:
        raise RefusedError("bad_letter", t("refusal.have_letter", letter=letter))
    _add_pick(play, letter)


def _pick_at_random(play: Play) -> None:
    """Makes all the picks that remain, so that an idle winner is waited for only once."""
    while play.round.step != StepName.SOLVE:
        letters = _wanted(play).of(play.alphabet)
        left = [c for c in letters if c not in play.round.called + play.round.own(Bonus).letters]
        _add_pick(play, left[play.draw(len(left))])


def _add_pick(play: Play, letter: str) -> None:
    picks = (*play.round.own(Bonus).letters, letter)
    play.change_round(state=Bonus(picks))
    play.note(Kind.PICKED, text=letter)
    if len(picks) == CONSONANT_PICKS:
        play.change_round(step=StepName.VOWEL)
    elif len(picks) > CONSONANT_PICKS:
        play.change_round(step=StepName.SOLVE)
        _give(play, "".join(picks))


def _give(play: Play, letters: str) -> None:
    give_letters(play, letters)
    if not play.round.hidden:
        _win(play, play.seat)


def _solve(play: Play, move: Move) -> None:
    if judge(play, move.text):
        _win(play, play.seat)


def _open_envelope(play: Play) -> int:
    prizes = play.game.rules.bonus_prizes
    return prizes[play.draw(len(prizes))]


def _win(play: Play, seat: int) -> None:
    end_solved(play, seat, _open_envelope(play), Kind.BONUS_WON)


def _lose(play: Play) -> None:
    end_unsolved(play, Kind.BONUS_LOST, _open_envelope(play))


BONUS = register(
    RoundType(
        name="bonus",
        style=RoundStyle.BONUS,
        minutes=1,
        numbered=False,
        for_leader=True,
        title=lambda _: t("title.bonus"),
        open=_open,
        win=_win,
        steps={
            StepName.CONSONANT: Step(
                "bonus_consonant",
                {"call": Action(_pick, Letter(Letters.CONSONANT))},
                _pick_at_random,
            ),
            StepName.VOWEL: Step(
                "bonus_vowel", {"buy": Action(_pick, Letter(Letters.VOWEL))}, _pick_at_random
            ),
            StepName.SOLVE: Step(
                "bonus_solve",
                {"solve": Action(_solve, Solution()), "pass": Action(lambda play, _: _lose(play))},
                _lose,
                countdown=30,
                retries=True,
            ),
        },
    )
)
