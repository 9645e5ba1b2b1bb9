"""Race: tiles turn by themselves, and everyone types at once."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from engine.game.along import PlayingAlong
from engine.game.events import Kind
from engine.game.play import Play
from engine.game.round_type import Progress, RoundType, register
from engine.game.rounds.all_play import ENOUGH_SOLVERS
from engine.game.solving import end_unsolved
from engine.game.state import Game, StepName
from engine.game.step import Step
from engine.game.turns import begin_intervals, named_title
from engine.game.who import Who
from engine.language.text import t
from engine.rules.traits import RoundStyle

LEAST_FOR_A_SOLUTION, MOST_FOR_A_SOLUTION = 500, 3000
INTERVAL = 1.5
TURNING_INTERVALS, LAST_INTERVALS = 24, 12
"""Tiles turn during the first. The last are for those still typing, and halved if they are few."""
_SHOWN_AT_THE_END = Fraction(4, 5)


def _solution_worth(_: Game, hidden: Fraction) -> Fraction:
    return LEAST_FOR_A_SOLUTION + (MOST_FOR_A_SOLUTION - LEAST_FOR_A_SOLUTION) * hidden


def _open(play: Play) -> None:
    begin_intervals(play, StepName.RACE)
    play.note(Kind.ROUND_OPENED)


def _turn_tiles(shown_at_the_end: Fraction, play: Play) -> None:
    intervals, hidden = play.round.intervals + 1, list(play.round.hidden)
    if intervals == TURNING_INTERVALS + LAST_INTERVALS:
        end_unsolved(play, Kind.REVEALED)
        return
    letters = len(play.round.puzzle.keys())
    share = shown_at_the_end * min(intervals, TURNING_INTERVALS) / TURNING_INTERVALS
    while len(hidden) > 1 and letters - len(hidden) < share * letters:
        del hidden[play.draw(len(hidden))]
    caption = t("event.last_chance") if intervals > TURNING_INTERVALS else None
    play.change_round(hidden=tuple(hidden), intervals=intervals, caption=caption)
    play.note(Kind.SHOWN)


def end_if_done(play: Play, room: Progress) -> None:
    if play.round.step == StepName.RACE and room.can_move_on and room.people_are_done:
        end_unsolved(play, Kind.REVEALED)
    elif play.round.intervals == TURNING_INTERVALS and room.solved >= ENOUGH_SOLVERS * room.playing:
        play.change_round(intervals=TURNING_INTERVALS + LAST_INTERVALS // 2)


def race_step(shown_at_the_end: Fraction) -> Step:
    """Solutions come as they do when playing along, so it has no moves."""
    turn = partial(_turn_tiles, shown_at_the_end)
    step = Step("race", {}, turn, Who.EVERYONE, lambda play, _: turn(play), interval=INTERVAL)
    return replace(step, most_intervals=TURNING_INTERVALS + LAST_INTERVALS)


register(
    RoundType(
        name="race",
        style=RoundStyle.RACE,
        minutes=1.25,
        for_everyone=True,
        title=named_title,
        open=_open,
        along=PlayingAlong(solution=_solution_worth, instant=True),
        follow=end_if_done,
        steps={StepName.RACE: race_step(_SHOWN_AT_THE_END)},
    )
)
