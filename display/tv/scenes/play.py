"""A round in play. The board leads, and makes way when the disk takes the stage."""

from dataclasses import dataclass

from pygame import FRect

from assets import theme
from display.tv.disk import fittings, motion
from display.tv.moment import Moment
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.widgets import (
    announcer,
    board,
    confetti,
    disk,
    lettering,
    margins,
    podiums,
    strip,
    tiles,
    timer,
    title_card,
)
from engine.game.events import Kind

_LINE, _READOUT = 74, 100
_MAKE_WAY_SECONDS = 0.4


@dataclass(frozen=True)
class _Column:
    """The board and what goes under it."""

    board: FRect
    strip: FRect
    readout: FRect
    line: FRect


def draw(moment: Moment) -> None:
    area, view = moment.area, moment.view
    desks = FRect(area.x, area.bottom - margins.FOOTER - 8 - podiums.HEIGHT, area.w, podiums.HEIGHT)
    stage = FRect(area.x, area.y + margins.HEADER + 4, area.w, 0)
    stage.h = desks.top - 42 - stage.top
    radius = min(area.w * 0.228, (desks.bottom - stage.top - 50) / 2)
    wide = _column(stage, rows=1)
    wide.board.inflate_ip(-2 * (timer.SIZE + 20), 0)
    narrow = _column(FRect(stage.topleft, (stage.w - 2 * radius - 36, stage.h)), rows=2)

    if moment.beat(Kind.ROUND_OPENED):
        # Drawn and kept now, so that the first spin does not start with a stutter.
        fittings.rim(moment.canvas.px(radius), glowing=True)
        tiles.empty_board(board.grid_for(moment, narrow.board))
    _effects(moment)
    pose = disk.pose(moment)
    aside = moment.time.glide("disk on stage", disk.is_wanted(moment), _MAKE_WAY_SECONDS)
    _board(moment, wide.board, narrow.board, aside)
    strip.show(moment, wide.strip, narrow.strip, aside)
    if aside:
        _disk(moment, stage, radius, pose, aside)
        with moment.canvas.group(opacity=easing.span(aside, 0.6, 1)):
            _readout(moment, narrow.readout, pose)
    _line(moment, wide, narrow, aside)
    margins.header(moment, view.category or "")
    margins.floor(moment, desks.top + 44)
    podiums.draw(moment, desks)
    margins.footer(moment)
    title_card.draw(moment, wide.board)


def _effects(moment: Moment) -> None:
    """These go behind the board, which has to stay readable."""
    if bankrupt := moment.beat(Kind.BANKRUPT):
        flash = 1 - moment.motion(bankrupt, 0.05, 0.4)
        moment.canvas.wash(theme.mix(theme.ALARM, theme.NIGHT, 0.45), 0.75 * flash)
    if (win := moment.beat(Kind.SOLVED, Kind.BONUS_WON)) and win.event.seat is not None:
        colours = theme.SEAT_COLOURS[win.event.seat], theme.GOLD, theme.CREAM
        confetti.burst(moment, win.started, win.seconds, colours)


def _column(stage: FRect, rows: int) -> _Column:
    heights = [rows * (strip.HEIGHT + 6) + 6, _READOUT * (rows - 1), _LINE]
    tall = min(stage.h - sum(heights) - 16, stage.w * 0.39)
    top = stage.centery - (tall + 16 + sum(heights)) / 2
    boxes = [FRect(stage.x, top, stage.w, tall)]
    top += tall + 16
    for height in heights:
        boxes.append(FRect(stage.x, top, stage.w, height))
        top += height
    return _Column(*boxes)


def _board(moment: Moment, wide: FRect, narrow: FRect, aside: float) -> None:
    """On the way, the nearer of the two sizes is zoomed, to spare drawing each one between."""
    grids = board.grid_for(moment, wide), board.grid_for(moment, narrow)
    grid = grids[aside > 0.5]
    zoom = easing.between(grids[0].size[0], grids[1].size[0], aside) / grid.size[0]
    x, y = easing.box_between(wide, narrow, aside).center
    if wrong := moment.beat(Kind.WRONG, Kind.MISSED, Kind.REPEATED):
        x += 9 * easing.shake(moment.motion(wrong, 0, 0.3))
    with moment.canvas.group(zoom=zoom, about=(x, y)):
        board.draw(moment, (x, y), grid)


def _disk(moment: Moment, stage: FRect, radius: float, pose: disk.Pose, aside: float) -> None:
    offstage = moment.canvas.bounds.right + radius + 50
    x = easing.between(offstage, stage.right - radius, aside)
    y = max(stage.top + 26 + radius, stage.centery)
    if bankrupt := moment.beat(Kind.BANKRUPT):
        x += 16 * easing.shake(moment.motion(bankrupt, 0.08, 0.45))
    disk.draw(moment, (x, y), radius, pose)
    announcer.stamp(moment, (x, y), radius * 1.9)


def _readout(moment: Moment, box: FRect, pose: disk.Pose) -> None:
    """What is under the pointer, in letters that can be read across a room."""
    turning = moment.beat(Kind.SPUN) and not moment.time.reduced_motion
    if not (pose.landed or turning) or abs(pose.speed) > 0.6:
        return
    if (penalty := moment.beat(Kind.BANKRUPT, Kind.LOSE_TURN, Kind.RESPIN)) is not None:
        if lost := penalty.event.amount:
            lettering.headline(moment.canvas, f"−{moment.money(lost)}", box, theme.ALARM)
        return
    wedges = moment.picture.disk
    wedge = wedges[motion.wedge_at(pose.position, len(wedges))]
    words = moment.money(wedge.value) if wedge.kind == "points" else wedge.label
    box = box.inflate(-2 * (timer.SIZE + 10), 0)
    if not pose.landed:
        moment.canvas.text(words, box, Style(72, theme.MIST, "Black"))
        return
    landing = moment.beat(Kind.LANDED)
    swell = easing.bump(moment.motion(landing, 0, 0.4)) if landing else 0
    with moment.canvas.group(zoom=1 + 0.25 * swell, about=box.center):
        lettering.headline(moment.canvas, words, box.inflate(0, 16))


def _line(moment: Moment, wide: _Column, narrow: _Column, aside: float) -> None:
    if aside > 0.5:
        announcer.line(moment, narrow.line, 48)
        timer.draw(moment, (narrow.readout.right - timer.SIZE / 2, narrow.readout.centery))
    else:
        announcer.line(moment, wide.line)
        timer.draw(moment, (wide.line.right - timer.SIZE / 2, wide.board.centery))
