"""A round in play. The board leads, and makes way when the disk takes the stage."""

from dataclasses import dataclass

from pygame import FRect

from assets import theme
from display.tv.disk import fittings, motion
from display.tv.frame import Frame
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


def draw(frame: Frame) -> None:
    area, view = frame.area, frame.view
    desks = FRect(area.x, area.bottom - margins.FOOTER - 8 - podiums.HEIGHT, area.w, podiums.HEIGHT)
    stage = FRect(area.x, area.y + margins.HEADER + 4, area.w, 0)
    stage.h = desks.top - 42 - stage.top
    radius = min(area.w * 0.228, (desks.bottom - stage.top - 50) / 2)
    wide = _column(stage, rows=1)
    wide.board.inflate_ip(-2 * (timer.SIZE + 20), 0)
    narrow = _column(FRect(stage.topleft, (stage.w - 2 * radius - 36, stage.h)), rows=2)

    if frame.beat(Kind.ROUND_OPENED):
        # Drawn and kept now, so that the first spin does not start with a stutter.
        fittings.rim(frame.canvas.px(radius), glowing=True)
        tiles.empty_board(board.grid_for(frame, narrow.board))
    _effects(frame)
    pose = disk.pose(frame)
    aside = frame.time.glide("disk on stage", disk.is_wanted(frame), _MAKE_WAY_SECONDS)
    _board(frame, wide.board, narrow.board, aside)
    strip.show(frame, wide.strip, narrow.strip, aside)
    if aside:
        _disk(frame, stage, radius, pose, aside)
        with frame.canvas.group(opacity=easing.span(aside, 0.6, 1)):
            _readout(frame, narrow.readout, pose)
    _line(frame, wide, narrow, aside)
    margins.header(frame, view.category or "")
    margins.floor(frame, desks.top + 44)
    podiums.draw(frame, desks)
    margins.footer(frame)
    title_card.draw(frame, wide.board)


def _effects(frame: Frame) -> None:
    """These go behind the board, which has to stay readable."""
    if bankrupt := frame.beat(Kind.BANKRUPT):
        flash = 1 - frame.motion(bankrupt, 0.05, 0.4)
        frame.canvas.wash(theme.mix(theme.ALARM, theme.NIGHT, 0.45), 0.75 * flash)
    if (win := frame.beat(Kind.SOLVED, Kind.BONUS_WON)) and win.event.seat is not None:
        colours = theme.SEAT_COLOURS[win.event.seat], theme.GOLD, theme.CREAM
        confetti.burst(frame, win.started, win.seconds, colours)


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


def _board(frame: Frame, wide: FRect, narrow: FRect, aside: float) -> None:
    """On the way, the nearer of the two sizes is zoomed, to spare drawing each one between."""
    grids = board.grid_for(frame, wide), board.grid_for(frame, narrow)
    grid = grids[aside > 0.5]
    zoom = easing.between(grids[0].size[0], grids[1].size[0], aside) / grid.size[0]
    x, y = easing.box_between(wide, narrow, aside).center
    if wrong := frame.beat(Kind.WRONG, Kind.MISSED, Kind.REPEATED):
        x += 9 * easing.shake(frame.motion(wrong, 0, 0.3))
    with frame.canvas.group(zoom=zoom, about=(x, y)):
        board.draw(frame, (x, y), grid)


def _disk(frame: Frame, stage: FRect, radius: float, pose: disk.Pose, aside: float) -> None:
    offstage = frame.canvas.bounds.right + radius + 50
    x = easing.between(offstage, stage.right - radius, aside)
    y = max(stage.top + 26 + radius, stage.centery)
    if bankrupt := frame.beat(Kind.BANKRUPT):
        x += 16 * easing.shake(frame.motion(bankrupt, 0.08, 0.45))
    disk.draw(frame, (x, y), radius, pose)
    announcer.stamp(frame, (x, y), radius * 1.9)


def _readout(frame: Frame, box: FRect, pose: disk.Pose) -> None:
    """What is under the pointer, in letters that can be read across a room."""
    turning = frame.beat(Kind.SPUN) and not frame.time.reduced_motion
    if not (pose.landed or turning) or abs(pose.speed) > 0.6:
        return
    if (penalty := frame.beat(Kind.BANKRUPT, Kind.LOSE_TURN, Kind.RESPIN)) is not None:
        if lost := penalty.event.amount:
            lettering.headline(frame.canvas, f"−{frame.money(lost)}", box, theme.ALARM)
        return
    wedges = frame.picture.disk
    wedge = wedges[motion.wedge_at(pose.position, len(wedges))]
    words = frame.money(wedge.value) if wedge.kind == "points" else wedge.label
    box = box.inflate(-2 * (timer.SIZE + 10), 0)
    if not pose.landed:
        frame.canvas.text(words, box, Style(72, theme.MIST, "Black"))
        return
    landing = frame.beat(Kind.LANDED)
    swell = easing.bump(frame.motion(landing, 0, 0.4)) if landing else 0
    with frame.canvas.group(zoom=1 + 0.25 * swell, about=box.center):
        lettering.headline(frame.canvas, words, box.inflate(0, 16))


def _line(frame: Frame, wide: _Column, narrow: _Column, aside: float) -> None:
    if aside > 0.5:
        announcer.line(frame, narrow.line, 48)
        timer.draw(frame, (narrow.readout.right - timer.SIZE / 2, narrow.readout.centery))
    else:
        announcer.line(frame, wide.line)
        timer.draw(frame, (wide.line.right - timer.SIZE / 2, wide.board.centery))
