"""The game's name and emblem."""

import pygame
from pygame import FRect, Surface, Vector2

from assets import theme
from display.tv.disk import fittings
from display.tv.frame import Frame
from display.tv.paint.shapes import clear
from display.tv.paint.store import kept
from display.tv.paint.text import Style
from display.tv.widgets import lettering

_WEDGES = 12


def draw(frame: Frame, box: FRect) -> None:
    """The emblem gives a twirl whenever someone joins."""
    canvas = frame.canvas
    badge = FRect(box.topleft, (box.h, box.h))
    degrees = frame.time.glide("emblem", 150 * len(frame.picture.menu.guests), 1.4)
    canvas.glow(badge, theme.ORANGE, 30, box.h / 2)
    canvas.place(emblem(canvas.px(box.h), round(degrees) % 180), badge.center)
    words = FRect(badge.right + 30, box.y + 2, box.w - box.h - 30, box.h * 0.28)
    canvas.text(" ".join("THE FORTUITOUS"), words.move(4, 0), Style(46, theme.MIST), "left")
    name = FRect(words.x, box.y + box.h * 0.2, words.w, box.h * 0.84)
    lettering.headline(canvas, "WHIRLING DISK", name, align="left")


@kept
def emblem(size: int, degrees: int = 0) -> Surface:
    """A small disk with nothing written on it. It is also the window's icon."""
    sheet = clear((2 * size, 2 * size), theme.GOLD)
    middle, radius = Vector2(size, size), size - 2
    for index in range(_WEDGES):
        angles = (degrees + 360 * (index + step / 4 - 0.5) / _WEDGES for step in range(5))
        arc = [middle + Vector2(0, -radius * 0.96).rotate(angle) for angle in angles]
        pygame.draw.polygon(sheet, theme.PARTY[index % len(theme.PARTY)], [middle, *arc])
        pygame.draw.line(sheet, theme.INK, middle, arc[0], max(size // 50, 1))
    for part in (fittings.rim(radius, glowing=False), fittings.hub(round(radius * 1.3))):
        sheet.blit(part, part.get_rect(center=middle))
    return pygame.transform.smoothscale(sheet, (size, size))
