"""The standard round: spin, buy a vowel, solve or pass, for as long as the turn lasts."""

from engine.game.asks import Letter, Solution
from engine.game.events import Kind
from engine.game.letters import Letters, announce_if_no_consonants, call_letter, read_letter
from engine.game.play import Play
from engine.game.round_type import RoundType, register
from engine.game.solving import judge
from engine.game.state import Game, Move, StepName
from engine.game.step import Action, Step
from engine.game.turns import next_turn, numbered_title, open_picking, spin_disk, win_round
from engine.game.wedge_type import WEDGE_TYPES
from engine.language.text import Text, money, t
from engine.rules.traits import RoundStyle


def _open(play: Play) -> None:
    play.change_round(step=StepName.CHOOSE, turn=play.game.first_playing(play.game.starter))
    play.note(Kind.ROUND_OPENED)
    announce_if_no_consonants(play)


def _barred(game: Game) -> dict[str, Text]:
    assert game.round.turn is not None
    barred = {}
    if not game.round.hides_consonant:
        barred["spin"] = t("refusal.no_consonants")
    if game.contestants[game.round.turn].round_points < game.rules.vowel_price:
        barred["buy"] = t(
            "refusal.vowel_price", price=money(game.rules.vowel_price, game.rules.unit)
        )
    elif not game.round.hides_vowel:
        barred["buy"] = t("refusal.no_vowels")
    return barred


def _spin(play: Play, _: Move) -> None:
    open_picking(play)
    index = spin_disk(play)
    wedge = play.game.disk[index]
    WEDGE_TYPES[wedge.kind].on_landing(play, index)
    if WEDGE_TYPES[wedge.kind].ends_turn:
        _lose_turn(play)
    else:
        play.change_round(step=StepName.CONSONANT)
        play.note(Kind.LANDED, wedge=index, amount=wedge.value)


def _call(play: Play, move: Move) -> None:
    wedge = play.round.spin
    assert wedge
    if not call_letter(play, read_letter(play.alphabet, move.text, Letters.CONSONANT), wedge.value):
        _lose_turn(play)
        return
    WEDGE_TYPES[wedge.kind].on_hit(play)
    if play.round.hidden:
        play.change_round(step=StepName.CHOOSE)
        announce_if_no_consonants(play)
    else:
        win_round(play, play.seat)


def _buy(play: Play, move: Move) -> None:
    vowel = read_letter(play.alphabet, move.text, Letters.VOWEL)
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
    play.change_round(step=StepName.CHOOSE)
    play.note(Kind.FREE_SPIN_USED)


def _lose_turn(play: Play) -> None:
    if play.contestant.free_spins:
        play.change_round(step=StepName.FREE_SPIN)
    else:
        _end_turn(play)


def _end_turn(play: Play) -> None:
    next_turn(play, StepName.CHOOSE)


STANDARD = register(
    RoundType(
        name="standard",
        style=RoundStyle.TURNS,
        minutes=3,
        hurried="speed",
        title=numbered_title,
        open=_open,
        win=win_round,
        barred=_barred,
        steps={
            StepName.CHOOSE: Step(
                "choose",
                {
                    "spin": Action(_spin),
                    "buy": Action(_buy, Letter(Letters.VOWEL)),
                    "solve": Action(_solve, Solution()),
                    "pass": Action(_pass),
                },
                _end_turn,
            ),
            StepName.CONSONANT: Step(
                "consonant",
                {"call": Action(_call, Letter(Letters.CONSONANT))},
                _end_turn,
                picking=True,
            ),
            StepName.FREE_SPIN: Step(
                "free_spin", {"free_spin": Action(_use_free_spin), "pass": Action(_pass)}, _end_turn
            ),
        },
    )
)
