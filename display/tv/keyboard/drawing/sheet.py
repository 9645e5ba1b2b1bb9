"""A page of the menu. It keeps to the left, clear of the lobby's QR code and of announcements."""

from pygame import FRect

from assets import theme
from display.tv.keyboard.drawing import parts
from display.tv.keyboard.overlay import Row, Sheet
from display.tv.paint.canvas import Canvas
from display.tv.paint.text import Style

_WIDTH = 860
_HEAD, _ROW, _NOTE, _LEGEND = 84, 55, 80, 70
_INDENT = 18


def draw(canvas: Canvas, sheet: Sheet, refusal: str | None) -> None:
    margins = _HEAD + _NOTE + _LEGEND
    fitting = int((canvas.safe.h - parts.ANNOUNCEMENTS - margins) // _ROW)
    shown = max(min(len(sheet.rows), fitting), 1)
    first = max(min(sheet.selected - shown // 2, len(sheet.rows) - shown), 0)
    box = FRect(canvas.safe.topleft, (_WIDTH, margins + shown * _ROW))
    canvas.wash(theme.NIGHT, 0.55)
    parts.card(canvas, box)

    rows = FRect(box.x + parts.PAD, box.y + _HEAD, box.w - 2 * parts.PAD, shown * _ROW)
    title = FRect(rows.x + _INDENT, box.y + 14, rows.w - 2 * _INDENT, 64)
    canvas.text(sheet.title, title, Style(48, theme.GOLD, "ExtraBold"), "left")
    for at, row in enumerate(sheet.rows[first : first + shown]):
        line = FRect(rows.x, rows.y + at * _ROW, rows.w, _ROW)
        _row(canvas, row, line, selected=first + at == sheet.selected)
    if hidden := max(len(sheet.rows) - shown, 0):
        _scrollbar(canvas, rows, shown / len(sheet.rows), first / hidden)

    note = FRect(title.x, rows.bottom + 8, title.w, _NOTE)
    canvas.panel(FRect(note.topleft, (note.w, 2)), theme.PANEL_EDGE, radius=0)
    canvas.paragraph(refusal or sheet.note, note, parts.REFUSAL if refusal else parts.NOTE, "left")
    parts.legend(canvas, sheet.legend, FRect(note.bottomleft, (note.w, 44)), "left")


def _row(canvas: Canvas, row: Row, box: FRect, selected: bool) -> None:
    ink, value, arrow = theme.ALARM if row.grave else theme.CREAM, theme.GOLD, theme.MIST
    if selected:
        accent = theme.ALARM if row.grave else theme.GOLD
        canvas.panel(box, theme.mix(accent, theme.WHITE, 0.25), accent, radius=14)
        ink = value = arrow = theme.INK
    free = box.inflate(-2 * _INDENT, 0)
    if row.seat is not None:
        free = parts.badge(canvas, row.seat, free, theme.INK if selected else None)
    if row.switch is not None:
        free.w -= _switch(canvas, row.switch, free).w + 16
    if row.opens or row.stepped:
        free.w -= canvas.text("›", free, Style(44, arrow), "right").w + 16
    if row.value:
        half = FRect(free.midtop, (free.w / 2, free.h))
        free.w -= canvas.text(row.value, half, Style(34, value), "right").w + 16
    if row.stepped:
        free.w -= canvas.text("‹", free, Style(44, arrow), "right").w + 16
    canvas.text(row.label, free, Style(36, ink), "left")


def _switch(canvas: Canvas, on: bool, line: FRect) -> FRect:
    track = FRect(line.right - 76, line.centery - 19, 76, 38)
    canvas.panel(track, theme.TEAL if on else theme.NIGHT, radius=19, edge=theme.PANEL_EDGE)
    knob = track.centerx + (19 if on else -19), track.centery
    canvas.icon("circle", knob, 28, theme.CREAM if on else theme.PANEL_EDGE)
    return track


def _scrollbar(canvas: Canvas, rows: FRect, share: float, position: float) -> None:
    track = FRect(rows.right + 9, rows.y, 8, rows.h)
    thumb = FRect(track.topleft, (track.w, max(track.h * share, 40)))
    thumb.y += (track.h - thumb.h) * position
    canvas.panel(track, theme.NIGHT, radius=4)
    canvas.panel(thumb, theme.MIST, radius=4)
