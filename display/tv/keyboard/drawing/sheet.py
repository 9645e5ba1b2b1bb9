"""A page of the menu. It keeps to the left, clear of the lobby's QR code and of announcements."""

from pygame import FRect

from assets.theme import WHITE, Colour, mix
from display.tv.keyboard.drawing import parts
from display.tv.keyboard.overlay import MenuRow, MenuSheet
from display.tv.paint.canvas import Canvas
from display.tv.paint.text import Style
from display.tv.widgets import chips

_WIDTH = 1060
_HEAD, _ROW, _LEGEND = 84, 55, 70
_INDENT = 18
_TEXT = Style(40)


def draw(canvas: Canvas, sheet: MenuSheet, refusal: str | None) -> None:
    theme, width = canvas.theme, _WIDTH - 2 * (parts.PAD + _INDENT)
    note, note_style = refusal or sheet.note, parts.note_style(canvas, refusal=bool(refusal))
    # Room for two lines, so that the page keeps its size as the cursor moves.
    noted = max(parts.height_of(canvas, note, note_style, width, 3), note_style.size * 2.5) + 8
    head = _HEAD + (parts.height_of(canvas, sheet.text, _TEXT, width, 4) + 16 if sheet.text else 0)
    second = max((_note_height(canvas, row, width - 46) for row in sheet.rows), default=0)
    pitch, margins = _ROW + second, head + noted + _LEGEND
    fitting = int((canvas.safe.h - parts.ANNOUNCEMENTS - margins) // pitch)
    shown = max(min(len(sheet.rows), fitting), 1)
    first = max(min((sheet.selected or 0) - shown // 2, len(sheet.rows) - shown), 0)
    box = FRect(canvas.safe.topleft, (_WIDTH, margins + shown * pitch))
    canvas.wash(theme.night, 0.55)
    parts.card(canvas, box)

    rows = FRect(box.x + parts.PAD, box.y + head, box.w - 2 * parts.PAD, shown * pitch)
    title = FRect(rows.x + _INDENT, box.y + 14, width, 64)
    canvas.text(sheet.title, title, Style(48, theme.gold, "ExtraBold"), "left")
    if sheet.text:
        canvas.paragraph(sheet.text, FRect(title.bottomleft, (width, head - _HEAD)), _TEXT, "left")
    for at, row in enumerate(sheet.rows[first : first + shown]):
        line = FRect(rows.x, rows.y + at * pitch, rows.w, pitch)
        _row(canvas, row, line, selected=first + at == sheet.selected)
    if hidden := max(len(sheet.rows) - shown, 0):
        _scrollbar(canvas, rows, shown / len(sheet.rows), first / hidden)

    foot = FRect(title.x, rows.bottom + 8, width, noted)
    canvas.panel(FRect(foot.topleft, (width, 2)), theme.panel_edge, radius=0)
    canvas.paragraph(note, foot, note_style, "left")
    parts.legend(canvas, sheet.legend, FRect(foot.bottomleft, (width, 48)), "left")


def _note_height(canvas: Canvas, row: MenuRow, width: float) -> float:
    style = parts.note_style(canvas)
    return parts.height_of(canvas, row.note, style, width, 2) + 10 if row.note else 0


def _row(canvas: Canvas, row: MenuRow, box: FRect, selected: bool) -> None:
    theme = canvas.theme
    ink, value, quiet = theme.alarm if row.grave else theme.cream, theme.gold, theme.mist
    if selected:
        accent = theme.alarm if row.grave else theme.gold
        canvas.panel(box, mix(accent, WHITE, 0.25), accent, radius=14)
        ink = value = quiet = theme.ink
    free = FRect(box.x + _INDENT, box.y, box.w - 2 * _INDENT, _ROW)
    if row.ticked is not None:
        free = _tick(canvas, row.ticked, free, value if row.ticked else quiet)
    if row.seat is not None:
        free = parts.badge(canvas, row.seat, free, theme.ink if selected else None)
    if row.note:
        style = parts.note_style(canvas)._replace(colour=quiet)
        below = FRect(free.x, free.bottom - 4, free.w, _note_height(canvas, row, free.w))
        canvas.paragraph(row.note, below.clip(box), style, "left")
    canvas.text(row.label, _ending(canvas, row, free, value, quiet), Style(36, ink), "left")


def _ending(canvas: Canvas, row: MenuRow, line: FRect, value: Colour, quiet: Colour) -> FRect:
    """What stands at a row's right. Returns the rest of the line."""
    theme, free = canvas.theme, line.copy()
    if row.switch is not None:
        free.w -= _switch(canvas, row.switch, free).w + 16
    if row.opens or row.stepped:
        free.w -= canvas.text("›", free, Style(44, quiet), "right").w + 16
    if row.value:
        half = FRect(free.midtop, (free.w / 2, free.h))
        free.w -= canvas.text(row.value, half, Style(34, value), "right").w + 16
    if row.shortcut:
        free.w -= parts.legend(canvas, ((row.shortcut, ""),), free, "right").w
    if row.stepped:
        free.w -= canvas.text("‹", free, Style(44, quiet), "right").w + 16
    if row.mark:
        half = FRect(free.centerx, free.y + 6, free.w / 2, free.h - 12)
        chip = chips.Chip(row.mark, theme.teal, theme.cream)
        free.w -= chips.row(canvas, [chip], half, "right").w + 16
    return free


def _tick(canvas: Canvas, on: bool, line: FRect, colour: Colour) -> FRect:
    """Returns the rest of the line."""
    centre = line.x + 16, line.centery
    canvas.icon("circle", centre, 34, colour)
    canvas.icon("circle", centre, 27, canvas.theme.cream if on else canvas.theme.panel)
    if on:
        canvas.icon("circle", centre, 16, canvas.theme.ink)
    return FRect(line.x + 46, line.y, line.w - 46, line.h)


def _switch(canvas: Canvas, on: bool, line: FRect) -> FRect:
    theme, track = canvas.theme, FRect(line.right - 76, line.centery - 19, 76, 38)
    canvas.panel(track, theme.teal if on else theme.night, radius=19, edge=theme.panel_edge)
    knob = track.centerx + (19 if on else -19), track.centery
    canvas.icon("circle", knob, 28, theme.cream if on else theme.panel_edge)
    return track


def _scrollbar(canvas: Canvas, rows: FRect, share: float, position: float) -> None:
    track = FRect(rows.right + 9, rows.y, 8, rows.h)
    thumb = FRect(track.topleft, (track.w, max(track.h * share, 40)))
    thumb.y += (track.h - thumb.h) * position
    canvas.panel(track, canvas.theme.night, radius=4)
    canvas.panel(thumb, canvas.theme.mist, radius=4)
