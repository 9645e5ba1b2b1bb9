"""Paints the disk's wedges and rim straight onto the screen.

Turning an image of it would cost twenty full-screen blits a frame; polygons cost a few.
"""

import math
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from assets.theme import Colour, Theme, mix
from display.tv.disk import blur, labels, motion
from display.tv.disk.fittings import HUB, RIM, paint_rim, place_rim
from display.tv.paint import easing
from engine.protocol.picture import WedgeFace

_BLURS_FROM, _UNREADABLE_FROM = 0.6, 1.1
_BLURRED_STEP = 6
"""Degrees between the angles of fading labels, which are too fast to be seen to jump."""
_SHUTTER = 1 / 16
_WIDEST_SWEEP = 0.9
_CREEPING = 0.1
_ARC_STEP = 1 / 20
PAINTED = (1 + RIM) / 2
"""Wedges run under the rim and the hub, which hide their rough ends."""

_Placed = tuple[Surface, tuple[int, int]]


class DiskFace(NamedTuple):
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
    sliding: bool = False
    """Whether it is on its way on or off the stage."""
    fringe: None = None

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
        rim = place_rim if self.zoom == 1 else paint_rim
        rim(surface, (self.x, self.y), round(self.radius * self.zoom), self.theme)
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
        count, radius = len(self.disk), self.radius * self.zoom
        steps = math.ceil(1 / count / _ARC_STEP)
        outer = self._ring(count * steps, radius * PAINTED)
        inner = self._ring(count, radius * HUB * 0.9)
        for index, paint in enumerate(self._paints()):
            arc = outer[index * steps : (index + 1) * steps + 1]
            pygame.draw.polygon(surface, paint, [*arc, inner[index + 1], inner[index]])
        # Smooth lines cost a third of the disk, and only a slow one shows the difference.
        is_slow = abs(self.speed) < _CREEPING and not self.sliding
        line = pygame.draw.aaline if is_slow else pygame.draw.line
        width = self.radius // 300 * 2 + 1  # An even width would lie to one side of the join.
        for index in range(count):
            line(surface, self.theme.ink, inner[index], outer[index * steps], width)

    def _ring(self, count: int, reach: float) -> list[tuple[float, float]]:
        """Evenly spaced points, from the start of the first wedge round to it again."""
        angles = [(self.position - mark / count) * math.tau for mark in range(count + 1)]
        # Corners are cut down to whole pixels; the half makes that round instead.
        x, y = self.x + 0.5, self.y + 0.5
        return [(x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle in angles]

    def _write(self, surface: Surface, alpha: int) -> None:
        seen, written = surface.get_clip(), []
        for index, label in enumerate(labels.letters(self.disk, self.radius, self.theme)):
            turns = self.position - (index + 0.5) / len(self.disk)
            written += self._letters(label, turns, seen) if label else []
        for image, _ in written:
            image.set_alpha(alpha)
        surface.fblits(written)

    def _letters(self, label: labels.Label, turns: float, seen: Rect) -> list[_Placed]:
        """A label's images and their corners, unless it is out of sight."""
        zoom = self.zoom
        across, up = zoom * math.sin(turns * math.tau), zoom * math.cos(turns * math.tau)
        middles = [(self.x + across * letter.reach, self.y - up * letter.reach) for letter in label]
        margin = 1.4 * label[0].size * zoom
        if not seen.inflate(margin, margin).clipline(middles[0], middles[-1]):
            return []
        degrees = turns * 360
        if abs(self.speed) > _BLURS_FROM:
            degrees = round(degrees / _BLURRED_STEP) * _BLURRED_STEP
        images = labels.turned(label, degrees)
        if zoom != 1:
            images = [pygame.transform.scale_by(image, zoom) for image in images]
        return [
            (image, (round(x - image.width / 2), round(y - image.height / 2)))
            for image, (x, y) in zip(images, middles, strict=True)
        ]
