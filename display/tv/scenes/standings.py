"""The totals between rounds, as bars that grow and overtake each other."""

from pygame import FRect

from assets import theme
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.widgets import announcer, audience, chips, lettering, margins, podiums
from engine.game.events import Kind
from engine.protocol.view import Player

_ROW, _GAP = 156, 20
_BAR_STEPS = 48
"""Bars grow in steps, since each length is an image to be drawn and kept."""


def draw(frame: Frame) -> None:
    area, view = frame.area, frame.view
    margins.header(frame, "")
    lettering.headline(frame.canvas, "STANDINGS", FRect(area.centerx - 400, area.y, 800, 150))
    line = FRect(area.x, area.bottom - margins.FOOTER - 84, area.w, 74)
    table = FRect(0, area.y + 160, min(area.w, 1500), line.top - area.y - 170)
    table.centerx = area.centerx
    if view.audience.best:
        table.h -= audience.HEIGHT + _GAP
        audience.best(frame, FRect(table.x, table.bottom + _GAP, table.w, audience.HEIGHT))

    beat = frame.beat(Kind.STANDINGS)
    seconds = beat.seconds if beat else 0
    players = podiums.seated(view)
    totals = {
        seat: frame.time.glide(("total", seat), player.total, 0.3 * seconds, 0.15 * seconds)
        for seat, player in players
    }
    order = sorted(totals, key=lambda seat: -totals[seat])
    most = max([1, *(player.total for _, player in players)])
    pitch = min((table.h + _GAP) / max(len(players), 1), _ROW + _GAP)
    top = table.centery - (pitch * len(players) - _GAP) / 2
    for seat, player in players:
        place = frame.time.glide(("place", seat), order.index(seat), 0.4)
        arrived = easing.out(frame.time.motion(frame.entered + 0.06 * seat, 0.35))
        with frame.canvas.group(dx=160 * (1 - arrived), opacity=arrived):
            row = FRect(table.x, top + place * pitch, table.w, pitch - _GAP)
            rank = 1 + sum(total > totals[seat] for total in totals.values())
            _row(frame, row, seat, player, rank, totals[seat], totals[seat] / most)
    announcer.line(frame, line)
    margins.footer(frame)


def _row(
    frame: Frame, box: FRect, seat: int, player: Player, rank: int, total: float, share: float
) -> None:
    canvas, colour = frame.canvas, theme.SEAT_COLOURS[seat]
    leading = rank == 1 and total > 0
    canvas.panel(box, theme.PANEL, theme.STAGE, edge=theme.GOLD if leading else theme.PANEL_EDGE)
    if leading:
        canvas.icon("crown", (box.x + 62, box.centery), 60, theme.GOLD)
    else:
        canvas.text(str(rank), FRect(box.x + 22, box.y, 80, box.h), Style(60, theme.MIST, "Black"))
    shortest = box.w * 0.34
    length = shortest + (box.w - 470 - shortest) * round(min(share, 1) * _BAR_STEPS) / _BAR_STEPS
    bar = FRect(box.x + 120, box.y + 16, length, box.h - 32)
    canvas.panel(bar, theme.mix(colour, theme.WHITE, 0.3), colour, colour, radius=16)
    name = FRect(bar.x + 24, bar.y, shortest - 44, bar.h)
    style = Style(56, theme.INK, "ExtraBold")
    chips.labelled(canvas, theme.SEAT_SHAPES[seat], player.name, name, style, theme.INK)
    score = FRect(box.right - 330, box.centery - 48, 300, 96)
    lettering.number(
        canvas, frame.money(total), score, theme.GOLD if leading else theme.CREAM, "right"
    )
