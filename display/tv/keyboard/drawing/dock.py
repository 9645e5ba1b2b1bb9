"""What appears at the screen's edges, leaving the board, its letters and the timer in sight."""

from pygame import FRect

from assets.theme import Colour
from display.tv.keyboard.drawing import parts
from display.tv.keyboard.line import TypedLine
from display.tv.keyboard.overlay import FIRST_LETTER_NUMBER, Picker, Query, TextBox
from display.tv.paint.canvas import Canvas
from display.tv.paint.text import Style
from display.tv.widgets import chips

_HEIGHT = 296
"""Enough to cover the podiums and the instructions."""
_SHORT_HEIGHT, _SHORT = 236, 0.62
TOAST = 68
_QUESTION_LINE = 52
_WIDEST_LETTER = 84
_NUMBER_LINE = 36


def entry(canvas: Canvas, entry: TextBox, letters: Picker | None, refusal: str | None) -> None:
    theme = canvas.theme
    edge = theme.gold if entry.seat is None else theme.seats[entry.seat]
    heights = (80, 100, 80) if entry.long else (66, 84, 66)
    head, field, foot = _dock(canvas, edge, heights, long=entry.long)
    keys, size = letters.legend if letters else entry.legend, 44 if entry.long else 32
    half = FRect(head.x + head.w * 0.4, head.y, head.w * 0.6, head.h - 4)
    head.w -= parts.legend(canvas, keys, half, "right", size).w + parts.PAD
    if entry.seat is not None:
        head = parts.badge(canvas, entry.seat, head)
    canvas.text(entry.title, head, Style(48), "left")
    if entry.line is None:
        canvas.paragraph(entry.note, field.union(foot), Style(40, theme.gold), "left")
        return
    _field(canvas, entry.line, field)
    if letters and not refusal:
        _letters(canvas, letters, foot.inflate(0, -4).move(0, 6))
    else:
        style = Style(44 if entry.long else 34, theme.alarm if refusal else theme.cream)
        canvas.text(refusal or entry.note, foot, style, "left")


def picker(canvas: Canvas, letters: Picker) -> float:
    """Returns its top."""
    head, row, foot = _dock(canvas, canvas.theme.gold, (30, 120, 110), long=True)
    _letters(canvas, letters, row)
    parts.legend(canvas, letters.legend, foot, "centre", 40)
    return head.top - 10


def question(canvas: Canvas, question: Query, floor: float) -> None:
    """The keys go under a question that is too long to share its line."""
    theme, style, safe = canvas.theme, Style(34), canvas.safe
    text = canvas.width(question.text, style) + 2 * parts.PAD + 4
    keys = parts.legend_width(canvas, question.legend) + parts.PAD
    keys += canvas.width(question.more, style) + parts.PAD * bool(question.more)
    is_stacked = text + keys > safe.w
    width = max(text, keys + parts.PAD) if is_stacked else text + keys
    box = FRect(0, 0, min(width, safe.w), _QUESTION_LINE * (1 + is_stacked) + 10)
    box.bottomright = safe.right, floor - 6 * (floor < safe.bottom)
    canvas.glow(box, theme.gold, 24)
    canvas.panel(box, theme.panel, theme.stage, edge=theme.gold)
    line = FRect(box.x + parts.PAD, box.y + 5, box.w - 2 * parts.PAD, _QUESTION_LINE)
    canvas.text(question.text, line, style, "left")
    line.y += _QUESTION_LINE * is_stacked
    line.w -= parts.legend(canvas, question.legend, line, "right").w + parts.PAD
    if question.more:
        canvas.text(question.more, line, Style(34, theme.gold), "right")


def toast(canvas: Canvas, message: str, fill: Colour, top: float) -> None:
    line = FRect(canvas.safe.x, top, canvas.safe.w, TOAST)
    chips.row(canvas, [chips.Chip(message, fill, canvas.theme.ink)], line, "centre")


def _field(canvas: Canvas, line: TypedLine, field: FRect) -> None:
    theme, inside = canvas.theme, field.inflate(-48, 0)
    style = Style(64, theme.ink, "ExtraBold")
    canvas.panel(field, theme.cream, radius=14)
    whole = canvas.width(line.text, style)
    if line.selected:
        marked = FRect(inside.x - 8, field.y + 8, min(whole, inside.w) + 16, field.h - 16)
        canvas.panel(marked, theme.gold, radius=8)
    typed = canvas.text(line.text, inside, style, "left")
    if not line.selected:
        x = typed.x + typed.w * canvas.width(line.before, style) / whole - 3 * bool(line.after)
        canvas.panel(FRect(x, field.y + 8, 5, field.h - 16), theme.brass, radius=2)


def _dock(canvas: Canvas, edge: Colour, heights: tuple[float, ...], *, long: bool) -> list[FRect]:
    """Draws the card, and gives a line of each height inside it. A short one leaves the lobby's
    address and the announcements showing."""
    tall = _HEIGHT if long else _SHORT_HEIGHT
    box = FRect(canvas.safe.x, canvas.safe.bottom - tall, canvas.safe.w, tall)
    if not long:
        box.w *= _SHORT
        box.y -= parts.ANNOUNCEMENTS - 8
    parts.card(canvas, box, edge)
    inside = box.inflate(-2 * parts.PAD, sum(heights) - box.h)
    return [
        FRect(inside.x, inside.y + sum(heights[:at]), inside.w, height)
        for at, height in enumerate(heights)
    ]


def _letters(canvas: Canvas, picker: Picker, line: FRect) -> None:
    theme, pitch = canvas.theme, min(line.w / len(picker.letters), _WIDEST_LETTER)
    cell = FRect(line.topleft, (pitch - 4, line.h))
    for at, letter in enumerate(picker.letters):
        cell.centerx = line.centerx + pitch * (at - (len(picker.letters) - 1) / 2)
        chosen = at == picker.selected
        canvas.panel(cell, theme.gold if chosen else theme.spotlight, radius=10)
        face, size = cell.copy(), pitch * 0.76
        if picker.selected is None:
            face.h -= _NUMBER_LINE
            below = FRect(face.bottomleft, (face.w, _NUMBER_LINE))
            canvas.text(str(FIRST_LETTER_NUMBER + at), below, Style(30, theme.gold))
        canvas.text(letter, face, Style(min(size, face.h), theme.ink if chosen else theme.cream))
