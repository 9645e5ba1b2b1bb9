"""The disk on stage: where it stands for this picture, and its parts put together."""

import math
from typing import NamedTuple

from display.tv.disk import fittings, motion
from display.tv.disk.face import Face
from display.tv.frame import Frame
from display.tv.paint.canvas import Point
from engine.game.events import Kind
from engine.protocol.picture import Beat

LANDINGS = (Kind.LANDED, Kind.BANKRUPT, Kind.LOSE_TURN, Kind.RESPIN)
_MOST_BEND = 26
_INSTANT = 0.002


class Pose(NamedTuple):
    position: float
    speed: float = 0
    landed: bool = False


def is_wanted(frame: Frame) -> bool:
    view = frame.view
    if frame.picture.beat:
        return bool(frame.beat(Kind.SPUN, *LANDINGS))
    return (view.round_kind, view.step) in (("standard", "consonant"), ("speed", "spin"))


def pose(frame: Frame) -> Pose:
    """Follows the disk. Call it every frame, on stage or not, so that it stays where it stopped."""
    count = len(frame.picture.disk)
    resting = frame.time.last("disk at rest", 1.5 / count)
    if (beat := frame.beat(Kind.SPUN)) and beat.event.wedge is not None:
        number, start = frame.time.last("disk thrown", (-1, resting))
        start = start if number == beat.number else resting
        frame.time.change("disk thrown", (beat.number, start))
        throw = motion.throw(start, beat.event.wedge, count, beat.number)
        frame.time.change("disk at rest", throw.rest % 1)
        return Pose(start) if frame.time.reduced_motion else _turning(frame, beat, throw)
    landed = _landed_on(frame, motion.wedge_at(resting, count))
    if landed is not None and landed != motion.wedge_at(resting, count):
        resting = (landed + 0.5) / count
    frame.time.change("disk at rest", resting)
    return Pose(resting, landed=landed is not None)


def _turning(frame: Frame, beat: Beat, throw: motion.Throw) -> Pose:
    progress = frame.progress(beat)
    position = throw.position(progress)
    speed = (throw.position(min(progress + _INSTANT, 1)) - position) / (_INSTANT * beat.seconds)
    pegs = math.floor(position * len(frame.picture.disk))
    if frame.time.change("pegs passed", pegs).at == frame.time.now:
        frame.cues.tick = min(0.45 + abs(speed), 1)
    return Pose(position, speed)


def _landed_on(frame: Frame, under_pointer: int) -> int | None:
    if beat := frame.beat(*LANDINGS):
        return beat.event.wedge
    # With no beat to name the wedge (at pace 0, or after a restart), any like it will do.
    spin = frame.view.spin
    alike = [
        index
        for index, wedge in enumerate(frame.picture.disk)
        if spin and (wedge.kind, wedge.value) == (spin.kind, spin.value)
    ]
    return under_pointer if under_pointer in alike else next(iter(alike), None)


def draw(frame: Frame, centre: Point, radius: float, now: Pose) -> None:
    canvas, disk = frame.canvas, frame.picture.disk
    shade = frame.time.glide("disk shade", _shade(frame, now), 0.3)
    pixels = canvas.px(radius)
    x, y = canvas.px(centre[0]), canvas.px(centre[1])
    canvas.sprites.append(Face(disk, x, y, pixels, now.position, now.speed, shade))
    canvas.place(fittings.rim(pixels, glowing=True), centre)
    canvas.place(fittings.hub(pixels), centre)
    peg, reach = fittings.peg(pixels), radius * 0.96
    for index in range(len(disk)):
        angle = (now.position - index / len(disk)) * math.tau
        canvas.place(
            peg, (centre[0] + reach * math.sin(angle), centre[1] - reach * math.cos(angle))
        )
    bend = motion.flex(now.position, now.speed, len(disk)) * _MOST_BEND
    pointer = fittings.pointer(canvas.px(radius), round(bend / 2) * 2)
    canvas.place(pointer, (centre[0], centre[1] - radius * 1.02))


def _shade(frame: Frame, now: Pose) -> float:
    """The other wedges dim as the disk lands, and light up again once that has been seen."""
    return 0.55 if now.landed and frame.picture.beat else 0
