"""The lobby: how to join, who has, and how to play."""

from pygame import FRect

from assets import theme
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.widgets import advice, announcer, chips, invitation, logo, margins
from display.tv.widgets.chips import Chip
from engine.protocol.view import Player

_CODE, _SEAT, _GAP = 580, 112, 18
_TALLEST = 1100


def draw(frame: Frame) -> None:
    canvas = frame.canvas
    area = frame.area.inflate(0, min(_TALLEST - frame.area.h, 0))
    left = FRect(area.topleft, (area.w - _CODE - 72, area.h - margins.FOOTER - 10))
    code = FRect(area.right - _CODE, 0, _CODE, _CODE * invitation.HEIGHT)
    code.centery = left.centery - 24
    invitation.draw(frame, code)
    puzzles = FRect(code.x, code.bottom + 20, code.w, 38)
    canvas.text(frame.signage.puzzles, puzzles, margins.SMALL._replace(amounts=theme.CREAM))
    canvas.text("Drop a file here to play your own", puzzles.move(0, 38), margins.SMALL)

    logo.draw(frame, FRect(left.topleft, (left.w, 200)))
    width = (left.w - _GAP) / 2
    for seat in range(frame.view.settings.teams or len(theme.SEAT_COLOURS)):
        row, column = divmod(seat, 2)
        corner = left.x + column * (width + _GAP), left.y + 232 + row * (_SEAT + _GAP)
        _seat(frame, seat, FRect(corner, (width, _SEAT)))
    crowd = FRect(left.x, left.y + 232 + 2 * _SEAT + _GAP + 8, left.w, 48)
    if names := _roster(frame, None, 64):
        style = Style(34, theme.CREAM, "Medium")
        chips.labelled(canvas, "crowd", f"Audience: {names}", crowd, style, theme.MIST, "centre")
    line = FRect(left.x, left.bottom - 74, left.w, 74)
    top = crowd.bottom + 8 if names else crowd.top + 24
    advice.draw(frame, FRect(left.x, top, left.w, line.top - 10 - top))
    announcer.line(frame, line, 46)
    margins.footer(frame)


def _seat(frame: Frame, seat: int, box: FRect) -> None:
    canvas, players = frame.canvas, frame.view.players
    player = players[seat] if seat < len(players) and players[seat].status != "vacant" else None
    colour, shape = theme.SEAT_COLOURS[seat], theme.SEAT_SHAPES[seat]
    joined = frame.time.change(("seated", seat), player and player.name)
    if player is None:
        faint = theme.mix(colour, theme.PANEL, 0.55)
        canvas.panel(box, theme.STAGE, edge=faint, opacity=0.7)
        style = Style(44, theme.mix(theme.MIST, theme.PANEL, 0.2), "Medium")
        chips.labelled(canvas, shape, "Free seat", box.inflate(-56, 0), style, faint)
        return
    grown = easing.overshoot(frame.time.motion(joined.at, 0.4))
    with canvas.group(zoom=easing.between(0.6, 1, grown), about=box.center):
        canvas.panel(box, theme.mix(colour, theme.WHITE, 0.3), colour, colour)
        name = box.inflate(-56, 0)
        if frame.view.settings.teams:
            name.y, name.h = box.y + 6, 60
            roster = FRect(name.x, box.y + 66, name.w, 38)
            canvas.text(_roster(frame, seat, 32), roster, Style(30, theme.INK, "Medium"), "left")
        if tag := _tag(frame, player):
            shelf = FRect(name.x, name.centery - 21, name.w, 42)
            name.w -= chips.row(canvas, [Chip(tag, theme.INK)], shelf, "right").w + 12
        chips.labelled(
            canvas, shape, player.name, name, Style(54, theme.INK, "ExtraBold"), theme.INK
        )


def _tag(frame: Frame, player: Player) -> str | None:
    if not player.connected:
        return "Offline"
    if frame.view.settings.teams:
        return None
    return (
        "Host"
        if player.id == frame.view.host
        else {"bot": "Bot", "keyboard": "Keys"}.get(player.kind)
    )


def _roster(frame: Frame, seat: int | None, letters: int) -> str:
    """The latest to join a seat, or the audience, and a count of those who do not fit."""
    names = [guest.name for guest in frame.picture.menu.guests if guest.seat == seat][::-1]
    shown = min(len(names), letters // 3)
    while shown > 1 and len(", ".join(names[:shown])) > letters:
        shown -= 1
    return ", ".join(names[:shown]) + (f" +{len(names) - shown}" if shown < len(names) else "")
