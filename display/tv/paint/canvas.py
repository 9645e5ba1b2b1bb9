"""A frame under construction: images placed in stage units, whatever the screen.

The stage is at least 1920 by 1080 units, and wider or taller on a screen of another shape.

    canvas = Canvas(surface.size)
    box = canvas.safe.inflate(-600, -700)
    canvas.panel(box, canvas.theme.panel, edge=canvas.theme.gold)
    canvas.text("Paused", box, Style(64))
    canvas.paint(surface)
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from pygame import FRect, Surface, transform

from assets.theme import STANDARD, Colour, Theme, mix
from display.tv.paint import icons, shapes, text
from display.tv.paint.drawables import Bar, Drawable, Sprite, Stretched
from display.tv.paint.store import kept
from display.tv.paint.text import Style

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
SMALLEST_TEXT = 30
_LARGEST_SAFE = (2100, 1300)
_ALIGNED = {"left": 0.0, "centre": 0.5, "right": 1.0}
_WASH_STRIPS = 12
_LARGEST_SMOOTH_ZOOM = 0.06
"""As a share of the screen. Anything larger is zoomed coarsely, which its movement hides."""
_glow = kept(shapes.glow)


class Canvas:
    def __init__(
        self,
        size: tuple[int, int],
        give_way: Callable[[], None] = lambda: None,
        theme: Theme = STANDARD,
    ) -> None:
        self.size = size
        self.theme = theme
        self._give_way = give_way
        self.scale = min(size[0] / 1920, size[1] / 1080)
        self.bounds = FRect(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.safe = self.bounds.scale_by(0.9)
        """What a TV that crops its edges still shows."""
        self.safe.size = min(self.safe.w, _LARGEST_SAFE[0]), min(self.safe.h, _LARGEST_SAFE[1])
        self.safe.center = self.bounds.center
        self.sprites: list[Drawable] = []
        self._shift = (0.0, 0.0)
        self._zoom = 1.0
        self._opacity = 1.0
        self._zoomed: dict[tuple[Surface, tuple[int, int]], Surface] = {}

    @property
    def grouping(self) -> tuple[Point, float, float]:
        """What the open groups do to whatever is placed now."""
        return self._shift, self._zoom, self._opacity

    def px(self, units: float) -> int:
        return round(units * self.scale)

    @contextmanager
    def group(
        self,
        dx: float = 0,
        dy: float = 0,
        opacity: float = 1,
        zoom: float = 1,
        about: Point = (0, 0),
    ) -> Iterator[None]:
        """Moves, fades and zooms everything placed within. A zoom is for passing moments only."""
        before = self.grouping
        self._shift = (
            self._shift[0] + (dx + about[0] * (1 - zoom)) * self._zoom,
            self._shift[1] + (dy + about[1] * (1 - zoom)) * self._zoom,
        )
        self._zoom *= zoom
        self._opacity *= min(max(opacity, 0), 1)
        yield
        self._shift, self._zoom, self._opacity = before

    @contextmanager
    def tilted(self, height: float, about: float) -> Iterator[None]:
        """Squashes the images placed within to a share of their height, as when a card turns."""
        start = len(self.sprites)
        yield
        if height < 1:
            axis, flat = self.px(about + self._shift[1]), self.sprites[start:]
            self.sprites[start:] = [
                Stretched(each.image, (each.x, top, each.image.width, rows), each.alpha)
                for each in flat
                if isinstance(each, Sprite) and (rows := int(each.image.height * height))
                for top in [round(axis + (each.y - axis) * height)]
            ]

    def place(
        self, image: Surface, centre: Point, opacity: float = 1, fringe: int | None = None
    ) -> None:
        """An image that is solid but for a `fringe` of pixels spares painting what it hides."""
        self._give_way()
        alpha, zoom = round(255 * self._opacity * opacity), self._zoom
        if alpha <= 0 or zoom <= 0:
            return
        (dx, dy), whole = self._shift, image.size
        width, height = size = whole if zoom == 1 else (int(whole[0] * zoom), int(whole[1] * zoom))
        x = round((centre[0] * zoom + dx) * self.scale - width / 2)
        y = round((centre[1] * zoom + dy) * self.scale - height / 2)
        if size == whole:
            self.sprites.append(Sprite(image, x, y, alpha, fringe if alpha == 255 else None))
        elif math.prod(whole) > _LARGEST_SMOOTH_ZOOM * math.prod(self.size):
            self.sprites.append(Stretched(image, (x, y, width, height), alpha))
        else:
            self.sprites.append(Sprite(self._smoothed(image, size), x, y, alpha))

    def _smoothed(self, image: Surface, size: tuple[int, int]) -> Surface:
        """Many tiles and pegs share one image."""
        if (image, size) not in self._zoomed:
            self._zoomed[image, size] = transform.smoothscale(image, size)
        return self._zoomed[image, size]

    def panel(
        self,
        box: FRect,
        *fill: Colour,
        radius: float = 22,
        edge: Colour | None = None,
        edge_width: float = 3,
        opacity: float = 1,
    ) -> None:
        """A rounded rectangle. Several fill colours run from top to bottom."""
        if self.theme.large_print:  # A flat colour has more contrast.
            fill = (fill[len(fill) // 2],)
        size = self.px(box.w), self.px(box.h)
        image = shapes.panel(size, fill, self.px(radius), edge, max(self.px(edge_width), 1))
        self.place(image, box.center, opacity, fringe=self.px(radius / 3) + 1)

    def bar(self, box: FRect, colour: Colour, radius: float = 8) -> None:
        """A plain rectangle that may change size on every frame. It cannot be zoomed."""
        x, y, width, height = map(self.px, box.move(self._shift))
        if width > 0 and height > 0 and self._opacity > 0:
            faded = mix(self.theme.panel, colour, self._opacity)
            self.sprites.append(Bar((x, y, width, height), faded, self.px(radius)))

    def glow(self, box: FRect, colour: Colour, reach: float = 40, radius: float = 22) -> None:
        if self.theme.large_print:
            return
        size = self.px(box.w), self.px(box.h)
        self.place(_glow(size, colour, self.px(radius), self.px(reach)), box.center)

    def wash(self, colour: Colour, opacity: float) -> None:
        """Tints everything placed so far."""
        if opacity > 0:
            # One strip, placed many times, spares keeping an image as large as the screen.
            strip = shapes.sheet((self.size[0], self.size[1] // _WASH_STRIPS + 1), colour)
            alpha = round(255 * self._opacity * opacity)
            tops = range(0, self.size[1], strip.height)
            self.sprites += [Sprite(strip, 0, top, alpha) for top in tops]

    def icon(
        self, name: str, centre: Point, size: float, colour: Colour, outline: Colour | None = None
    ) -> None:
        self.place(icons.icon(name, self.px(size), colour, outline), centre)

    def text(self, words: str, box: FRect, style: Style, align: Align = "centre") -> FRect:
        """One line, made to fit the box. Returns the part of the box that it took."""
        style = self._themed(style)
        size = self.px(min(style.size, box.h / text.LINE_HEIGHT))
        sized = Style(size, *style[1:])
        image = text.line(words, sized, int(box.w * self.scale), self.px(SMALLEST_TEXT))
        taken = self.align(image.width, box, align)
        self.place(image, taken.center)
        return taken

    def align(self, pixels: int, box: FRect, align: Align) -> FRect:
        """The part of a box that something so many pixels wide would take."""
        width = pixels / self.scale
        return FRect(box.x + (box.w - width) * _ALIGNED[align], box.y, width, box.h)

    def paragraph(self, words: str, box: FRect, style: Style, align: Align = "centre") -> None:
        """Lines in the middle of the box's height, as near the style's size as will fit."""
        style = self._themed(style)
        size, lines = self._fit(words, box, style)
        pitch = min((size + 0.4) / self.scale * text.LINE_HEIGHT, box.h / max(len(lines), 1))
        top = box.centery - pitch * len(lines) / 2
        for row, line in enumerate(lines):
            self.text(line, FRect(box.x, top + row * pitch, box.w, pitch), style, align)

    def paragraph_size(self, words: str, box: FRect, style: Style) -> float:
        """The size at which `paragraph` would set these words."""
        return self._fit(words, box, self._themed(style))[0] / self.scale

    def _fit(self, words: str, box: FRect, style: Style) -> tuple[int, tuple[str, ...]]:
        largest = self.px(min(style.size, box.h / text.LINE_HEIGHT))
        least = min(self.px(SMALLEST_TEXT), largest)
        step = max(self.px(4), 1)
        sizes = range(least + (largest - least) // step * step, least - 1, -step)
        return text.fit(words, sizes, style.weight, int(box.w * self.scale), self.px(box.h))

    def width(self, words: str, style: Style, height: float = math.inf) -> float:
        """What a line would take, in a box of that height."""
        style = self._themed(style)
        size = self.px(min(style.size, height / text.LINE_HEIGHT))
        return text.measure(words, size, style.weight) / self.scale + 2

    def _themed(self, style: Style) -> Style:
        theme = self.theme
        weight = "Bold" if theme.large_print and style.weight == "Medium" else style.weight
        size = max(style.size, theme.least_text)
        return Style(size, style.colour or theme.cream, weight, style.amounts, style.initials)

    def paint(self, surface: Surface) -> None:
        for sprite in self.sprites:
            sprite.paint(surface)
