"""All Play: the disk spins, the whole room picks at once, and its favourite letters are called."""

from fractions import Fraction

from msgspec import Struct

from engine.game import twists
from engine.game.along import LEAST_FOR_A_SOLUTION, PlayingAlong
from engine.game.asks import Letter
from engine.game.events import Kind
from engine.game.letters import Letters, call_letter, favourites, give_letters, read_letter
from engine.game.play import Play
from engine.game.round_type import Progress, RoundType, register
from engine.game.solving import end_unsolved
from engine.game.state import Game, RoundState, StepName
from engine.game.step import Action, Answers, Step
from engine.game.turns import named_title, numbered_title, open_picking, spin_disk
from engine.game.who import Who
from engine.rules.traits import RoundStyle
from engine.rules.wedge import Wedge, points

SPIN_SECONDS = 5
PICK_SECONDS = 12
MOST_SPINS, SPINS_FOR_A_GUESTS_ANSWER, SPINS_AMONG_QUICK_ROUNDS = 9, 5, 14
"""A Race has the speed in a varied game, so its All Play goes one letter at a time."""
LONG_PUZZLE = 10
"""With this many different letters, the top two picks are called."""
ENOUGH_SOLVERS = Fraction(2, 3)
MOST_FOR_A_SOLUTION = 3000
MOST_FOR_SPINS_LEFT = 1350
"""Each spin costs a solution more than a sure pick usually earns, so waiting does not pay."""
_IN_PLACE_OF_A_PENALTY = 500
_HIGHEST_VALUE = 1000
"""Any higher, and one lucky pick would be worth holding a solution back for."""


class AllPlay(RoundState, Struct, frozen=True, tag="all_play"):
    last_spin: int | None = None
    """Set once enough have solved it."""


def _most_spins(game: Game) -> int:
    """The board keeps up a pace that fills it in this many."""
    if game.round.written:
        return SPINS_FOR_A_GUESTS_ANSWER
    return SPINS_AMONG_QUICK_ROUNDS if game.rules.varied else MOST_SPINS


def _repaint(wedge: Wedge) -> Wedge:
    return points(min(wedge.value or _IN_PLACE_OF_A_PENALTY, _HIGHEST_VALUE))


def _solution_worth(game: Game, hidden: Fraction) -> Fraction:
    most_spins = _most_spins(game)
    spins_left = Fraction(max(0, most_spins - game.round.spins), most_spins)
    for_hidden = MOST_FOR_A_SOLUTION - LEAST_FOR_A_SOLUTION - MOST_FOR_SPINS_LEFT
    return LEAST_FOR_A_SOLUTION + for_hidden * hidden + MOST_FOR_SPINS_LEFT * spins_left


def _open(play: Play) -> None:
    play.change_round(step=StepName.SPIN)
    twists.draw_twist(play)
    play.note(Kind.ROUND_OPENED)


def _spin(play: Play) -> None:
    open_picking(play)
    index = spin_disk(play)
    play.change_round(step=StepName.PICK)
    play.note(Kind.LANDED, wedge=index, amount=play.game.disk[index].value)


def _count_votes(play: Play, picks: Answers) -> None:
    if not picks:
        _call_nothing(play)
        return
    votes = favourites(play.game, picks.values())
    is_long = len(set(play.round.puzzle.keys().values())) >= LONG_PUZZLE
    calls = 2 if is_long and not play.game.rules.varied else 1
    letters = "".join(letter for letter, _ in votes[:calls])
    play.note(Kind.VOTED, text=letters, count=votes[0][1], amount=len(picks))
    _call(play, letters)


def _call(play: Play, typed: str) -> None:
    letters = [read_letter(play.alphabet, letter) for letter in typed or " "]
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
    round_, most_spins = play.round, _most_spins(play.game)
    most_hidden = len(round_.puzzle.keys()) * max(0, most_spins - round_.spins) / most_spins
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


def _end_if_solved(play: Play, room: Progress) -> None:
    """It ends when everyone has solved it, or one spin after enough have."""
    round_, last_spin = play.round, play.round.own(AllPlay).last_spin
    is_due = last_spin is not None and round_.spins >= last_spin
    if last_spin is None and room.solved and room.solved >= ENOUGH_SOLVERS * room.playing:
        play.change_round(state=AllPlay(round_.spins + 1))
    if room.can_move_on and room.solved and room.people_have_solved:
        end_unsolved(play, Kind.REVEALED)
    elif room.can_move_on and round_.step == StepName.SPIN and is_due and not room.is_passing:
        play.note(Kind.LAST_CHANCE)
        end_unsolved(play, Kind.REVEALED)


STEPS: dict[str, Step] = {
    StepName.SPIN: Step(
        "all_play_spin",
        {"spin": Action(lambda play, _: _spin(play))},
        _spin,
        Who.CHOSEN,
        countdown=SPIN_SECONDS,
    ),
    StepName.PICK: Step(
        "all_play_pick",
        {"pick": Action(lambda play, move: _call(play, move.text), Letter(Letters.ANY))},
        _call_nothing,
        Who.EVERYONE,
        close=_count_votes,
        countdown=PICK_SECONDS,
        picking=True,
    ),
}

ALL_PLAY = register(
    RoundType(
        name="all_play",
        style=RoundStyle.ALL_PLAY,
        minutes=2.5,
        for_everyone=True,
        repaint=_repaint,
        title=lambda game: named_title(game) if game.round.twist else numbered_title(game),
        open=_open,
        along=PlayingAlong(Letters.ANY, _solution_worth, True, twists.times, twists.lone_wolves),
        follow=_end_if_solved,
        note=twists.note,
        steps={**STEPS, twists.CATEGORY: twists.CHOOSE_A_CATEGORY},
    )
)
