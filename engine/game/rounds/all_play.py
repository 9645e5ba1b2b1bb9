"""All Play: the disk spins, the whole room picks at once, and its favourite letters are called.

The game knows no guests, so the room counts the picks, and says when enough have solved it.
"""

from engine.game.events import Kind
from engine.game.letters import Letters, call_letter, give_letters, read_letter
from engine.game.play import Play
from engine.game.round_type import RoundType, Step, register
from engine.game.solving import end_unsolved
from engine.game.state import Move, StepName
from engine.game.turns import numbered_title, open_picking, spin_disk
from engine.rules.traits import Style
from engine.rules.wedge import Wedge, points

SPIN_SECONDS = 5
PICK_SECONDS = 12
MOST_SPINS = 9
"""The board keeps up a pace that fills it in this many."""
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
        if play.round.hidden:
            call_letter(play, letter, 0)
    _catch_up(play)


def _call_nothing(play: Play) -> None:
    play.change_round(step=StepName.SPIN)
    _catch_up(play, _free_letter(play, ""))


def _catch_up(play: Play, given: str = "") -> None:
    """Gives letters while the board is behind, so that a small or unlucky room is no slower."""
    round_ = play.round
    most_hidden = len(round_.puzzle.keys()) * max(0, MOST_SPINS - round_.spins) / MOST_SPINS
    while len(round_.hidden) - len(round_.places(given)) > most_hidden:
        given += _free_letter(play, given)
    if given:
        give_letters(play, given)
    if not play.round.hidden:
        end_unsolved(play, Kind.REVEALED)


def _free_letter(play: Play, given: str) -> str:
    """Vowels go first, which leaves the letters that pay to be picked."""
    keys = play.round.puzzle.keys()
    hidden = {keys[place] for place in play.round.hidden} - set(given)
    letters = sorted(hidden.intersection(play.alphabet.vowels) or hidden)
    return letters[play.draw(len(letters))]


ALL_PLAY = register(
    RoundType(
        name="all_play",
        style=Style.ALL_PLAY,
        minutes=2.5,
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
                _call_nothing,
                countdown=PICK_SECONDS,
                picking=True,
            ),
        },
    )
)
