"""What the sheet, the dock and the instructions have in common."""

from pygame import FRect

from assets.theme import SEAT_SHAPES, Colour
from display.tv.keyboard.overlay import Legend
from display.tv.paint import text
from display.tv.paint.canvas import Align, Canvas
from display.tv.paint.text import Style

PAD = 28
ANNOUNCEMENTS = 56
"""The foot of the screen, where the TV says what the host has just done."""
_KEY_PAD, _KEY_GAP = 12, 10


def note_style(canvas: Canvas, *, refusal: bool = False) -> Style:
    theme = canvas.theme
    size = max(32, theme.least_text)
    return Style(size, theme.alarm) if refusal else Style(size, theme.mist, "Medium")


def height_of(canvas: Canvas, words: str, style: Style, width: float, most: int) -> float:
    """The height that a paragraph of at most so many lines needs."""
    lines = text.wrap(words, canvas.px(style.size), style.weight, canvas.px(width), most)
    return len(lines) * style.size * text.LINE_HEIGHT + 1


def card(canvas: Canvas, box: FRect, edge: Colour | None = None) -> None:
    theme = canvas.theme
    canvas.glow(box, theme.night, 16)
    canvas.panel(box, theme.panel, theme.stage, edge=edge or theme.gold)


def badge(canvas: Canvas, seat: int, line: FRect, colour: Colour | None = None) -> FRect:
    """A seat's shape at the start of a line. Returns the rest of the line."""
    centre = line.x + 16, line.centery
    canvas.icon(SEAT_SHAPES[seat], centre, 32, colour or canvas.theme.seats[seat])
    return FRect(line.x + 46, line.y, line.w - 46, line.h)


def legend(
    canvas: Canvas,
    keys: Legend,
    line: FRect,
    align: Align,
    size: float = 32,
    colours: tuple[Colour, Colour, Colour] | None = None,
) -> FRect:
    """Key caps, each with its meaning. Returns the part of the line that they took.

    The colours are those of a cap, of its name and of the meaning.
    """
    theme, style = canvas.theme, Style(size)
    fill, name, ink = colours or (theme.panel_edge, theme.cream, theme.mist)
    wanted = legend_width(canvas, keys, size)
    meanings = sum(canvas.width(meaning, style) for _, meaning in keys)
    squeeze = max(1 - max(wanted - line.w, 0) / max(meanings, 1), 0.05)
    taken = canvas.align(canvas.px(min(wanted, line.w)), line, align)
    height = min(max(size, theme.least_text) * 1.3, line.h)
    x, y = taken.x, line.centery - height / 2
    for key, meaning in keys:
        cap = FRect(x, y, canvas.width(key, style) + 2 * _KEY_PAD, height)
        canvas.panel(cap, fill, radius=10)
        canvas.text(key, cap, Style(size, name))
        words = FRect(cap.right + _KEY_GAP, y, canvas.width(meaning, style) * squeeze, height)
        canvas.text(meaning, words, Style(size, ink), "left")
        x = words.right + PAD
    return taken


def legend_width(canvas: Canvas, keys: Legend, size: float = 32) -> float:
    words = sum(canvas.width(part, Style(size)) for pair in keys for part in pair)
    return max(words + len(keys) * (2 * _KEY_PAD + _KEY_GAP + PAD) - PAD, 0)
