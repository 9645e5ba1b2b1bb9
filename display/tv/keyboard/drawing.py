"""Draws an overlay. The menu is a sheet at the side; all else stacks up from the bottom edge, so
that the board stays in sight."""

from pygame import FRect

from assets import theme
from assets.theme import Colour
from display.tv.keyboard.overlay import Entry, Legend, Overlay, Picker, Question, Row, Sheet
from display.tv.paint.canvas import Canvas
from display.tv.paint.text import Style

_PAD = 28
_GAP = 12
_ROW = 56
_LEGEND = 46
_SHEET_WIDTH = 820
_SHEET_HEAD, _SHEET_FOOT = 92, 168
_SMALL = Style(30, theme.MIST, "Medium")


def draw_overlay(canvas: Canvas, overlay: Overlay) -> None:
    if overlay.sheet:
        _sheet(canvas, overlay.sheet, overlay.refusal)
        return
    floor = canvas.safe.bottom
    if overlay.entry:
        floor = _entry(canvas, overlay.entry, floor) - _GAP
    if overlay.picker:
        floor = _picker(canvas, overlay.picker, floor, with_legend=not overlay.entry) - _GAP
    if overlay.question:
        floor = _question(canvas, overlay.question, floor) - _GAP
    if overlay.refusal:
        _refusal(canvas, overlay.refusal, floor)


