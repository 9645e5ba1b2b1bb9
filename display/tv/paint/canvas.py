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
from typing import Literal, NamedTuple, Protocol

from pygame import FRect, Rect, Surface, draw, transform

from assets.theme import STANDARD, Colour, Theme, mix
from display.tv.paint import icons, shapes, text
from display.tv.paint.text import Style

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
SMALLEST_TEXT = 30
_LARGEST_SAFE = (2100, 1300)
_ALIGNED = {"left": 0.0, "centre": 0.5, "right": 1.0}
_LARGEST_SMOOTH_ZOOM = 0.06
"""As a share of the screen. Anything larger is zoomed coarsely, which its movement hides."""


class Drawable(Protocol):
    """Equal drawables paint the same pixels, which is how the compositor knows what changed."""

    @property
    def rect(self) -> Rect: ...

    def paint(self, surface: Surface) -> None: ...


class Sprite(NamedTuple):
    image: Surface
    x: int
    y: int
    alpha: int = 255

    @property
    def rect(self) -> Rect:
        return self.image.get_rect().move(self.x, self.y)

    def paint(self, surface: Surface) -> None:
        if self.alpha == 255:
            surface.blit(self.image, (self.x, self.y))
            return
        opaque = self.image.get_alpha() is None
        self.image.set_alpha(self.alpha)
        surface.blit(self.image, (self.x, self.y))
        # Left at 255, an opaque image would be a hundred times slower to paint.
        self.image.set_alpha(None if opaque else 255)


class Bar(NamedTuple):
    """Painted directly, since an image for each length of a growing bar would fill the store."""

    box: tuple[int, int, int, int]
    colour: Colour
    radius: int

    @property
    def rect(self) -> Rect:
        return Rect(self.box)

    def paint(self, surface: Surface) -> None:
        draw.rect(surface, self.colour, self.box, border_radius=self.radius)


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
        before = self._shift, self._zoom, self._opacity
        self._shift = (
            self._shift[0] + (dx + about[0] * (1 - zoom)) * self._zoom,
            self._shift[1] + (dy + about[1] * (1 - zoom)) * self._zoom,
        )
        self._zoom *= zoom
        self._opacity *= min(max(opacity, 0), 1)
        yield
        self._shift, self._zoom, self._opacity = before

    def place(self, image: Surface, centre: Point, opacity: float = 1) -> None:
        self._give_way()
        alpha = round(255 * self._opacity * opacity)
        if alpha <= 0 or self._zoom <= 0:
            return
        if self._zoom != 1:
            large = image.width * image.height > _LARGEST_SMOOTH_ZOOM * self.size[0] * self.size[1]
            image = (transform.scale_by if large else transform.smoothscale_by)(image, self._zoom)
        (dx, dy), (width, height) = self._shift, image.size
        x = round((centre[0] * self._zoom + dx) * self.scale - width / 2)
        y = round((centre[1] * self._zoom + dy) * self.scale - height / 2)
        self.sprites.append(Sprite(image, x, y, alpha))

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
        size = self.px(box.w), self.px(box.h)
        image = shapes.panel(size, fill, self.px(radius), edge, max(self.px(edge_width), 1))
        self.place(image, box.center, opacity)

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
        self.place(shapes.glow(size, colour, self.px(radius), self.px(reach)), box.center)

    def wash(self, colour: Colour, opacity: float) -> None:
        """Tints everything placed so far."""
        if opacity > 0:
            self.place(shapes.sheet(self.size, colour), self.bounds.center, opacity)

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        self.place(icons.icon(name, self.px(size), colour), centre)

    def text(self, words: str, box: FRect, style: Style, align: Align = "centre") -> FRect:
        """One line, made to fit the box. Returns the part of the box that it took."""
        style = self._themed(style)
        size = self.px(min(style.size, box.h / text.LINE_HEIGHT))
        sized = Style(size, style.colour, style.weight, style.amounts)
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
        largest = self.px(min(style.size, box.h / text.LINE_HEIGHT))
        least = min(self.px(SMALLEST_TEXT), largest)
        step = max(self.px(4), 1)
        sizes = range(least + (largest - least) // step * step, least - 1, -step)
        size, lines = text.fit(words, sizes, style.weight, int(box.w * self.scale), self.px(box.h))
        pitch = min((size + 0.4) / self.scale * text.LINE_HEIGHT, box.h / max(len(lines), 1))
        top = box.centery - pitch * len(lines) / 2
        for row, line in enumerate(lines):
            self.text(line, FRect(box.x, top + row * pitch, box.w, pitch), style, align)

    def width(self, words: str, style: Style, height: float = math.inf) -> float:
        """What a line would take, in a box of that height."""
        style = self._themed(style)
        size = self.px(min(style.size, height / text.LINE_HEIGHT))
        return text.measure(words, size, style.weight) / self.scale + 2

    def _themed(self, style: Style) -> Style:
        theme = self.theme
        weight = "Bold" if theme.large_print and style.weight == "Medium" else style.weight
        size = max(style.size, theme.least_text)
        return Style(size, style.colour or theme.cream, weight, style.amounts)

    def paint(self, surface: Surface) -> None:
        for sprite in self.sprites:
            sprite.paint(surface)
