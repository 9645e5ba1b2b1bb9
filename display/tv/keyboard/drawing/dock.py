"""What appears at the screen's edges, leaving the board, its letters and the timer in sight."""

from pygame import FRect

from assets import theme
from assets.theme import Colour
from display.tv.keyboard.drawing import parts
from display.tv.keyboard.overlay import Entry, Picker, Question
from display.tv.paint.canvas import Canvas
from display.tv.paint.text import Style
from display.tv.widgets import chips

_HEIGHT = 222
"""Enough to cover the podiums and the line of hints."""
_SHORT = 0.62
_WIDEST_LETTER = 84


def entry(canvas: Canvas, entry: Entry, letters: Picker | None, refusal: str | None) -> None:
    edge = theme.GOLD if entry.seat is None else theme.SEAT_COLOURS[entry.seat]
    head, field, foot = _dock(canvas, edge, (58, 80, 64), long=entry.long)
    head.w -= parts.legend(canvas, entry.legend, head, "right").w + parts.PAD
    if entry.seat is not None:
        head = parts.badge(canvas, entry.seat, head)
    canvas.text(entry.title, head, Style(40), "left")

    canvas.panel(field, theme.CREAM, radius=14)
    style = Style(56, theme.INK, "ExtraBold")
    typed = canvas.text(entry.text, field.inflate(-48, 0), style, "left")
    canvas.panel(FRect(typed.right + 4, field.y + 13, 5, field.h - 26), theme.BRASS, radius=2)

    if letters and not refusal:
        _letters(canvas, letters, foot.inflate(0, -10).move(0, 2))
    else:
        canvas.text(refusal or entry.note, foot, parts.REFUSAL if refusal else parts.NOTE, "left")


def picker(canvas: Canvas, letters: Picker) -> None:
    _, row, foot = _dock(canvas, theme.GOLD, (24, 92, 86), long=True)
    _letters(canvas, letters, row)
    parts.legend(canvas, letters.legend, foot, "centre")


def question(canvas: Canvas, question: Question) -> None:
    style, safe = Style(34), canvas.safe
    width = canvas.width(question.text, style) + parts.legend_width(canvas, question.legend)
    box = FRect(0, 0, min(width + 3 * parts.PAD, safe.w), 62)
    box.bottomright = safe.bottomright
    canvas.glow(box, theme.GOLD, 24)
    canvas.panel(box, theme.PANEL, theme.STAGE, edge=theme.GOLD)
    line = box.inflate(-2 * parts.PAD, 0)
    line.w -= parts.legend(canvas, question.legend, line, "right").w
    canvas.text(question.text, line, style, "left")


def toast(canvas: Canvas, refusal: str) -> None:
    line = FRect(canvas.safe.topleft, (canvas.safe.w, 68))
    chips.row(canvas, [chips.Chip(refusal, theme.ALARM, theme.INK)], line, "centre")


def _dock(canvas: Canvas, edge: Colour, heights: tuple[float, ...], *, long: bool) -> list[FRect]:
    """Draws the card, and gives a line of each height inside it. A short one leaves the lobby's
    address and the announcements showing."""
    box = FRect(canvas.safe.x, canvas.safe.bottom - _HEIGHT, canvas.safe.w, _HEIGHT)
    if not long:
        box.w *= _SHORT
        box.y -= parts.ANNOUNCEMENTS
    parts.card(canvas, box, edge)
    inside = box.inflate(-2 * parts.PAD, sum(heights) - box.h)
    return [
        FRect(inside.x, inside.y + sum(heights[:at]), inside.w, height)
        for at, height in enumerate(heights)
    ]


def _letters(canvas: Canvas, picker: Picker, line: FRect) -> None:
    pitch = min(line.w / len(picker.letters), _WIDEST_LETTER)
    cell = FRect(line.topleft, (pitch - 4, line.h))
    for at, letter in enumerate(picker.letters):
        cell.centerx = line.centerx + pitch * (at - (len(picker.letters) - 1) / 2)
        chosen = at == picker.selected
        canvas.panel(cell, theme.GOLD if chosen else theme.SPOTLIGHT, radius=10)
        canvas.text(letter, cell, Style(pitch * 0.76, theme.INK if chosen else theme.CREAM))
