"""One bounded store for everything that is drawn once and shown many times."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

_P = ParamSpec("_P")
_SCREENFULS = 4
_OVERHEAD_PIXELS = 128


class Store:
    """Keeps the images used most recently, up to a number of pixels."""

    def __init__(self) -> None:
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pixels = 0
        self.limit = _SCREENFULS * 1920 * 1080

    def suit(self, screen: tuple[int, int]) -> None:
        """Images made for a screen of another size are of no more use."""
        if self.limit != _SCREENFULS * screen[0] * screen[1]:
            self.reset(screen)

    def reset(self, screen: tuple[int, int]) -> None:
        self._images.clear()
        self.pixels = 0
        self.limit = _SCREENFULS * screen[0] * screen[1]

    def kept(self, draw: Callable[_P, Surface]) -> Callable[_P, Surface]:
        """Remembers what a function drew. Callers must not change the image."""
        images = self._images

        @wraps(draw)
        def recall(*args: _P.args, **kwargs: _P.kwargs) -> Surface:
            key = (draw, args, *kwargs.items())
            if (image := images.get(key)) is not None:
                images.move_to_end(key)
                return image
            image = images[key] = draw(*args, **kwargs)
            self.pixels += _cost(image)
            while self.pixels > self.limit:
                self.pixels -= _cost(images.popitem(last=False)[1])
            return image

        return recall


def _cost(image: Surface) -> int:
    return image.width * image.height + _OVERHEAD_PIXELS


STORE = Store()
kept = STORE.kept
