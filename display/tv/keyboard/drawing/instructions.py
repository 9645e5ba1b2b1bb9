"""The bar at the foot of the screen that tells the keyboard's players what to press."""

from pygame import FRect

from display.tv.keyboard.drawing import parts
from display.tv.keyboard.overlay import Instructions
from display.tv.paint.canvas import Canvas
from display.tv.paint.text import Style

HEIGHT = 68
_BAR = 62
_SIZES = (46, 42, 38, 34, 30)
_SMALLEST_WITH_ASIDE = 42


def draw(canvas: Canvas, told: Instructions) -> float:
    """A turn is dark on light, and playing along is light on dark. Returns the bar's top."""
    theme, safe = canvas.theme, canvas.safe
    bar = FRect(safe.x, safe.bottom - _BAR, safe.w, _BAR)
    ground, ink = (theme.cream, theme.ink) if told.turn else (theme.night, theme.cream)
    edge = theme.gold if told.seat is None else theme.seats[told.seat]
    canvas.panel(bar, ground, radius=16, edge=edge if told.turn else theme.panel_edge)
    line = bar.inflate(-2 * parts.PAD, -4)
    if told.seat is not None:
        line = parts.badge(canvas, told.seat, line, ink if told.turn else None)

    def width(size: float) -> float:
        title = canvas.width(told.title, Style(size, weight="ExtraBold")) + parts.PAD
        return title + parts.legend_width(canvas, told.legend, size)

    aside = told.aside
    while aside and width(_SMALLEST_WITH_ASIDE) + parts.legend_width(canvas, aside) > line.w - 40:
        aside = aside[:-1]
    if aside:
        colours = theme.panel_edge, theme.cream, ink
        line.w -= parts.legend(canvas, aside, line, "right", colours=colours).w + parts.PAD
    size = next((size for size in _SIZES if width(size) <= line.w), _SIZES[-1])
    if told.title:
        room = FRect(line.topleft, (line.w / 3 if told.legend else line.w, line.h))
        style = Style(size, ink if told.turn else theme.gold, "ExtraBold")
        taken = canvas.text(told.title, room, style, "left").w + parts.PAD
        line = FRect(line.x + taken, line.y, line.w - taken, line.h)
    parts.legend(canvas, told.legend, line.inflate(0, -6), "left", size, (ink, ground, ink))
    return bar.top
