"""The Speed Wheel: one spin prices every consonant, then it is one letter each."""

from engine.game.events import Kind
from engine.game.letters import announce_if_no_consonants, call_letter, read_letter
from engine.game.play import Play
from engine.game.rounds.round_type import RoundType, Step
from engine.game.solving import judge
from engine.game.state import Move
from engine.game.turns import next_turn, numbered_title, spin_disk, win_round
from engine.game.wedges import PENALTIES


def _open(play: Play) -> None:
    play.change_round(step="spin", turn=play.game.first_playing(play.game.starter))
    play.note(Kind.ROUND_OPENED)


def _fix_value(play: Play) -> None:
    index = spin_disk(play)
    while play.game.disk[index].kind in PENALTIES:
        play.note(Kind.RESPIN, wedge=index)
        index = spin_disk(play)
    play.change_round(step="letter")
    play.note(Kind.LANDED, wedge=index, amount=play.game.disk[index].value)


def _call(play: Play, move: Move) -> None:
    assert play.round.spin
    letter = read_letter(play, move.text)
    is_vowel = letter in play.round.puzzle.alphabet.vowels
    if not call_letter(play, letter, 0 if is_vowel else play.round.spin.value):
        _end_turn(play)
    elif not play.round.hidden:
        win_round(play, play.seat)
    else:
        play.change_round(step="solve")
        if not is_vowel:
            announce_if_no_consonants(play)


def _solve(play: Play, move: Move) -> None:
    if judge(play, move.text):
        win_round(play, play.seat)
    else:
        _end_turn(play)


def _end_turn(play: Play) -> None:
    next_turn(play, "letter")


def _pass(play: Play, _: Move) -> None:
    _end_turn(play)


SPEED = RoundType(
    title=lambda game: f"{numbered_title(game)}: Speed Wheel",
    open=_open,
    win=win_round,
    steps={
        "spin": Step(
            "{name}, spin to price every consonant",
            {"spin": lambda play, _: _fix_value(play)},
            _fix_value,
        ),
        "letter": Step(
            "{name}, call any letter: consonants pay {value}",
            {"call": _call, "pass": _pass},
            _end_turn,
        ),
        "solve": Step(
            "{name}, solve it now or pass", {"solve": _solve, "pass": _pass}, _end_turn, 25
        ),
    },
)
