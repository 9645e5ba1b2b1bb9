"""The one line that says what happened, and the stamps that go with the big moments."""

from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from assets import theme
from assets.theme import Colour
from display.tv.frame import Frame
from display.tv.paint import easing, shapes, text
from display.tv.paint.canvas import Point
from display.tv.paint.store import kept
from display.tv.paint.text import Style
from engine.game.events import Kind

_BAD = (Kind.MISSED, Kind.REPEATED, Kind.WRONG, Kind.TIMED_OUT, Kind.BONUS_LOST)
_GOOD = (Kind.SOLVED, Kind.BONUS_WON, Kind.PRIZE_TAKEN, Kind.FREE_SPIN_WON, Kind.TIME_CALLED)
_PERSONAL = (Kind.BUZZED, Kind.GUESSED, Kind.FREE_SPIN_USED)
_BAD_NEWS = theme.mix(theme.ALARM, theme.INK, 0.4)
"""Dark, so that nobody takes the first seat's colour for it."""


class Stamp(NamedTuple):
    words: str
    fill: Colour
    ink: Colour
    edge: Colour


_STAMPS = {
    Kind.BANKRUPT: Stamp("BANKRUPT", theme.NIGHT, theme.CREAM, theme.ALARM),
    Kind.LOSE_TURN: Stamp("LOSE A TURN", theme.CREAM, theme.INK, theme.INK),
    Kind.RESPIN: Stamp("SPIN AGAIN", theme.TEAL, theme.CREAM, theme.CREAM),
}


def line(frame: Frame, box: FRect, size: float = 54) -> None:
    """On a coloured ribbon when the news is good or bad."""
    canvas, words = frame.canvas, frame.view.line
    change = frame.time.change("line", words)
    fill = _ribbon(frame)
    if fill is None:
        arrived = easing.out(frame.time.motion(change.at, 0.2))
        with canvas.group(dy=14 * (1 - arrived), opacity=0.4 + 0.6 * arrived):
            canvas.text(words, box, Style(size, amounts=theme.GOLD))
        return
    style = Style(size, theme.CREAM if fill == _BAD_NEWS else theme.INK, "ExtraBold")
    ribbon = FRect(box.center, (0, 0)).inflate(min(canvas.width(words, style) + 90, box.w), box.h)
    grown = easing.overshoot(frame.time.motion(change.at, 0.3))
    with canvas.group(zoom=easing.between(0.6, 1, grown), about=box.center):
        canvas.glow(ribbon, fill, 24, box.h / 2)
        canvas.panel(ribbon, theme.mix(fill, theme.WHITE, 0.2), fill, radius=box.h / 2)
        canvas.text(words, ribbon.inflate(-60, 0), style)


def _ribbon(frame: Frame) -> Colour | None:
    if frame.beat(*_BAD):
        return _BAD_NEWS
    if frame.beat(*_GOOD):
        return theme.GOLD
    if (beat := frame.beat(*_PERSONAL)) and beat.event.seat is not None:
        return theme.SEAT_COLOURS[beat.event.seat]
    return None


def stamp(frame: Frame, centre: Point, width: float) -> None:
    """Slams a penalty down on the disk."""
    if beat := frame.beat(*_STAMPS):
        canvas = frame.canvas
        landed = easing.out(frame.motion(beat, 0, 0.12))
        with canvas.group(zoom=easing.between(1.35, 1, landed), about=centre):
            canvas.place(_stamp(_STAMPS[beat.event.kind], canvas.px(width)), centre)


@kept
def _stamp(stamp: Stamp, width: int) -> Surface:
    height = round(width * 0.23)
    plate = shapes.panel((width, height), (stamp.fill,), height // 6, stamp.edge, height // 16)
    words = text.line(stamp.words, Style(height * 0.76, stamp.ink, "Black"), width * 9 // 10, 1)
    image = shapes.clear((width + 4, height + 4), stamp.edge)
    for layer in (plate, words):
        image.blit(layer, layer.get_rect(center=image.get_rect().center))
    return pygame.transform.rotozoom(image, 7, 1)
