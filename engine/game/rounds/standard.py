"""The standard round: spin, buy a vowel, solve or pass, for as long as the turn lasts."""

from engine.game.events import Kind
from engine.game.letters import announce_if_no_consonants, call_letter, read_letter
from engine.game.play import Play
from engine.game.rounds.round_type import RoundType, Step
from engine.game.solving import judge
from engine.game.state import Game, Move
from engine.game.turns import next_turn, numbered_title, spin_disk, win_round
from engine.game.wedges import PENALTIES, REWARDS


def _open(play: Play) -> None:
    play.change_round(step="choose", turn=play.game.first_playing(play.game.starter))
    play.note(Kind.ROUND_OPENED)
    announce_if_no_consonants(play)


def _barred(game: Game) -> dict[str, str]:
    assert game.round.turn is not None
    barred = {}
    if not game.round.hides_consonant:
        barred["spin"] = "No consonants are left, so there is no spinning."
    if game.contestants[game.round.turn].round_points < game.rules.vowel_price:
        barred["buy"] = f"A vowel costs {game.rules.vowel_price:,}, which is more than you have."
    elif not game.round.hides_vowel:
        barred["buy"] = "No vowels are left to buy."
    return barred


def _spin(play: Play, _: Move) -> None:
    index = spin_disk(play)
    wedge = play.game.disk[index]
    if penalty := PENALTIES.get(wedge.kind):
        penalty(play, index)
        _lose_turn(play)
    else:
        play.change_round(step="consonant")
        play.note(Kind.LANDED, wedge=index, amount=wedge.value)


def _call(play: Play, move: Move) -> None:
    wedge = play.round.spin
    assert wedge
    if not call_letter(play, read_letter(play, move.text, "consonant"), wedge.value):
        _lose_turn(play)
        return
    if reward := REWARDS.get(wedge.kind):
        reward(play, wedge)
    if play.round.hidden:
        play.change_round(step="choose")
        announce_if_no_consonants(play)
    else:
        win_round(play, play.seat)


def _buy(play: Play, move: Move) -> None:
    vowel = read_letter(play, move.text, "vowel")
    left = play.contestant.round_points - play.game.rules.vowel_price
    play.change_seat(play.seat, round_points=left)
    if not call_letter(play, vowel, 0):
        _lose_turn(play)
    elif not play.round.hidden:
        win_round(play, play.seat)


def _solve(play: Play, move: Move) -> None:
    if judge(play, move.text):
        win_round(play, play.seat)
    else:
        _lose_turn(play)


def _pass(play: Play, _: Move) -> None:
    play.note(Kind.PASSED)
    _end_turn(play)


def _use_free_spin(play: Play, _: Move) -> None:
    play.change_seat(play.seat, free_spins=play.contestant.free_spins - 1)
    play.change_round(step="choose")
    play.note(Kind.FREE_SPIN_USED)


def _lose_turn(play: Play) -> None:
    if play.contestant.free_spins:
        play.change_round(step="free_spin")
    else:
        _end_turn(play)


def _end_turn(play: Play) -> None:
    next_turn(play, "choose")


STANDARD = RoundType(
    title=numbered_title,
    open=_open,
    win=win_round,
    barred=_barred,
    steps={
        "choose": Step(
            "{name}: {choices}",
            {"spin": _spin, "buy": _buy, "solve": _solve, "pass": _pass},
            _end_turn,
        ),
        "consonant": Step("{name}, call a consonant for {value}", {"call": _call}, _end_turn),
        "free_spin": Step(
            "{name}, use a Free Spin to keep the turn?",
            {"free_spin": _use_free_spin, "pass": _pass},
            _end_turn,
        ),
    },
)
