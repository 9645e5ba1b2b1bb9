"""The winners' steps. Each is as tall as its score deserves."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from assets.theme import SEAT_SHAPES, WHITE, Colour, mix
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.widgets import chips, lettering, podiums

MOST = 4
_LEFT_TO_RIGHT = (1, 0, 2, 3)
_STEP_SECONDS = 0.3
_NAME, _CROWN, _SCORE = 68, 70, 80
_SUNK = 30
"""How far the steps go down behind the front of the stage."""


class _Finisher(NamedTuple):
    won: bool
    score: int
    name: str
    colour: Colour
    shape: str


def draw(frame: Frame, box: FRect) -> None:
    """The seats, or in a game with no podiums, the top of the leaderboard."""
    ranked = sorted(_finishers(frame), key=lambda one: one[:2], reverse=True)
    money = frame.money if frame.view.podiums else frame.number
    places = [place for place in _LEFT_TO_RIGHT if place < len(ranked)]
    pitch = min(box.w / max(len(places), 1), 400)
    tallest = min(max(box.h - _NAME - _CROWN, _SCORE), 560)
    best = max([1, *(one.score for one in ranked)])
    for column, place in enumerate(places):
        one = ranked[place]
        rank = 1 + sum(other[:2] > one[:2] for other in ranked)
        height = easing.between(_SCORE, tallest, max(one.score, 0) / best)
        left = box.centerx + (column - len(places) / 2) * pitch
        step = FRect(left + 8, box.bottom - height, pitch - 16, height + _SUNK)
        start = frame.entered + (len(ranked) - 1 - place) * _STEP_SECONDS
        risen = frame.time.motion(start, 0.45)
        with frame.canvas.group(dy=70 * (1 - easing.overshoot(risen)), opacity=easing.out(risen)):
            counted = easing.out(frame.time.motion(start, 1.2))
            _step(frame, step, one, rank, money, counted)


def _finishers(frame: Frame) -> list[_Finisher]:
    view, theme = frame.view, frame.theme
    if view.podiums:
        return [
            _Finisher(p.id in view.winners, p.total, p.name, theme.seats[seat], SEAT_SHAPES[seat])
            for seat, p in podiums.seated(view)
        ]
    medals = theme.gold, theme.mist, theme.orange, theme.seats[1]
    return [
        _Finisher(r.place == 1 and r.points > 0, r.points, r.name, medals[r.place - 1], "star")
        for r in frame.picture.ranking[:MOST]
    ]


def _step(
    frame: Frame,
    box: FRect,
    one: _Finisher,
    rank: int,
    money: Callable[[float], str],
    counted: float,
) -> None:
    canvas, theme, colour = frame.canvas, frame.theme, one.colour
    name = FRect(box.x, box.y - _NAME - 4, box.w, _NAME)
    if one.won:
        canvas.glow(box, theme.gold, 60)
        canvas.icon("crown", (box.centerx, name.top - _CROWN * 0.44), _CROWN, theme.gold)
    canvas.panel(box, mix(colour, WHITE, 0.3), colour, mix(colour, theme.panel, 0.3))
    canvas.panel(name, theme.night, radius=20)  # Keeps the name readable against the confetti.
    style = Style(50, weight="ExtraBold")
    chips.labelled(canvas, one.shape, one.name, name.inflate(-16, 0), style, colour, "centre")
    score = FRect(box.x + 20, box.y, box.w - 40, _SCORE)
    lettering.number(canvas, money(one.score * counted), score, theme.ink, "centre")
    size = min(box.h - _SCORE - _SUNK - 16, 150)
    if size > 50:
        medal = FRect(box.centerx, (score.bottom + box.bottom - _SUNK) / 2 - 4, 0, 0)
        canvas.icon("circle", medal.center, size, theme.ink)
        figure = Style(size * 0.66, theme.gold if rank == 1 else colour, "Black")
        canvas.text(frame.number(rank), medal.inflate(size, size), figure)
