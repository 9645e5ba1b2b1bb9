"""Paints the turning part of the disk straight onto the screen.

Turning an image of it would cost twenty full-screen blits a frame; polygons cost a few.
"""

import math
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from assets import theme
from assets.theme import Colour
from display.tv.disk import labels
from display.tv.disk.fittings import HUB, RIM
from display.tv.paint import easing
from engine.protocol.picture import WedgeFace

_SHUTTER = 1 / 50
_CREEPING = 0.1
_SMEARED_SLICES = 72
_ARC_STEP = 1 / 48
_PAINTED = (1 + RIM) / 2
"""Wedges run under the rim and the hub, which hide their rough ends."""


class Face(NamedTuple):
    disk: tuple[WedgeFace, ...]
    x: int
    y: int
    radius: int
    position: float
    speed: float = 0
    """Turns a second."""
    shade: float = 0
    """Darkens every wedge but the one under the pointer."""

    @property
    def rect(self) -> Rect:
        return Rect(self.x, self.y, 0, 0).inflate(2 * self.radius, 2 * self.radius)

    def paint(self, surface: Surface) -> None:
        sharpness = 1 - easing.span(abs(self.speed), 0.55, 1.1)
        if sharpness == 0:
            self._smear(surface)
            return
        count = len(self.disk)
        for index, paint in enumerate(self._paints()):
            self._slice(surface, paint, index / count, (index + 1) / count)
        # Smooth lines cost a third of the disk, and only a slow one shows the difference.
        line = pygame.draw.aaline if abs(self.speed) < _CREEPING else pygame.draw.line
        for index in range(count):
            ends = self._at(index / count, HUB * 0.9), self._at(index / count, _PAINTED)
            line(surface, theme.INK, *ends, max(round(self.radius / 200), 1))
        self._write(surface, round(255 * sharpness))

    def _paints(self) -> list[Colour]:
        paints = [paint for paint, _ in labels.colours(self.disk)]
        if not self.shade:
            return paints
        chosen = math.floor(self.position * len(paints)) % len(paints)
        return [
            paint if index == chosen else theme.mix(paint, theme.STAGE, self.shade)
            for index, paint in enumerate(paints)
        ]

    def _smear(self, surface: Surface) -> None:
        """Thin slices, each a blend of the wedges that pass it while a shutter is open."""
        paints = self._paints()
        sweep = min(abs(self.speed) * _SHUTTER * len(paints), 1)
        for index in range(_SMEARED_SLICES):
            at = (index + 0.5) / _SMEARED_SLICES * len(paints)
            edge = round(at)
            share = easing.span(at - edge, -sweep / 2, sweep / 2)
            paint = theme.mix(paints[edge - 1], paints[edge % len(paints)], share)
            self._slice(surface, paint, index / _SMEARED_SLICES, (index + 1) / _SMEARED_SLICES)

    def _slice(self, surface: Surface, paint: Colour, start: float, end: float) -> None:
        steps = math.ceil((end - start) / _ARC_STEP)
        arc = [self._at(start + (end - start) * i / steps, _PAINTED) for i in range(steps + 1)]
        inner = self._at(end, HUB * 0.9), self._at(start, HUB * 0.9)
        # Corners are cut down to whole pixels; the half makes that round instead.
        pygame.draw.polygon(surface, paint, [(x + 0.5, y + 0.5) for x, y in (*arc, *inner)])

    def _write(self, surface: Surface, alpha: int) -> None:
        for index, label in enumerate(labels.letters(self.disk, self.radius)):
            turns = self.position - (index + 0.5) / len(self.disk)
            across, up = math.sin(turns * math.tau), math.cos(turns * math.tau)
            for letter in label:
                image = labels.turned(letter, turns * 360)
                x = self.x + across * letter.reach - image.width / 2
                y = self.y - up * letter.reach - image.height / 2
                image.set_alpha(alpha)
                surface.blit(image, (round(x), round(y)))

    def _at(self, mark: float, share: float) -> tuple[float, float]:
        """Where a point of the disk is now: `mark` turns round it, `share` of the way out."""
        angle = (self.position - mark) * math.tau
        reach = share * self.radius
        return self.x + reach * math.sin(angle), self.y - reach * math.cos(angle)