def _sheet(canvas: Canvas, sheet: Sheet, refusal: str | None) -> None:
    room = int((canvas.safe.h - _SHEET_HEAD - _SHEET_FOOT) // _ROW)
    shown = max(min(len(sheet.rows), room), 1)
    first = max(min(sheet.selected - shown // 2, len(sheet.rows) - shown), 0)
    box = FRect(canvas.safe.topleft, (_SHEET_WIDTH, _SHEET_HEAD + shown * _ROW + _SHEET_FOOT))
    _card(canvas, box, theme.GOLD)
    inner = box.inflate(-2 * _PAD, 0)
    title = FRect(inner.x + 18, box.y + 16, inner.w - 36, 64)
    canvas.text(sheet.title, title, Style(48, theme.GOLD, "ExtraBold"), "left")
    rows = FRect(inner.x, box.y + _SHEET_HEAD, inner.w, shown * _ROW)
    for at, row in enumerate(sheet.rows[first : first + shown]):
        _row(
            canvas,
            row,
            FRect(rows.x, rows.y + at * _ROW, rows.w, _ROW),
            first + at == sheet.selected,
        )
    if len(sheet.rows) > shown:
        track = FRect(rows.right + 9, rows.y, 8, rows.h)
        thumb = FRect(track.topleft, (track.w, max(rows.h * shown / len(sheet.rows), 40)))
        thumb.y += (track.h - thumb.h) * first / (len(sheet.rows) - shown)
        canvas.panel(track, theme.NIGHT, radius=4)
        canvas.panel(thumb, theme.MIST, radius=4)
    note = FRect(title.x, rows.bottom + 14, title.w, 76)
    canvas.panel(FRect(title.x, rows.bottom + 10, title.w, 2), theme.PANEL_EDGE, radius=0)
    style = Style(30, theme.ALARM) if refusal else _SMALL
    canvas.paragraph(refusal or sheet.note, note, style, "left")
    _legend(canvas, sheet.legend, title.x, note.bottom + 30)


def _row(canvas: Canvas, row: Row, box: FRect, selected: bool) -> None:
    accent = theme.ALARM if row.grave else theme.GOLD
    if selected:
        canvas.panel(box, accent, radius=14)
    ink = theme.INK if selected else theme.CREAM
    second = theme.INK if selected else theme.GOLD
    free = box.inflate(-36, 0)
    if row.seat is not None:
        _badge(canvas, row.seat, free, ink if selected else None)
    if row.switch is not None:
        _switch(canvas, row.switch, free, selected)
        free.w -= 100
    elif row.opens or row.stepped:
        canvas.text("›", free, Style(44, theme.INK if selected else theme.MIST), "right")
        free.w -= 32
    if row.value:
        space = FRect(free.centerx, free.y, free.w / 2, free.h)
        free.w -= canvas.text(row.value, space, Style(34, second), "right").w + 16
    if row.stepped:
        canvas.text("‹", free, Style(44, theme.INK if selected else theme.MIST), "right")
        free.w -= 32
    canvas.text(row.label, free, Style(36, accent if row.grave and not selected else ink), "left")


def _switch(canvas: Canvas, on: bool, box: FRect, selected: bool) -> None:
    track = FRect(box.right - 76, box.centery - 19, 76, 38)
    canvas.panel(
        track,
        theme.TEAL if on else theme.NIGHT,
        radius=19,
        edge=theme.INK if selected else theme.PANEL_EDGE,
        edge_width=2,
    )
    knob = track.centerx + (19 if on else -19), track.centery
    canvas.icon("circle", knob, 30, theme.CREAM if on else theme.PANEL_EDGE)


def _entry(canvas: Canvas, entry: Entry, floor: float) -> float:
    box = _bar(
        canvas,
        canvas.safe.w,
        176,
        floor,
        theme.GOLD if entry.seat is None else theme.SEAT_COLOURS[entry.seat],
    )
    head = FRect(box.x + _PAD, box.y + 12, box.w - 2 * _PAD, 58)
    field = FRect(head.x, head.bottom + 6, head.w, 80)
    head.w -= _legend_width(canvas, entry.legend)
    _legend(canvas, entry.legend, head.right, head.centery)
    head.w -= _PAD
    if entry.seat is not None:
        _badge(canvas, entry.seat, head)
    canvas.text(entry.title, head, Style(40), "left")
    canvas.panel(field, theme.CREAM, radius=14)
    line = field.inflate(-48, 0)
    caret = line.x - 6
    if entry.text:
        caret = canvas.text(entry.text, line, Style(56, theme.INK, "ExtraBold"), "left").right + 4
    else:
        faint = theme.mix(theme.INK, theme.CREAM, 0.4)
        canvas.text(entry.placeholder, line.move(8, 0), Style(40, faint, "Medium"), "left")
    canvas.panel(FRect(caret, field.y + 13, 5, field.h - 26), theme.BRASS, radius=2)
    return box.y


def _picker(canvas: Canvas, picker: Picker, floor: float, with_legend: bool) -> float:
    box = _bar(canvas, canvas.safe.w, 176 if with_legend else 76, floor, theme.GOLD)
    pitch = min((box.w - 2 * _PAD) / len(picker.letters), 76)
    cell = FRect(0, box.y + (24 if with_legend else 8), pitch - 4, 76 if with_legend else 60)
    for at, letter in enumerate(picker.letters):
        cell.centerx = box.centerx + pitch * (at - (len(picker.letters) - 1) / 2)
        if at == picker.selected:
            canvas.panel(cell, theme.GOLD, radius=10)
        canvas.text(letter, cell, Style(44, theme.INK if at == picker.selected else theme.CREAM))
    if with_legend:
        left = box.centerx - _legend_width(canvas, picker.legend) / 2
        _legend(canvas, picker.legend, left, box.bottom - 42)
    return box.y


def _question(canvas: Canvas, question: Question, floor: float) -> float:
    style = Style(40)
    keys = _legend_width(canvas, question.legend)
    width = min(canvas.width(question.text, style) + keys + 4 * _PAD, canvas.safe.w)
    box = _bar(canvas, width, 84, floor, theme.GOLD)
    canvas.text(
        question.text, FRect(box.x + _PAD, box.y, box.w - keys - 3 * _PAD, box.h), style, "left"
    )
    _legend(canvas, question.legend, box.right - _PAD - keys, box.centery)
    return box.y


def _refusal(canvas: Canvas, refusal: str, floor: float) -> None:
    style = Style(38, theme.INK)
    box = FRect(0, floor - 64, min(canvas.width(refusal, style) + 2 * _PAD, canvas.safe.w), 64)
    box.centerx = canvas.safe.centerx
    canvas.panel(box, theme.ALARM, radius=32)
    canvas.text(refusal, box.inflate(-2 * _PAD, 0), style)


def _bar(canvas: Canvas, width: float, height: float, floor: float, edge: Colour) -> FRect:
    box = FRect(canvas.safe.centerx - width / 2, floor - height, width, height)
    _card(canvas, box, edge)
    return box


def _card(canvas: Canvas, box: FRect, edge: Colour) -> None:
    canvas.glow(box, theme.NIGHT)
    canvas.panel(box, theme.PANEL, theme.STAGE, edge=edge)


def _badge(canvas: Canvas, seat: int, line: FRect, colour: Colour | None = None) -> None:
    """A seat's shape at the start of a line, which gives up the room for it."""
    centre = line.x + 16, line.centery
    canvas.icon(theme.SEAT_SHAPES[seat], centre, 32, colour or theme.SEAT_COLOURS[seat])
    line.x, line.w = line.x + 46, line.w - 46


def _legend(canvas: Canvas, legend: Legend, x: float, middle: float) -> None:
    for key, meaning in legend:
        cap = FRect(x, middle - _LEGEND / 2, canvas.width(key, Style(30)) + 24, _LEGEND)
        canvas.panel(cap, theme.PANEL_EDGE, radius=10)
        canvas.text(key, cap, Style(30))
        words = FRect(cap.right + 10, cap.y, canvas.width(meaning, _SMALL), cap.h)
        canvas.text(meaning, words, _SMALL, "left")
        x = words.right + _PAD


def _legend_width(canvas: Canvas, legend: Legend) -> float:
    widths = (canvas.width(key, Style(30)) + canvas.width(words, _SMALL) for key, words in legend)
    return sum(width + 34 + _PAD for width in widths) - _PAD
