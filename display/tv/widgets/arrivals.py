"""Who has joined: by seat, by team or, when there will be no podiums at first, all together."""

from collections.abc import Sequence

from pygame import FRect

from assets.theme import SEAT_SHAPES, WHITE, mix
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import LINE_HEIGHT, Style
from display.tv.widgets import chips, margins
from display.tv.widgets.chips import Chip
from engine.protocol.view import Player

_GAP, _AUDIENCE, _TALLEST_SEAT = 12, 44, 120
_RAGGED = 0.8
"""The share of a paragraph's room that words can be counted on to fill."""


def draw(frame: Frame, box: FRect) -> None:
    view = frame.view
    if not view.podiums:
        _everyone(frame, box)
        return
    unseated = {guest.name for guest in frame.picture.menu.guests if guest.seat is None}
    watching = [name for name in frame.picture.names if name in unseated]
    if watching:
        box = FRect(box.topleft, (box.w, box.h - _AUDIENCE))
        line = FRect(box.x, box.bottom + 6, box.w, _AUDIENCE)
        style = Style(34, weight="Medium")
        words = frame.say("tv.audience", names=_name_list(frame, watching, box.w * 0.75, style))
        chips.labelled(frame.canvas, "crowd", words, line, style, frame.theme.mist, "centre")
    teams = view.settings.teams
    columns, rows = (teams, 1) if teams else (2, 2)
    width, height = (box.w + _GAP) / columns, (box.h + _GAP) / rows
    height = height if teams else min(height, _TALLEST_SEAT)
    for seat in range(columns * rows):
        row, column = divmod(seat, columns)
        corner = box.x + column * width, box.centery + (row - rows / 2) * height + _GAP / 2
        _seat(frame, seat, FRect(corner, (width - _GAP, height - _GAP)))


def _everyone(frame: Frame, box: FRect) -> None:
    canvas, names = frame.canvas, frame.picture.names
    margins.card(frame, box)
    inside = box.inflate(-48, -16)
    if not names:
        canvas.paragraph(frame.say("tv.nobody_yet"), inside, Style(46, frame.theme.mist, "Medium"))
        return
    heading, gold = FRect(inside.topleft, (inside.w, 50)), frame.theme.gold
    count = frame.say("tv.playing", count=len(names))
    chips.labelled(canvas, "crowd", count, heading, Style(40, gold), gold, "centre")
    _names(frame, names, FRect(heading.bottomleft, (inside.w, inside.h - heading.h)), Style(64))


def _seat(frame: Frame, seat: int, box: FRect) -> None:
    canvas, theme, players = frame.canvas, frame.theme, frame.view.players
    player = players[seat] if seat < len(players) and players[seat].status != "vacant" else None
    colour, shape, teams = theme.seats[seat], SEAT_SHAPES[seat], frame.view.settings.teams
    joined = frame.time.change(("seated", seat), player and player.name)
    name = FRect(box.x + 16, box.y + 6, box.w - 32, 56) if teams else box.inflate(-48, 0)
    if player is None:
        faint = mix(colour, theme.panel, 0.55)
        canvas.panel(box, theme.stage, edge=faint, opacity=0.7)
        style = Style(40, theme.mist, "Medium")
        chips.labelled(canvas, shape, frame.say("seat.free"), name, style, faint)
        return
    grown = easing.overshoot(frame.time.motion(joined.at, 0.4))
    with canvas.group(zoom=easing.between(0.6, 1, grown), about=box.center):
        canvas.panel(box, mix(colour, WHITE, 0.3), colour, colour)
        if teams:
            members = frame.picture.members[seat] if seat < len(frame.picture.members) else ()
            below = FRect(name.bottomleft, (name.w, box.bottom - name.bottom - 8))
            _names(frame, members, below, Style(46, theme.ink, "Medium"))
        elif tag := _tag(frame, player):
            shelf = FRect(name.x, name.centery - 21, name.w, 42)
            name.w -= chips.row(canvas, [Chip(tag, theme.ink)], shelf, "right").w + 12
        style = Style(38 if teams else 52, theme.ink, "ExtraBold")
        chips.labelled(canvas, shape, player.name, name, style, theme.ink)


def _tag(frame: Frame, player: Player) -> str | None:
    if not player.connected:
        return frame.say("tv.offline")
    if player.id == frame.view.host:
        return frame.say("tv.host")
    return {"bot": frame.say("tv.bot"), "keyboard": frame.say("tv.keys")}.get(player.kind)


def _names(frame: Frame, names: Sequence[str], box: FRect, style: Style) -> None:
    least = style._replace(size=frame.theme.least_text)
    room = box.w * max(box.h // (least.size * LINE_HEIGHT), 1) * _RAGGED
    frame.canvas.paragraph(_name_list(frame, names, room, least), box, style)


def _name_list(frame: Frame, names: Sequence[str], room: float, style: Style) -> str:
    """The latest to join first, so that each sees their own name; then a count of the rest."""
    shown: list[str] = []
    room -= frame.canvas.width(frame.say("tv.and_more", names="", count=len(names)), style)
    for name in reversed(names):
        room -= frame.canvas.width(f"{name}, ", style)
        if room < 0 and shown and len(shown) + 1 < len(names):
            return frame.say("tv.and_more", names=", ".join(shown), count=len(names) - len(shown))
        shown.append(name.replace(" ", "\N{NO-BREAK SPACE}"))
    return ", ".join(shown)
