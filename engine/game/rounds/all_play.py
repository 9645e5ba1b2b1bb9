"""All Play: the disk spins, the whole room picks at once, and its favourite letters are called.

The game knows no guests, so the room counts the picks, and says when enough have solved it.
"""

from engine.game.events import Kind
from engine.game.letters import Letters, call_letter, read_letter
from engine.game.play import Play
from engine.game.round_type import RoundType, Step, register
from engine.game.solving import end_unsolved
from engine.game.state import Move, StepName
from engine.game.turns import numbered_title, open_picking, spin_disk
from engine.rules.traits import Style
from engine.rules.wedge import Wedge, points

SPIN_SECONDS = 5
PICK_SECONDS = 12
_IN_PLACE_OF_A_PENALTY = 500
_HIGHEST_VALUE = 1000
"""Any higher, and one lucky pick would be worth holding a solution back for."""


def _repaint(wedge: Wedge) -> Wedge:
    return points(min(wedge.value or _IN_PLACE_OF_A_PENALTY, _HIGHEST_VALUE))


def _open(play: Play) -> None:
    play.change_round(step=StepName.SPIN)
    play.note(Kind.ROUND_OPENED)


def _spin(play: Play) -> None:
    open_picking(play)
    index = spin_disk(play)
    play.change_round(step=StepName.PICK)
    play.note(Kind.LANDED, wedge=index, amount=play.game.disk[index].value)


def _call(play: Play, move: Move) -> None:
    letters = [read_letter(play.alphabet, letter) for letter in move.text or " "]
    play.change_round(step=StepName.SPIN)
    for letter in letters:
        call_letter(play, letter, 0)
        if not play.round.hidden:
            end_unsolved(play, Kind.REVEALED)
            return


def _call_a_hidden_letter(play: Play) -> None:
    hidden = play.round.hidden
    _call(play, Move("pick", text=play.round.puzzle.phrase[hidden[play.draw(len(hidden))]]))


ALL_PLAY = register(
    RoundType(
        name="all_play",
        style=Style.ALL_PLAY,
        minutes=2,
        all_play=True,
        repaint=_repaint,
        picks=Letters.ANY,
        title=numbered_title,
        open=_open,
        win=lambda play, _: end_unsolved(play, Kind.REVEALED),
        steps={
            StepName.SPIN: Step(
                "all_play_spin",
                {"spin": lambda play, _: _spin(play)},
                _spin,
                countdown=SPIN_SECONDS,
            ),
            StepName.PICK: Step(
                "all_play_pick",
                {"pick": _call},
                _call_a_hidden_letter,
                countdown=PICK_SECONDS,
                picking=True,
            ),
        },
    )
)
