"""The game's name and emblem."""

import math

import pygame
from pygame import FRect, Surface, Vector2

from assets.theme import Theme
from display.tv.disk import fittings
from display.tv.frame import Frame
from display.tv.paint.shapes import clear
from display.tv.paint.store import kept
from display.tv.paint.text import LINE_HEIGHT, Style
from display.tv.widgets import lettering, photo

_WEDGES = 12
_SMALL = 46


def draw(frame: Frame, box: FRect) -> None:
    """The host's own picture, if there is one, takes the place of the emblem."""
    taken = photo.draw(frame, FRect(box.topleft, (box.h * 1.8, box.h)), "left")
    left = (taken or _badge(frame, FRect(box.topleft, (box.h, box.h)))).right + 30
    name(frame, FRect(left, box.y, box.right - left, box.h))


def name(frame: Frame, box: FRect) -> None:
    """The event's title under the game's name, or else the game's name as a logo."""
    canvas, theme, title = frame.canvas, frame.theme, frame.view.settings.title
    large = frame.say("tv.logo_large")
    words, style = title or large, Style(110, theme.gold, "Black")
    lines = math.ceil(canvas.width(words, style) * 1.1 / box.w)
    lines = lines if title else min(lines, len(large.split()))
    height = min(lines * style.size * LINE_HEIGHT + 6, box.h - _SMALL)
    small = FRect(box.x + 4, box.centery - (_SMALL + height) / 2, box.w - 4, _SMALL)
    rest = FRect(box.x, small.bottom, box.w, height)
    if title:
        canvas.text(frame.say("tv.name"), small, Style(36, theme.mist), "left")
        canvas.paragraph(title, rest, style, "left")
        return
    canvas.text(" ".join(frame.say("tv.logo_small")), small, Style(46, theme.mist), "left")
    parts = large.split(maxsplit=1) if height > 2 * style.size else [large]
    for index, part in enumerate(parts):
        row = FRect(rest.x, rest.y + index * height / len(parts), rest.w, height / len(parts))
        lettering.headline(canvas, part, row, align="left")


def _badge(frame: Frame, box: FRect) -> FRect:
    """The emblem gives a twirl whenever someone joins."""
    canvas = frame.canvas
    degrees = frame.time.glide("emblem", 150 * len(frame.picture.guests), 1.4)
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
