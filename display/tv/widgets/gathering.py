"""Any number of guests in a box, each as large as there is room for.

A few stand above their names, and more have their names beside them. In a crowd the latest to
arrive are named at the front, so that each sees their own name, and the rest are faces behind.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from assets.faces import face_colour
from assets.theme import Colour
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.canvas import Point
from display.tv.paint.text import LINE_HEIGHT, Style
from display.tv.steady import steady
from display.tv.widgets import portraits
from engine.protocol.picture import Named

_MEASURED = Style(40, weight="ExtraBold")
_GAP, _PAD = 12, 14
_LONGEST_NAME = 9
"""In multiples of its letters' size. A longer one is narrowed."""
_MOST_NAMED = 40
_CROWD_SIZES = (96, 80, 68, 58, *range(52, 10, -2))
_CROWD_ROW = 0.84
"""Each row of a crowd hides the chins of the row behind."""
_POP_SECONDS, _SPARK_SECONDS, _SHUFFLE_SECONDS = 0.45, 0.9, 0.35
_SPARKS = 8


class _Cut(NamedTuple):
    """The sizes of a face and its name, and whether the name goes under it."""

    face: int
    letters: int
    stacked: bool = True

    @property
    def height(self) -> float:
        return self.face + self.letters * LINE_HEIGHT + 4 if self.stacked else self.face

    def width(self, name: float) -> float:
        words = min(name, _LONGEST_NAME) * self.letters + 2 * _PAD
        return max(self.face * 1.1, words) if self.stacked else self.face + words


_BESIDE = _Cut(48, 32, stacked=False)
_CUTS = (
    *(_Cut(face, letters) for face, letters in ((280, 72), (210, 60), (160, 50), (124, 42))),
    *(_Cut(face, letters) for face, letters in ((100, 36), (80, 32))),
    _Cut(64, 38, stacked=False),
    _BESIDE,
)
_FRONT = _Cut(100, 36)

_Rows = tuple[tuple[float, ...], ...]
"""The width of each guest's place."""


class Spot(NamedTuple):
    """Where a guest stands. In a crowd they have no name, and no `letters`."""

    centre: Point
    size: float
    letters: int = 0
    name: tuple[float, float, float, float] = (0, 0, 0, 0)
    stacked: bool = True


@steady
def draw(frame: Frame, box: FRect, guests: tuple[Named, ...], *, show_seats: bool = False) -> None:
    """With `show_seats`, whoever has a podium is named in its colour."""
    cut, rows, crowded = _arrange(_lengths(frame, guests), box.w, box.h)
    height = _height(rows, cut)
    top = box.bottom - height if crowded else box.centery - height / 2
    if crowded:
        crowd(frame, FRect(box.topleft, (box.w, box.h - height - _GAP)), guests[:crowded])
    for guest, spot in zip(guests[crowded:], _in_rows(rows, cut, box.centerx, top), strict=True):
        _guest(frame, spot, guest, show_seats)


def spots(frame: Frame, box: FRect, guests: tuple[Named, ...]) -> list[Spot]:
    """For a widget that brings guests on in its own way. All of them are named, or none is."""
    if len(guests) <= _MOST_NAMED:
        cut, rows, crowded = _arrange(_lengths(frame, guests), box.w, box.h)
        if not crowded:
            return list(_in_rows(rows, cut, box.centerx, box.centery - _height(rows, cut) / 2))
    found, height = _in_a_crowd(box, len(guests))
    rise = (box.h - height) / 2
    return [Spot((x, y - rise), size) for (x, y), size, *_ in found]


def name(frame: Frame, spot: Spot, guest: Named, ink: Colour) -> None:
    if spot.letters:
        style, box = Style(spot.letters, ink, _MEASURED.weight), FRect(spot.name).inflate(-_PAD, 0)
        frame.canvas.text(guest.name, box, style, "centre" if spot.stacked else "left")


def _lengths(frame: Frame, guests: Sequence[Named]) -> tuple[float, ...]:
    return tuple(frame.canvas.width(guest.name, _MEASURED) / _MEASURED.size for guest in guests)


def _height(rows: _Rows, cut: _Cut) -> float:
    return len(rows) * (cut.height + _GAP) - _GAP


