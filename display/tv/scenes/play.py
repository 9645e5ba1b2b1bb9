"""A round in play. The board fills the stage, and shrinks only while the disk turns and lands."""

from typing import NamedTuple

from pygame import FRect

from assets.theme import mix
from display.tv.disk import motion
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import (
    announcer,
    board,
    caption,
    confetti,
    disk,
    front_row,
    lettering,
    margins,
    photo_clue,
    stamp,
    strip,
    timer,
    title_card,
    votes,
    worth,
)
from engine.game.events import Kind
from engine.game.state import StepName
from engine.protocol.offer import InputKind
from engine.rules.traits import RoundStyle

_LINE, _LARGE_LINE, _READOUT = 74, 100, 90
_SIDE = worth.WIDTH + 16
_WITH_LETTERS = (RoundStyle.TURNS, RoundStyle.SPEED, RoundStyle.BONUS)
_DISK_SHARE = 0.43
_BOARD_SECONDS, _DISK_SECONDS, _FOLLOWS_AFTER = 0.2, 0.26, 0.14


class _Column(NamedTuple):
    """The board and what goes under it."""

    board: FRect
    strip: FRect
    readout: FRect
    line: FRect


def draw(frame: Frame) -> None:
    area = frame.area
    front = FRect(area.x, 0, area.w, front_row.HEIGHT)
    front.bottom = area.bottom - margins.FOOTER - 8
    _effects(frame)
    top = caption.draw(frame)
    stage = FRect(area.x, top, area.w, front.top - 34 - top)
    wide = _column(frame, stage, rows=1)
    (wide.line if frame.theme.large_print else wide.board).inflate_ip(-2 * _SIDE, 0)
    narrow = _column(frame, FRect(stage.topleft, (stage.w * (1 - _DISK_SHARE) - 20, stage.h)), 2)
    floor = front.top + (14 if frame.view.podiums else -14)  # Podiums rise above its edge.
    place = FRect(narrow.board.right + 30, top, area.right - narrow.board.right - 30, floor - top)

    pose = disk.pose(frame)
    if "spin" in frame.view.actions:
        _prepare(frame, narrow.board, place, pose.position)
    aside, arrived = _make_way(frame)
    _board(frame, photo_clue.draw(frame, wide.board, 1 - aside), narrow.board, aside)
    if frame.view.asleep:
        announcer.wake_up(frame, wide.line.union((wide.line.x, wide.strip.y, 1, 1)))
    else:
        if _has_letters_called(frame):
            strip.show(frame, wide.strip, narrow.strip, aside)
        elif frame.view.style == RoundStyle.RACE:
            worth.of_a_solution(frame, wide.strip)
        elif frame.view.style != RoundStyle.BUZZ and frame.view.instruction != frame.view.line:
            frame.canvas.paragraph(frame.view.instruction, wide.strip, Style(44, frame.theme.gold))
        announcer.line(frame, narrow.line if aside > 0.5 else wide.line)
    if arrived:
        _disk(frame, place, pose, arrived)
        with frame.canvas.group(opacity=easing.span(arrived, 0.6, 1)):
            _readout(frame, narrow.readout, pose)
    if aside < 0.5:
        _value_and_timer(frame, stage, wide)
    votes.draw(frame, wide.board, wide.strip)
    margins.floor(frame, floor)
    margins.footer(frame)
    front_row.draw(frame, front, FRect(stage.topleft, (stage.w, wide.strip.bottom - 4 - top)))
    title_card.draw(frame, wide.board)


def _has_letters_called(frame: Frame) -> bool:
    """A round of another style shows the alphabet from its first spin or letter."""
    view = frame.view
    asked = (move.input.kind for move in view.moves if move.input)
    has_spun = view.step == StepName.SPIN or disk.is_wanted(frame) or view.spin
    return view.style in _WITH_LETTERS or bool(has_spun or view.called) or InputKind.LETTER in asked


@steady
def _prepare(frame: Frame, narrow: FRect, place: FRect, resting: float) -> None:
    """Draws and keeps what a spin needs while the room waits for one, so that it cannot stutter."""
    board.prepare(frame, board.grid_for(frame, narrow))
    disk.prepare(frame, place, resting)


