"""The winners' steps. Each one's height is in proportion to its score."""

from typing import NamedTuple

from pygame import FRect

from assets.theme import WHITE, mix
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import gathering, leaders, lettering, podiums, portraits
from engine.protocol.picture import Named
from engine.protocol.view import Contest

_LEFT_TO_RIGHT = (1, 0, 2, 3)
MOST = len(_LEFT_TO_RIGHT)
_STEP_SECONDS = 0.3
_WINNER, _CROWN, _NAME, _SCORE = 210, 56, 58, 66
_RUNNER_UP = 0.72
"""The size of their faces, as a share of the winner's."""
_SUNK = 30
"""How far the steps go down behind the front of the stage."""


class Finisher(NamedTuple):
    who: Named
    score: int
    won: bool


def finishers(frame: Frame) -> list[Finisher]:
    """By the one score that decided the game, best first."""
    if frame.view.decided_by == Contest.PODIUMS:
        scores = [
            (portraits.of_player(*each), each[1].total) for each in podiums.seated(frame.view)
        ]
    else:
        scores = [(leaders.named(rank), rank.points) for rank in leaders.scorers(frame)]
    winners = frame.view.winners
    found = (Finisher(who, score, who.id in winners) for who, score in scores)
    return sorted(found, key=_merit, reverse=True)


def _merit(finisher: Finisher) -> tuple[bool, int]:
    return finisher.won, finisher.score


def amount(frame: Frame, score: float) -> str:
    return frame.money(score) if frame.view.decided_by == Contest.PODIUMS else frame.number(score)


@steady
def draw(frame: Frame, box: FRect) -> None:
    ranked = finishers(frame)[:MOST]
    places = [place for place in _LEFT_TO_RIGHT if place < len(ranked)]
    pitch = min(box.w / max(len(places), 1), 400)
    lowest = _NAME + _SCORE + 8
    face = min(box.h * 0.3, _WINNER)
    tallest = min(max(box.h - face - _CROWN, lowest), 560)
    best = max([1, *(finisher.score for finisher in ranked)])
    # The winner goes first, so that their glow falls on nobody else.
    for place, finisher in enumerate(ranked):
        rank = 1 + sum(_merit(other) > _merit(finisher) for other in ranked)
        height = easing.between(lowest, tallest, max(finisher.score, 0) / best)
        left = box.centerx + (places.index(place) - len(places) / 2) * pitch
        step = FRect(left + 4, box.bottom - height, pitch - 8, height + _SUNK)
        start = frame.entered + (len(ranked) - 1 - place) * _STEP_SECONDS
        risen = frame.time.motion(start, 0.45)
        with frame.canvas.group(dy=70 * (1 - easing.overshoot(risen)), opacity=easing.out(risen)):
            counted = finisher.score * easing.out(frame.time.motion(start, 1.2))
            _step(frame, step, finisher, rank, counted)
            _standing_on(frame, step, finisher, face * (1 if finisher.won else _RUNNER_UP))


@steady
def _step(frame: Frame, box: FRect, finisher: Finisher, rank: int, counted: float) -> None:
    canvas, theme, who = frame.canvas, frame.theme, finisher.who
    medals = theme.gold, theme.mist, theme.orange, theme.seats[1]
    colour = medals[rank - 1] if who.seat is None else theme.seats[who.seat]
    if finisher.won:
        canvas.glow(box, theme.gold, 60)
    canvas.panel(box, mix(colour, WHITE, 0.3), colour, mix(colour, theme.panel, 0.2))
    name, style = FRect(box.x + 12, box.y + 6, box.w - 24, _NAME), Style(48, theme.ink, "Black")
    if who.face is None:
        portraits.with_name(canvas, who, name, style._replace(size=42), "centre", theme.ink)
    else:
        canvas.text(who.name, name, style)
    score = FRect(box.x + 20, name.bottom - 2, box.w - 40, _SCORE)
    lettering.number(canvas, amount(frame, counted), score, theme.ink, "centre")
    size = min(box.bottom - _SUNK - score.bottom - 20, 130)
    if size > 50:
        medal = FRect(box.centerx, (score.bottom + box.bottom - _SUNK) / 2 - 4, 0, 0)
        canvas.icon("circle", medal.center, size, theme.ink)
        figure = Style(size * 0.66, theme.gold if rank == 1 else colour, "Black")
        canvas.text(frame.number(rank), medal.inflate(size, size), figure)


@steady
def _standing_on(frame: Frame, step: FRect, finisher: Finisher, size: float) -> None:
    """A guest, or all of a team."""
    who = finisher.who
    if who.face is None:
        members = tuple(guest for guest in frame.picture.guests if guest.seat == who.seat)
        size = gathering.crowd(frame, FRect(step.x, step.y - size + 4, step.w, size), members)
    else:
        portraits.draw(frame.canvas, who, (step.centerx, step.y - size * 0.46), size)
    if finisher.won:
        crown = step.centerx, step.y - size - _CROWN * 0.42
        frame.canvas.icon("crown", crown, _CROWN * 1.3, frame.theme.gold)
