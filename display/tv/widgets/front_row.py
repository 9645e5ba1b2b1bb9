"""The row along the front of the stage: the podiums, and what stands beside or instead of them."""

from pygame import FRect

from display.tv.frame import Frame
from display.tv.steady import steady
from display.tv.widgets import all_play, envelope, leaders, podiums, roll_call
from engine.game.events import Kind
from engine.rules.traits import RoundStyle

HEIGHT = 156
_SIDE, _GAP = 0.21, 20
"""The share of the row that a card beside the podiums takes."""
_NARROWEST_PODIUM = 300


@steady
def draw(frame: Frame, box: FRect, stage: FRect) -> None:
    """`stage` is where the envelope is opened."""
    view, is_open = frame.view, all_play.everyone_picks(frame.view)
    is_race = view.style == RoundStyle.RACE
    if not view.podiums and (is_race or frame.beat(Kind.ROUND_OPENED)):
        top, faces = _split(box, 0.25, 0.75)
        leaders.draw(frame, top)
        roll_call.draw(frame, faces, "tv.solved")
        return
    if not view.podiums:
        top, answers, solvers = _split(box, 0.25, 0.31, 0.44)
        leaders.draw(frame, top)
        all_play.answers(frame, answers)
        all_play.solvers(frame, solvers)
        return
    main, side = _split(box, 1 - _SIDE, _SIDE)
    if is_race or is_open or view.style == RoundStyle.ALL_PLAY:
        main, side = _split(box, 0.72, 0.28)
        podiums.draw(frame, main)
        (all_play.answers if is_open else all_play.solvers)(frame, side)
    elif view.style == RoundStyle.BONUS:
        main, side = _split(box, 0.84, 0.16)
        podiums.draw(frame, main)
        envelope.draw(frame, side, stage)
    elif _shows_leaders(frame, main):
        podiums.draw(frame, main)
        leaders.draw(frame, side)
    else:
        podiums.draw(frame, box)


def _shows_leaders(frame: Frame, left_over: FRect) -> bool:
    """Its print is small, and the podiums come first."""
    fits = left_over.w >= _NARROWEST_PODIUM * len(podiums.seated(frame.view))
    wanted = frame.view.settings.play_along and len(frame.picture.guests) > 1
    return wanted and fits and not frame.theme.large_print


def _split(box: FRect, *shares: float) -> list[FRect]:
    pitch = box.w + _GAP
    return [
        FRect(box.x + pitch * sum(shares[:index]), box.y, pitch * share - _GAP, box.h)
        for index, share in enumerate(shares)
    ]