def _in_rows(rows: _Rows, cut: _Cut, middle: float, top: float) -> Iterator[Spot]:
    for row in rows:
        left = middle - (sum(row) + _GAP * (len(row) - 1)) / 2
        for width in row:
            place = FRect(left, top, width, cut.height)
            box = FRect(0, 0, width - cut.face * (not cut.stacked), cut.letters * LINE_HEIGHT + 4)
            if cut.stacked:
                centre, box.midbottom = (place.centerx, place.y + cut.face / 2), place.midbottom
            else:
                centre, box.midright = (place.x + cut.face / 2, place.centery), place.midright
            yield Spot(centre, cut.face, cut.letters, (box.x, box.y, box.w, box.h), cut.stacked)
            left += width + _GAP
        top += cut.height + _GAP


@lru_cache(maxsize=8)
def _arrange(names: tuple[float, ...], width: float, height: float) -> tuple[_Cut, _Rows, int]:
    """Gives the cut, the rows of named guests, and how many are left to the crowd."""
    for cut in _CUTS:
        rows = _rows(names, cut, width)
        if _height(rows, cut) <= height and cut.face * 1.1 <= width:
            narrower = (_rows(names, cut, width * share / 20, width) for share in range(4, 21))
            return cut, next(even for even in narrower if len(even) <= len(rows)), 0
    cut = _FRONT if height > 480 and width > 700 else _BESIDE
    front = _rows(names[::-1], cut, width)[: 2 if width < 700 and height > 300 else 1]
    return cut, tuple(row[::-1] for row in front[::-1]), len(names) - sum(map(len, front))


def _rows(names: Sequence[float], cut: _Cut, width: float, widest: float = 0) -> _Rows:
    rows: list[list[float]] = []
    for name in names:
        place = min(cut.width(name), widest or width)
        if rows and sum(rows[-1]) + _GAP * len(rows[-1]) + place <= width:
            rows[-1].append(place)
        else:
            rows.append([place])
    return tuple(map(tuple, rows))


@steady
def crowd(frame: Frame, box: FRect, guests: tuple[Named, ...]) -> float:
    """Faces alone, in staggered rows that stand on the foot of the box. Returns their height."""
    found, height = _in_a_crowd(box, len(guests))
    for guest, spot in zip(guests, found, strict=True):
        portraits.draw(frame.canvas, guest, spot.centre, spot.size)
    return height


def _in_a_crowd(box: FRect, count: int) -> tuple[list[Spot], float]:
    for size in _CROWD_SIZES:
        across = max(int(box.w / size - 0.5), 1)
        rows = math.ceil(count / across)
        if (height := size * (1 + (rows - 1) * _CROWD_ROW)) <= box.h:
            break
    across = math.ceil(count / max(rows, 1))  # Even rows.
    found = []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(count - row * across, across)
        stagger = (row % 2 - 0.5) / 2 if rows > 1 else 0
        x = box.centerx + (column + 0.5 - in_row / 2 + stagger) * size
        found.append(Spot((x, box.bottom - size * (0.5 + (rows - 1 - row) * _CROWD_ROW)), size))
    return found, height


@steady
def _guest(frame: Frame, spot: Spot, guest: Named, show_seat: bool) -> None:
    canvas, theme, time, (x, y) = frame.canvas, frame.theme, frame.time, spot.centre
    dx = time.glide(("guest x", guest.id), x, _SHUFFLE_SECONDS) - x
    dy = time.glide(("guest y", guest.id), y, _SHUFFLE_SECONDS) - y
    arrived = time.since(("guest", guest.id, guest.face))
    is_new = arrived > frame.entered
    grown = easing.overshoot(time.motion(arrived, _POP_SECONDS)) if is_new else 1
    if is_new:
        sparks(frame, (x + dx, y + dy), max(spot.size, 80), guest, arrived)
    with canvas.group(dx, dy, zoom=grown, about=spot.centre):
        portraits.draw(canvas, guest, spot.centre, spot.size)
        ink = theme.cream if guest.present else theme.mist
        if show_seat and guest.seat is not None:
            canvas.panel(FRect(spot.name), theme.seats[guest.seat], radius=spot.name[3] / 2)
            ink = theme.ink
        name(frame, spot, guest, ink)


def sparks(frame: Frame, centre: Point, size: float, guest: Named, start: float) -> None:
    """Stars that burst from behind a face."""
    progress = frame.time.motion(start, _SPARK_SECONDS)
    if 0 < progress < 1 and guest.face is not None:
        with frame.canvas.group(opacity=1 - easing.span(progress, 0.5, 1)):
            for spark in range(_SPARKS):
                reach = size * (0.3 + (0.55 + 0.2 * (spark % 2)) * easing.out(progress))
                x, y = centre + Vector2(0, reach).rotate(360 * spark / _SPARKS + 40 * progress)
                colour = frame.theme.gold if spark % 2 else face_colour(guest.face)
                frame.canvas.icon("star", (x, y), size * 0.22, colour)
