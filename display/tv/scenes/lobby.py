"""The lobby: how to join, who has, and how to play."""

from urllib.parse import urlsplit

from pygame import FRect

from assets import theme
from display.tv.moment import Moment
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.widgets import announcer, chips, invitation, logo, margins
from display.tv.widgets.chips import Chip
from engine.protocol.view import Player

_HELP_AFTER_SECONDS = 60
_CODE, _SEAT, _GAP = 580, 112, 18
_TALLEST = 1100


def draw(moment: Moment) -> None:
    canvas = moment.canvas
    area = moment.area.inflate(0, min(_TALLEST - moment.area.h, 0))
    left = FRect(area.topleft, (area.w - _CODE - 72, area.h - margins.FOOTER - 10))
    code = FRect(area.right - _CODE, 0, _CODE, _CODE * invitation.HEIGHT)
    code.centery = left.centery - 24
    invitation.draw(moment, code)
    puzzles = FRect(code.x, code.bottom + 14, code.w, 76)
    canvas.paragraph(moment.signage.puzzles, puzzles, margins.SMALL._replace(amounts=theme.CREAM))

    logo.draw(moment, FRect(left.topleft, (left.w, 200)))
    width = (left.w - _GAP) / 2
    for seat in range(len(theme.SEAT_COLOURS)):
        row, column = divmod(seat, 2)
        corner = left.x + column * (width + _GAP), left.y + 232 + row * (_SEAT + _GAP)
        _seat(moment, seat, FRect(corner, (width, _SEAT)))
    line = FRect(left.x, left.bottom - 74, left.w, 74)
    top = left.y + 232 + 2 * (_SEAT + _GAP) + 6
    card = FRect(left.x, top, left.w, line.top - 12 - top)
    if trouble := _trouble(moment):
        _card(moment, card, *trouble, theme.ORANGE)
    else:
        _card(moment, card, _settings(moment), moment.picture.lesson, theme.PANEL_EDGE)
    announcer.line(moment, line, 46)
    margins.footer(moment)


def _seat(moment: Moment, seat: int, box: FRect) -> None:
    canvas, players = moment.canvas, moment.view.players
    player = players[seat] if seat < len(players) and players[seat].status != "vacant" else None
    colour, shape = theme.SEAT_COLOURS[seat], theme.SEAT_SHAPES[seat]
    joined = moment.time.change(("seated", seat), player and player.name)
    if player is None:
        faint = theme.mix(colour, theme.PANEL, 0.55)
        canvas.panel(box, theme.STAGE, edge=faint, opacity=0.7)
        style = Style(44, theme.mix(theme.MIST, theme.PANEL, 0.2), "Medium")
        chips.labelled(canvas, shape, "Free seat", box.inflate(-56, 0), style, faint)
        return
    grown = easing.overshoot(moment.time.motion(joined.at, 0.4))
    with canvas.group(zoom=easing.between(0.6, 1, grown), about=box.center):
        canvas.panel(box, theme.mix(colour, theme.WHITE, 0.3), colour, colour)
        name = box.inflate(-56, 0)
        if moment.view.settings.teams:
            name.h = 74
            roster = FRect(name.x, box.y + 64, name.w, 38)
            canvas.text(_roster(moment, seat), roster, Style(30, theme.INK, "Medium"), "left")
        if tag := _tag(moment, player):
            shelf = FRect(name.x, name.centery - 21, name.w, 42)
            name.w -= chips.row(canvas, [Chip(tag, theme.INK)], shelf, "right").w + 12
        chips.labelled(
            canvas, shape, player.name, name, Style(54, theme.INK, "ExtraBold"), theme.INK
        )


def _tag(moment: Moment, player: Player) -> str | None:
    if not player.connected:
        return "Offline"
    if moment.view.settings.teams:
        return None
    return (
        "Host"
        if player.id == moment.view.host
        else {"bot": "Bot", "keyboard": "Keys"}.get(player.kind)
    )


def _roster(moment: Moment, seat: int) -> str:
    """As many of a team's names as make a short line, and a count of the rest."""
    names = [guest.name for guest in moment.picture.menu.guests if guest.seat == seat]
    shown = len(names)
    while shown > 1 and len(", ".join(names[:shown])) > 32:
        shown -= 1
    return ", ".join(names[:shown]) + (f" +{len(names) - shown}" if shown < len(names) else "")


def _settings(moment: Moment) -> str:
    settings = moment.view.settings
    parts = [
        f"{settings.rules[:1].upper()}{settings.rules[1:]} rules",
        f"{settings.rounds} round{'s' * (settings.rounds != 1)}",
        "Speed Wheel" * settings.speed,
        f"{settings.turn_seconds} s a move" if settings.turn_seconds else "no timer",
        "room locked" * settings.locked,
    ]
    return " · ".join(filter(None, parts))


def _trouble(moment: Moment) -> tuple[str, tuple[str, ...]] | None:
    signage = moment.signage
    waiting_since = moment.time.last("lobby opened", moment.time.now)
    moment.time.change("lobby opened", waiting_since)
    if not signage.has_network:
        return "This computer is not on a network", (
            "Join a Wi-Fi network or a phone's hotspot. The code will update.",
            "Or play without phones: press Tab, and add seats for this keyboard.",
        )
    if signage.visited or moment.view.players:
        return None
    if moment.time.until(waiting_since + _HELP_AFTER_SECONDS):
        return None
    return "Phones not getting through?", (
        "Put them on the same Wi-Fi as this computer, with any VPN off.",
        "Guest and hotel Wi-Fi often keep devices apart: try a hotspot.",
        f"Let port {urlsplit(signage.join_url).port or 80} through this computer's firewall.",
        "Press F2 to try this computer's next address.",
    )


def _card(
    moment: Moment, box: FRect, heading: str, lines: tuple[str, ...], edge: theme.Colour
) -> None:
    canvas = moment.canvas
    canvas.panel(box, theme.PANEL, theme.STAGE, edge=edge, edge_width=2, opacity=0.9)
    inside = box.inflate(-56, -32)
    canvas.text(heading, FRect(inside.topleft, (inside.w, 54)), Style(40, theme.GOLD), "left")
    pitch = min((inside.h - 58) / max(len(lines), 1), 64)
    for index, words in enumerate(lines):
        row = FRect(inside.x + 30, inside.y + 58 + index * pitch, inside.w - 30, pitch)
        canvas.icon("diamond", (inside.x + 8, row.centery), 14, theme.GOLD)
        canvas.text(words, row, Style(34, theme.CREAM, "Medium", theme.GOLD), "left")
