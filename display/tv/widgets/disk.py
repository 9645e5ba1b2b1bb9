"""The disk on stage: where it stands for this picture, and its parts put together."""

import math
from typing import NamedTuple

from pygame import FRect

from display.tv.disk import ahead, fittings, labels, motion
from display.tv.disk.face import DiskFace
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.timeline import Change
from engine.game.events import Kind
from engine.protocol.picture import Beat

_INSTANT = 0.002
_CLEARANCE = 30
"""Keeps the whole disk above the podiums."""
_CLOSE_UP = 1.6
_BLURRED = (0.12, 0.42)
_MOVING_IN = (0.64, 0.78)
"""The part of a spin in which the view moves in on the pointer."""
_POINTER = 0.08
"""How far the pointer stands above the rim, as a share of the radius."""


class Pose(NamedTuple):
    position: float
    speed: float = 0
    landed: bool = False
    closeness: float = 0
    """From 0, when the whole disk is in view, to 1."""
    throw: motion.Throw | None = None


def landing(frame: Frame) -> Beat | None:
    """The beat being played, if it shows where the disk stopped."""
    beat = frame.picture.beat
    return beat if beat and beat.event.wedge is not None and beat.event.kind != Kind.SPUN else None


def is_wanted(frame: Frame) -> bool:
    return bool(frame.beat(Kind.SPUN) or landing(frame))


def pose(frame: Frame) -> Pose:
    """Follows the disk. Call it every frame, on stage or not, so that it stays where it stopped."""
    count = len(frame.picture.disk)
    resting = frame.time.last("disk at rest", 1.5 / count)
    if (beat := frame.beat(Kind.SPUN)) and beat.event.wedge is not None:
        number, start = frame.time.last("disk thrown", (-1, resting))
        start = start if number == beat.number else resting
        frame.time.change("disk thrown", (beat.number, start))
        throw = motion.throw(start, beat.event.wedge, count, beat.number, beat.seconds)
        frame.time.change("disk at rest", throw.rest % 1)
        return Pose(start) if frame.time.reduced_motion else _turning(frame, beat, throw)
    landed = beat.event.wedge if (beat := landing(frame)) else None
    if landed is not None and landed != motion.wedge_at(resting, count):
        resting = (landed + 0.5) / count
    frame.time.change("disk at rest", resting)
    return Pose(resting, landed=landed is not None, closeness=not frame.time.reduced_motion)


def _turning(frame: Frame, beat: Beat, throw: motion.Throw) -> Pose:
    progress = frame.progress(beat)
    position = throw.position(progress)
    speed = (throw.position(min(progress + _INSTANT, 1)) - position) / (_INSTANT * beat.seconds)
    pegs = math.floor(position * len(frame.picture.disk))
    if frame.time.change("pegs passed", pegs).at == frame.time.now:
        frame.cues.tick = min(0.45 + abs(speed), 1)
    closeness = easing.smooth(easing.span(progress, *_MOVING_IN))
    return Pose(position, speed, closeness=closeness, throw=throw)


def _whole(box: FRect) -> float:
    return min(box.w / 2, (box.h - _CLEARANCE) / (2 + _POINTER))


def _radii(frame: Frame, box: FRect) -> tuple[int, int]:
    return frame.canvas.px(_whole(box)), frame.canvas.px(_whole(box) * _CLOSE_UP)


def prepare(frame: Frame, box: FRect, resting: float) -> None:
    """Makes what the start of a spin needs."""
    disk, (whole, near) = frame.picture.disk, _radii(frame, box)
    ahead.parts(disk, whole, near, frame.theme)
    wedges = labels.letters(disk, whole, frame.theme)
    for label, degrees in ahead.label_angles(wedges, resting - motion.WIND_BACK, resting):
        labels.keep(label, degrees)


def _prepare_slowing(frame: Frame, box: FRect, throw: motion.Throw) -> None:
    """Turns a few labels a frame, while the disk is a blur and cheap to paint."""
    beat, disk = frame.picture.beat, frame.picture.disk
    assert beat
    share = frame.time.change("labels kept", frame.motion(beat, *_BLURRED))
    if share.at != frame.time.now:
        return
    whole, near = (labels.letters(disk, radius, frame.theme) for radius in _radii(frame, box))
    for angles in (
        [(label, degrees) for degrees in labels.KEPT_ANGLES for label in whole],
        ahead.label_angles(near, throw.position(_MOVING_IN[1]), throw.furthest),
    ):
        for label, degrees in angles[_due(share, len(angles))]:
            labels.keep(label, degrees)


def _due(share: Change[float], count: int) -> slice:
    """The part of a list that has fallen due since the last frame."""
    return slice(int(share.before * count), int(share.value * count))


def draw(frame: Frame, box: FRect, now: Pose, *, sliding: bool = False) -> None:
    """The whole disk fits the box. Close up, it spreads to the right and sinks out of sight."""
    canvas, theme, disk = frame.canvas, frame.theme, frame.picture.disk
    if now.throw:
        _prepare_slowing(frame, box, now.throw)
    whole = _whole(box)
    radius = whole * easing.between(1, _CLOSE_UP, now.closeness)
    top = box.centery - _CLEARANCE / 2 - whole * (1 + _POINTER / 2)
    x, y = centre = max(box.centerx, box.x + radius), top + radius * (1 + _POINTER)
    # Images are made at two sizes only, and zoomed in between.
    made = radius if now.closeness == 1 else whole
    pixels, zoom = canvas.px(made), radius / made
    # The other wedges dim as the disk lands.
    shade = frame.time.glide("disk shade", 0.55 * now.landed, 0.3)
    middle = canvas.px(x), canvas.px(y)
    floor = canvas.px(box.bottom) + 2
    canvas.sprites.append(
        DiskFace(disk, theme, *middle, pixels, now.position, now.speed, shade, zoom, floor, sliding)
    )
    with canvas.group(zoom=zoom, about=centre):
        canvas.place(fittings.hub(pixels, theme), centre)
        peg, reach = fittings.peg(pixels, theme), made * 0.955
        for index in range(len(disk)):
            angle = (now.position - index / len(disk)) * math.tau
            if y - reach * zoom * math.cos(angle) < box.bottom:
                canvas.place(peg, (x + reach * math.sin(angle), y - reach * math.cos(angle)))
        bend = motion.flex(now.position, now.speed, len(disk)) * fittings.MOST_BEND
        canvas.place(fittings.pointer(pixels, round(bend / 2) * 2, theme), (x, y - made * 1.02))
