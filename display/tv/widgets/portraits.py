"""A guest's face, wherever they are named. A team has its seat's shape instead."""

from io import BytesIO

import pygame
from pygame import FRect, Surface

from assets.faces import face_svg
from assets.theme import SEAT_SHAPES, Colour
from display.tv.paint.canvas import SMALLEST_TEXT, Align, Canvas, Point
from display.tv.paint.store import kept
from display.tv.paint.text import Style
from engine.protocol.picture import Named
from engine.protocol.view import Player

_LEAD = 1.14
"""From the left of a face to its name, as a share of its size."""
_SHAPE = 0.6
"""A seat's shape is solid, so at this share of a face's size it looks as large."""


def of_player(seat: int, player: Player) -> Named:
    return Named(player.id, player.name, player.face, seat)


@kept
def image(face: int, pixels: int) -> Surface:
    drawn = pygame.image.load_sized_svg(BytesIO(face_svg(face)), (max(pixels, 1),) * 2)
    # The loader's order of channels is not the screen's, and is several times slower to paint.
    return pygame.image.frombytes(pygame.image.tobytes(drawn, "BGRA"), drawn.size, "BGRA")


def draw(canvas: Canvas, who: Named, centre: Point, size: float, ink: Colour | None = None) -> None:
    """`ink` is for a team's shape, where the seat's own colour would not show."""
    if who.face is not None:
        canvas.place(image(who.face, canvas.px(size)), centre, 1 if who.present else 0.45)
    elif who.seat is not None:
        colour = ink or canvas.theme.seats[who.seat]
        canvas.icon(SEAT_SHAPES[who.seat], centre, size * _SHAPE, colour)


def boost(canvas: Canvas, times: int, centre: Point, size: float) -> None:
    """A badge for a guest whose points are multiplied."""
    theme = canvas.theme
    canvas.icon("circle", centre, size, theme.orange, outline=theme.ink)
    box = FRect(centre, (0, 0)).inflate(size, size)
    canvas.text(f"×{times}", box, Style(size * 0.58, theme.ink, "Black"))


def with_name(
    canvas: Canvas,
    who: Named,
    box: FRect,
    style: Style,
    align: Align = "left",
    ink: Colour | None = None,
) -> None:
    """The portrait is as tall as the box, unless even the smallest letters need its room."""
    natural = canvas.width(who.name, style, box.h)
    least = canvas.width(who.name, style._replace(size=SMALLEST_TEXT), box.h)
    size = max(min(box.h, (box.w - least) / _LEAD), min(box.h, 36))
    lead = size * (0.8 if who.face is None else _LEAD)
    taken = canvas.align(canvas.px(min(lead + natural, box.w)), box, align)
    draw(canvas, who, (taken.x + lead * 0.42, box.centery), size, ink)
    canvas.text(who.name, FRect(taken.x + lead, box.y, taken.w - lead, box.h), style, "left")
