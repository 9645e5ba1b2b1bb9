"""Paints the disk's wedges and rim straight onto the screen.

Turning an image of it would cost twenty full-screen blits a frame; polygons cost a few.
"""

import math
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from assets.theme import Colour, Theme, mix
from display.tv.disk import blur, labels, motion
from display.tv.disk.fittings import HUB, RIM, paint_rim
from display.tv.paint import easing
from engine.protocol.picture import WedgeFace

_BLURS_FROM, _UNREADABLE_FROM = 0.6, 1.1
_SHUTTER = 1 / 16
_WIDEST_SWEEP = 0.9
_CREEPING = 0.1
_ARC_STEP = 1 / 48
PAINTED = (1 + RIM) / 2
"""Wedges run under the rim and the hub, which hide their rough ends."""


class Face(NamedTuple):
    disk: tuple[WedgeFace, ...]
    theme: Theme
    x: int
    y: int
    radius: int
    position: float
    speed: float = 0
    """Turns a second."""
    shade: float = 0
    """Darkens every wedge but the one under the pointer."""
    zoom: float = 1
    """While the disk grows, its labels are enlarged rather than set afresh at each size."""
    floor: int = 1 << 16
    """Nothing below this is seen."""

    @property
    def rect(self) -> Rect:
        reach = round(self.radius * self.zoom) + 2
        return Rect(
            self.x - reach, self.y - reach, 2 * reach, min(2 * reach, self.floor - self.y + reach)
        )

    def paint(self, surface: Surface) -> None:
        clip = surface.get_clip()
        surface.set_clip(clip.clip(self.rect))
        sharpness = 1 - easing.span(abs(self.speed), _BLURS_FROM, _UNREADABLE_FROM)
        if sharpness < 1 and self.zoom == 1:
            self._blur(surface)
        else:
            self._wedges(surface)
        if sharpness:
            self._write(surface, round(255 * sharpness))
        paint_rim(surface, (self.x, self.y), round(self.radius * self.zoom), self.theme)
        surface.set_clip(clip)

    def _paints(self) -> tuple[Colour, ...]:
        paints = [paint for paint, _ in labels.colours(self.disk, self.theme)]
        chosen = motion.wedge_at(self.position, len(paints))
        return tuple(
            mix(paint, self.theme.stage, self.shade) if self.shade and index != chosen else paint
            for index, paint in enumerate(paints)
        )

    def _blur(self, surface: Surface) -> None:
        sweep = min((abs(self.speed) - _BLURS_FROM) * _SHUTTER * len(self.disk), _WIDEST_SWEEP)
        image = blur.image(self._paints(), round(self.radius * PAINTED), self.position, sweep)
        surface.blit(image, image.get_rect(center=(self.x, self.y)))

    def _wedges(self, surface: Surface) -> None:
        count = len(self.disk)
        steps = math.ceil(1 / count / _ARC_STEP)
        for index, paint in enumerate(self._paints()):
            arc = [self._at((index + i / steps) / count, PAINTED) for i in range(steps + 1)]
            inner = self._at((index + 1) / count, HUB * 0.9), self._at(index / count, HUB * 0.9)
            # Corners are cut down to whole pixels; the half makes that round instead.
            pygame.draw.polygon(surface, paint, [(x + 0.5, y + 0.5) for x, y in (*arc, *inner)])
        # Smooth lines cost a third of the disk, and only a slow one shows the difference.
        line = pygame.draw.aaline if abs(self.speed) < _CREEPING else pygame.draw.line
        for index in range(count):
            ends = self._at(index / count, HUB * 0.9), self._at(index / count, PAINTED)
            line(surface, self.theme.ink, *ends, max(round(self.radius / 200), 1))

    def _write(self, surface: Surface, alpha: int) -> None:
        seen = self.rect.clip(surface.get_rect())
        for index, label in enumerate(labels.letters(self.disk, self.radius, self.theme)):
            turns = self.position - (index + 0.5) / len(self.disk)
            across, up = math.sin(turns * math.tau), math.cos(turns * math.tau)
            for letter in label:
                reach = letter.reach * self.zoom
                x, y = self.x + across * reach, self.y - up * reach
                if x - letter.size > seen.right or y - letter.size > seen.bottom:
                    continue
                image = labels.turned(letter, turns * 360)
                if self.zoom != 1:
                    image = pygame.transform.scale_by(image, self.zoom)
                image.set_alpha(alpha)
                surface.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))

    def _at(self, mark: float, share: float) -> tuple[float, float]:
        """Where a point of the disk is now: `mark` turns round it, `share` of the way out."""
        angle = (self.position - mark) * math.tau
        reach = share * self.radius * self.zoom
        return self.x + reach * math.sin(angle), self.y - reach * math.cos(angle)
