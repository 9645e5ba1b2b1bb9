"""Which of the kiosk's own pages is on screen, if any."""

from enum import Enum, auto

from display.tv.frame import Frame
from engine.protocol.view import Phase

SCORES_SECONDS = 18
_RECORD_FROM, _RECORD_UNTIL = 4, 9
"""Seconds into the finale: after the winner, and before the next game."""


class Slide(Enum):
    HOW_TO_PLAY = auto()
    HIGH_SCORES = auto()
    COUNTDOWN = auto()
    RECORD = auto()


_ATTRACT = ((Slide.HOW_TO_PLAY, 14), (None, 45), (Slide.HIGH_SCORES, SCORES_SECONDS))
"""With no page, the bots' game shows."""


def page(frame: Frame) -> Slide | None:
    view, time = frame.view, frame.time
    if not view.kiosk:
        return None
    if view.demo:
        return _attract(frame) or (Slide.HOW_TO_PLAY if view.phase == Phase.LOBBY else None)
    if view.phase == Phase.LOBBY:
        return Slide.COUNTDOWN
    if view.phase == Phase.OVER and frame.signage.record:
        began = time.since("kiosk finale")
        if not time.until(began + _RECORD_FROM) and time.until(began + _RECORD_UNTIL):
            return Slide.RECORD
    return None


def _attract(frame: Frame) -> Slide | None:
    time, cycle = frame.time, sum(seconds for _, seconds in _ATTRACT)
    began = time.since("attract")
    end = began + (time.now - began) // cycle * cycle
    for shown, seconds in _ATTRACT:
        end += seconds
        if time.until(end):
            return shown
    return _ATTRACT[0][0]
