"""The Speed Wheel: one spin prices every consonant, then it is one letter each."""

from engine.game.asks import Letter, Solution
from engine.game.events import Kind
from engine.game.letters import Letters, announce_if_no_consonants, call_letter, read_letter
from engine.game.play import Play
from engine.game.round_type import RoundType, register
from engine.game.solving import judge
from engine.game.state import Move, StepName
from engine.game.step import Action, Step
from engine.game.turns import next_turn, numbered_title, open_picking, spin_disk, win_round
from engine.language.text import t
from engine.rules.traits import RoundStyle
from engine.rules.wedge import Wedge, points

_MOST_RESPINS = 3


def _repaint(wedge: Wedge) -> Wedge:
    """Prizes and tokens leave only their value."""
    return points(wedge.value) if wedge.value else wedge


def _open(play: Play) -> None:
    play.change_round(step=StepName.SPIN, turn=play.game.first_playing(play.game.starter))
    play.note(Kind.ROUND_OPENED)


def _fix_value(play: Play) -> None:
    values = [index for index, wedge in enumerate(play.game.disk) if wedge.value]
    open_picking(play)
    for _ in range(_MOST_RESPINS):
        if (index := spin_disk(play)) in values:
            break
        play.note(Kind.RESPIN, wedge=index)
    else:
        index = spin_disk(play, among=values)
    play.change_round(step=StepName.LETTER)
    play.note(Kind.LANDED, wedge=index, amount=play.game.disk[index].value)


def _call(play: Play, move: Move) -> None:
    assert play.round.spin
    letter = read_letter(play.alphabet, move.text)
    is_vowel = letter in play.alphabet.vowels
    if not call_letter(play, letter, 0 if is_vowel else play.round.spin.value):
        _end_turn(play)
    elif not play.round.hidden:
        win_round(play, play.seat)
    else:
        play.change_round(step=StepName.SOLVE)
        if not is_vowel:
            announce_if_no_consonants(play)


def _solve(play: Play, move: Move) -> None:
    if judge(play, move.text):
        win_round(play, play.seat)
    else:
        _end_turn(play)


def _end_turn(play: Play) -> None:
    next_turn(play, StepName.LETTER)
    open_picking(play)


def _pass(play: Play, _: Move) -> None:
    _end_turn(play)


SPEED = register(
    RoundType(
        name="speed",
        style=RoundStyle.SPEED,
        minutes=2.5,
        repaint=_repaint,
        title=lambda game: t("title.speed", round=numbered_title(game)),
        open=_open,
        win=win_round,
        steps={
            StepName.SPIN: Step(
                "speed_spin",
                {"spin": Action(lambda play, _: _fix_value(play))},
                _fix_value,
                skip=lambda play: next_turn(play, StepName.SPIN),
            ),
            StepName.LETTER: Step(
                "speed_letter",
                {"call": Action(_call, Letter(Letters.ANY)), "pass": Action(_pass)},
                _end_turn,
                picking=True,
            ),
            StepName.SOLVE: Step(
                "speed_solve",
                {"solve": Action(_solve, Solution()), "pass": Action(_pass)},
                _end_turn,
                countdown=25,
            ),
        },
    )
)
