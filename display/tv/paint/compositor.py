"""Paints frames, touching only the parts of the screen that differ from the frame before."""

from collections.abc import Callable, Iterable, Sequence

from pygame import Rect, Surface

from assets.theme import Theme
from display.tv.paint.backdrop import backdrop
from display.tv.paint.canvas import Drawable


class Compositor:
    def __init__(self, size: tuple[int, int], theme: Theme, give_way: Callable[[], None]) -> None:
        self._give_way = give_way
        self._backdrop = backdrop(size, theme)
        self._shown: Sequence[Drawable] | None = None

    def invalidate(self) -> None:
        """Something else has drawn on the surface, so the next frame must be whole."""
        self._shown = None

    def paint(self, surface: Surface, sprites: Sequence[Drawable]) -> bool:
        """Returns whether anything changed."""
        patches = self._damage(sprites)
        self._shown = sprites
        rects = [sprite.rect for sprite in sprites] if patches else []
        for patch in patches:
            surface.set_clip(patch)
            surface.blit(self._backdrop, patch, patch)
            for index in patch.collidelistall(rects):
                self._give_way()
                sprites[index].paint(surface)
        surface.set_clip(None)
        return bool(patches)

    def _damage(self, sprites: Sequence[Drawable]) -> list[Rect]:
        screen = self._backdrop.get_rect()
        if self._shown is None:
            return [screen]
        changed = set(sprites).symmetric_difference(self._shown)
        return _merged(sprite.rect.clip(screen) for sprite in changed)


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover these and do not overlap."""
    patches: list[Rect] = []
    for rect in filter(None, rects):
        while (touching := rect.collidelist(patches)) >= 0:
            rect.union_ip(patches.pop(touching))
        patches.append(rect)
    return patches
