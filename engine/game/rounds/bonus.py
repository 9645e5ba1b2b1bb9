"""The bonus round: the leader gets six letters, picks four, and races a countdown."""

from engine.errors import RefusedError
from engine.game.events import Kind
from engine.game.letters import give_letters, read_letter
from engine.game.play import Play
from engine.game.rounds.round_type import RoundType, Step
from engine.game.solving import end_solved, end_unsolved, judge
from engine.game.state import Move

CONSONANT_PICKS = 3


def _open(play: Play) -> None:
    play.change_round(step="consonant", turn=play.game.leaders[0])
    play.note(Kind.ROUND_OPENED)
    _give(play, play.round.puzzle.alphabet.common)


def _pick(play: Play, move: Move) -> None:
    letter = read_letter(play, move.text, play.round.step)
    if letter in play.round.called + play.round.picks:
        raise RefusedError("bad_letter", f"You already have {letter}.")
    _add_pick(play, letter)


def _pick_at_random(play: Play) -> None:
    """Makes all the picks that remain, so that an idle winner is waited for only once."""
    alphabet = play.round.puzzle.alphabet
    while play.round.step != "solve":
        letters = alphabet.vowels if play.round.step == "vowel" else alphabet.consonants
        left = [c for c in letters if c not in play.round.called + play.round.picks]
        _add_pick(play, left[play.draw(len(left))])


def _add_pick(play: Play, letter: str) -> None:
    picks = (*play.round.picks, letter)
    play.change_round(picks=picks)
    play.note(Kind.PICKED, text=letter)
    if len(picks) == CONSONANT_PICKS:
        play.change_round(step="vowel")
    elif len(picks) > CONSONANT_PICKS:
        play.change_round(step="solve")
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


BONUS = RoundType(
    title=lambda _: "Bonus round",
    open=_open,
    win=_win,
    steps={
        "consonant": Step("{name}, pick three consonants", {"call": _pick}, _pick_at_random),
        "vowel": Step("{name}, pick a vowel", {"buy": _pick}, _pick_at_random),
        "solve": Step(
            "{name}, solve it for the hidden prize!",
            {"solve": _solve, "pass": lambda play, _: _lose(play)},
            _lose,
            30,
        ),
    },
)
