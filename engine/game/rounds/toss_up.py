"""The toss-up: tiles turn one at a time until someone buzzes and solves.

The engine has no clock, so each lapse of the `buzz` step turns one more tile.
"""

from msgspec import Struct

from engine.game.asks import Solution
from engine.game.events import Kind
from engine.game.play import Play
from engine.game.round_type import RoundType, register
from engine.game.solving import end_solved, end_unsolved, judge
from engine.game.state import Game, Move, OnShow, RoundState, StepName
from engine.game.step import Action, Step
from engine.game.who import Who
from engine.language.text import Text, money, t
from engine.rules.traits import RoundStyle

TILE_INTERVAL = 1.4


class TossUp(RoundState, Struct, frozen=True, tag="toss_up"):
    locked_out: tuple[int, ...] = ()

    def on_show(self) -> OnShow:
        return OnShow(locked_out=self.locked_out)


def _value(game: Game) -> int:
    values = game.rules.toss_up_values
    earlier = 0 if game.tied else game.rules.order[: game.stage].count(game.round.kind)
    return values[min(earlier, len(values) - 1)]


def _title(game: Game) -> Text:
    if game.tied:
        return t("title.tie_break")
    return t("title.toss_up", value=money(_value(game), game.rules.unit))


def _open(play: Play) -> None:
    seats, tied = range(len(play.game.contestants)), play.game.tied
    play.change_round(
        step=StepName.BUZZ, state=TossUp(tuple(s for s in seats if tied and s not in tied))
    )
    play.note(Kind.ROUND_OPENED)


def _turn_tile(play: Play) -> None:
    hidden = list(play.round.hidden)
    if len(hidden) == 1:
        end_unsolved(play)
        return
    del hidden[play.draw(len(hidden))]
    play.change_round(hidden=tuple(hidden))
    play.note(Kind.SHOWN)


def _buzz(play: Play, move: Move) -> None:
    play.change_round(step=StepName.SOLVE, turn=move.seat, disputed=None)
    play.note(Kind.BUZZED)


def _solve(play: Play, move: Move) -> None:
    if judge(play, move.text):
        _win(play, play.seat)
    else:
        _lock_out(play)


def _pass(play: Play, _: Move) -> None:
    play.note(Kind.PASSED)
    _lock_out(play)


def _lock_out(play: Play) -> None:
    locked_out = (*play.round.own(TossUp).locked_out, play.seat)
    play.change_round(step=StepName.BUZZ, turn=None, state=TossUp(locked_out))
    if not play.game.buzzers:
        # The host may still accept the last answer, until the next round opens.
        end_unsolved(play, disputed=play.round.disputed)


def _win(play: Play, seat: int) -> None:
    game = play.game
    if game.to_come[:1] != (game.round.kind,):
        play.change(starter=seat)
    end_solved(play, seat, _value(game))


TOSS_UP = register(
    RoundType(
        name="toss_up",
        style=RoundStyle.BUZZ,
        minutes=0.75,
        numbered=False,
        buzzes=True,
        title=_title,
        open=_open,
        win=_win,
        steps={
            StepName.BUZZ: Step(
                "buzz", {"buzz": Action(_buzz)}, _turn_tile, Who.BUZZ, interval=TILE_INTERVAL
            ),
            StepName.SOLVE: Step(
                "toss_up_solve",
                {"solve": Action(_solve, Solution()), "pass": Action(_pass)},
                _lock_out,
                countdown=30,
            ),
        },
    )
)
