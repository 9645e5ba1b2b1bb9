"""The game's name and emblem."""

import pygame
from pygame import FRect, Surface, Vector2

from assets.theme import Theme
from display.tv.disk import fittings
from display.tv.frame import Frame
from display.tv.paint.shapes import clear
from display.tv.paint.store import kept
from display.tv.paint.text import Style
from display.tv.widgets import lettering, photo

_WEDGES = 12


def draw(frame: Frame, box: FRect) -> None:
    """The host's own picture and title take the place of the emblem and the name."""
    canvas, title = frame.canvas, frame.view.settings.title
    taken = photo.draw(frame, FRect(box.topleft, (box.h * 1.8, box.h)), "left")
    left = (taken or _badge(frame, FRect(box.topleft, (box.h, box.h)))).right + 30
    small = FRect(left + 4, box.y, box.right - left - 4, box.h * 0.28)
    large = FRect(left, small.bottom, small.w, box.h * 0.76)
    if title:
        canvas.text(frame.say("tv.name"), small, Style(36, frame.theme.mist), "left")
        rest = FRect(small.bottomleft, (small.w, box.h - small.h))
        canvas.paragraph(title, rest, Style(110, frame.theme.gold, "Black"), "left")
    else:
        spaced = " ".join(frame.say("tv.logo_small"))
        canvas.text(spaced, small, Style(46, frame.theme.mist), "left")
        lettering.headline(canvas, frame.say("tv.logo_large"), large, align="left")


def _badge(frame: Frame, box: FRect) -> FRect:
    """The emblem gives a twirl whenever someone joins."""
    canvas = frame.canvas
    degrees = frame.time.glide("emblem", 150 * len(frame.picture.names), 1.4)
    canvas.glow(box, frame.theme.orange, 30, box.h / 2)
    canvas.place(emblem(canvas.px(box.h), frame.theme, round(degrees) % 180), box.center)
    return box


@kept
def emblem(size: int, theme: Theme, degrees: int = 0) -> Surface:
    """A small disk with nothing written on it. It is also the window's icon."""
    sheet = clear((2 * size, 2 * size), theme.gold)
    middle, radius = Vector2(size, size), size - 2
    for index in range(_WEDGES):
        angles = (degrees + 360 * (index + step / 4 - 0.5) / _WEDGES for step in range(5))
        arc = [middle + Vector2(0, -radius * 0.96).rotate(angle) for angle in angles]
        pygame.draw.polygon(sheet, theme.party[index % len(theme.party)], [middle, *arc])
        pygame.draw.line(sheet, theme.ink, middle, arc[0], max(size // 50, 1))
    fittings.paint_rim(sheet, (size, size), radius, theme)
    hub = fittings.hub(round(radius * 1.3), theme)
    sheet.blit(hub, hub.get_rect(center=middle))
    return pygame.transform.smoothscale(sheet, (size, size))