def _make_way(frame: Frame) -> tuple[float, float]:
    """How far the board has moved aside, and how far the disk has come on.

    Whichever gives up its place moves first, so that few frames have to paint both.
    """
    time, wanted = frame.time, disk.is_wanted(frame)
    wait = 0 if time.reduced_motion else _FOLLOWS_AFTER
    return (
        time.glide("board aside", wanted, _BOARD_SECONDS, 0 if wanted else wait),
        time.glide("disk on stage", wanted, _DISK_SECONDS, wait if wanted else 0),
    )


def _effects(frame: Frame) -> None:
    """These go behind the board, which has to stay readable."""
    theme = frame.theme
    if bankrupt := frame.beat(Kind.BANKRUPT):
        flash = 1 - frame.motion(bankrupt, 0.05, 0.4)
        frame.canvas.wash(mix(theme.alarm, theme.night, 0.45), 0.75 * flash)
    if win := frame.beat(Kind.SOLVED, Kind.REVEALED):
        if win.event.seat is not None:
            colours = theme.seats[win.event.seat], theme.gold, theme.cream
            confetti.burst(frame, win.started, win.seconds, colours)
        elif frame.picture.solvers:
            confetti.burst(frame, win.started, win.seconds, theme.party)


def _column(frame: Frame, stage: FRect, rows: int) -> _Column:
    roomy = stage.h > 520
    line = _LARGE_LINE if frame.theme.large_print and rows == 1 else _LINE
    heights = [rows * (strip.HEIGHT + 6) + 2, _READOUT * (rows - 1) * roomy, line]
    tall = min(stage.h - sum(heights) - 12, stage.w * 0.39)
    top = stage.centery - (tall + 12 + sum(heights)) / 2
    boxes = [FRect(stage.x, top, stage.w, tall)]
    top += tall + 12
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
    with frame.canvas.group(zoom=1 if aside in (0, 1) else zoom, about=(x, y)):
        board.draw(frame, (x, y), grid)


def _value_and_timer(frame: Frame, stage: FRect, wide: _Column) -> None:
    """At the board's sides. In large print they sit lower, and leave the board the whole width."""
    y = (wide.line if frame.theme.large_print else wide.board).centery
    worth.draw(frame, (stage.left + worth.WIDTH / 2, y))
    timer.draw(frame, (stage.right - worth.WIDTH / 2, y))


def _disk(frame: Frame, place: FRect, pose: disk.Pose, arrived: float) -> None:
    dx = (frame.canvas.bounds.right + 20 - place.left) * (1 - arrived)
    if bankrupt := frame.beat(Kind.BANKRUPT):
        dx += 16 * easing.shake(frame.motion(bankrupt, 0.08, 0.45))
    place = place.move(dx, 0)
    disk.draw(frame, place, pose, sliding=arrived < 1)
    stamp.draw(frame, (place.centerx + 40, place.y + place.h * 0.76), place.w * 0.92)


def _readout(frame: Frame, box: FRect, pose: disk.Pose) -> None:
    """What is under the pointer, in letters that can be read across a room."""
    spin = frame.beat(Kind.SPUN)
    turning = spin and not frame.time.reduced_motion and frame.progress(spin) > 0.3
    if not box.h or not (pose.landed or turning) or abs(pose.speed) > 0.6:
        return
    wedges, landing = frame.picture.disk, disk.landing(frame)
    wedge = wedges[motion.wedge_at(pose.position, len(wedges))]
    words = wedge.label if wedge.colours else frame.money(wedge.value)
    if landing is None:
        frame.canvas.text(words, box, Style(72, frame.theme.mist, "Black"))
    elif landing.event.kind == Kind.LANDED:
        swell = easing.bump(frame.motion(landing, 0, 0.4))
        with frame.canvas.group(zoom=1 + 0.25 * swell, about=box.center):
            lettering.headline(frame.canvas, words, box)
    elif landing.event.kind == Kind.BANKRUPT and landing.event.amount:
        lost = f"−{frame.money(landing.event.amount)}"
        lettering.headline(frame.canvas, lost, box, frame.theme.alarm)
