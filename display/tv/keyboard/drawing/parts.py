"""What the sheet and the dock have in common."""

from pygame import FRect

from assets import theme
from assets.theme import Colour
from display.tv.keyboard.overlay import Legend
from display.tv.paint.canvas import Align, Canvas
from display.tv.paint.text import Style

PAD = 28
ANNOUNCEMENTS = 56
"""The foot of the screen, where the TV says what the host has just done."""
NOTE = Style(30, theme.MIST, "Medium")
REFUSAL = Style(32, theme.ALARM)
_KEY = Style(30)
_KEY_HEIGHT, _KEY_PAD, _KEY_GAP = 44, 12, 10


def card(canvas: Canvas, box: FRect, edge: Colour = theme.GOLD) -> None:
    canvas.glow(box, theme.NIGHT)
    canvas.panel(box, theme.PANEL, theme.STAGE, edge=edge)


def badge(canvas: Canvas, seat: int, line: FRect, colour: Colour | None = None) -> FRect:
    """A seat's shape at the start of a line. Returns the rest of the line."""
    centre = line.x + 16, line.centery
    canvas.icon(theme.SEAT_SHAPES[seat], centre, 32, colour or theme.SEAT_COLOURS[seat])
    return FRect(line.x + 46, line.y, line.w - 46, line.h)


def legend(canvas: Canvas, keys: Legend, line: FRect, align: Align) -> FRect:
    """Key caps, each with its meaning. Returns the part of the line that they took."""
    taken = canvas.align(canvas.px(legend_width(canvas, keys)), line, align)
    x, y = taken.x, line.centery - _KEY_HEIGHT / 2
    for key, meaning in keys:
        cap = FRect(x, y, canvas.width(key, _KEY) + 2 * _KEY_PAD, _KEY_HEIGHT)
        canvas.panel(cap, theme.PANEL_EDGE, radius=10)
        canvas.text(key, cap, _KEY)
        words = FRect(cap.right + _KEY_GAP, y, canvas.width(meaning, NOTE), cap.h)
        canvas.text(meaning, words, NOTE, "left")
        x = words.right + PAD
    return taken


def legend_width(canvas: Canvas, keys: Legend) -> float:
    text = sum(canvas.width(key, _KEY) + canvas.width(meaning, NOTE) for key, meaning in keys)
    return text + len(keys) * (2 * _KEY_PAD + _KEY_GAP + PAD) - PAD
