"""The seconds left for a decision. It changes once a second, so waiting costs next to nothing."""

import math

import pygame
from pygame import FRect, Surface, Vector2

from assets.theme import Colour, Theme
from display.tv.frame import Frame
from display.tv.paint.canvas import Point
from display.tv.paint.shapes import clear
from display.tv.paint.store import kept
from display.tv.paint.text import Style
from display.tv.urgency import is_pressing
from engine.game.events import Kind
from engine.protocol.picture import Picture
from engine.protocol.view import Timer

SIZE = 100
_URGENT_SECONDS = 5
_STEPS = 60


def seconds_left(frame: Frame, deadline: float | None) -> int:
    if deadline is None:
        return 0
    left = max(math.ceil(round(deadline - frame.time.now, 6)), 0)
    frame.time.until(deadline - max(left - 1, 0))
    return left


def _is_for_hearts(picture: Picture) -> bool:
    """Cards that lie side by side for a set time, while the room chooses among them."""
    is_waiting = not (picture.beat or picture.spotlight or picture.view.paused)
    return bool(is_waiting and picture.cards and picture.cards_seconds)


def draw(frame: Frame, centre: Point) -> None:
    timer, deadline = frame.view.timer, frame.picture.deadline
    if (beat := frame.beat(Kind.LAST_CHANCE)) and not frame.view.paused:
        timer, deadline = Timer(beat.seconds, beat.seconds), beat.started + beat.seconds
    elif timer is None and _is_for_hearts(picture := frame.picture):
        seconds = picture.cards_seconds
        timer, deadline = Timer(seconds, seconds), picture.cards_since + seconds
    if timer is None:
        return
    if deadline is None or frame.view.paused:
        left = math.ceil(timer.left)
    else:
        left = seconds_left(frame, deadline)
    urgent = left <= _URGENT_SECONDS and is_pressing(frame.view)
    steps = min(math.ceil(_STEPS * left / max(timer.seconds, 1)), _STEPS)
    canvas, theme = frame.canvas, frame.theme
    canvas.place(
        _ring(canvas.px(SIZE), steps, theme.alarm if urgent else theme.gold, theme), centre
    )
    style = Style(56 if urgent else 46, theme.alarm if urgent else theme.cream, "ExtraBold")
    canvas.text(str(left), FRect(centre, (0, 0)).inflate(66, 70), style)


@kept
def _ring(size: int, steps: int, colour: Colour, theme: Theme) -> Surface:
    radius = size * 1.5
    sheet = clear((size * 3, size * 3), theme.panel_edge)
    middle = Vector2(radius, radius)
    pygame.draw.circle(sheet, theme.panel_edge, middle, radius)
    if steps:
        arc = [middle + Vector2(0, -radius).rotate(-360 * i / _STEPS) for i in range(steps + 1)]
        pygame.draw.polygon(sheet, colour, [middle, *arc])
    pygame.draw.circle(sheet, theme.night, middle, radius * 0.8)
    return pygame.transform.smoothscale(sheet, (size, size))
