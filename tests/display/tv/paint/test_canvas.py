import pygame
import pytest
from pygame import Surface

from display.tv.paint import shapes
from display.tv.paint.canvas import Sprite


@pytest.mark.parametrize(
    "image",
    [
        lambda: shapes.sheet((40, 40), (9, 9, 200)),
        lambda: shapes.panel((40, 40), ((9, 9, 200),), 8),
    ],
    ids=["opaque", "translucent"],
)
def test_a_fade_leaves_an_image_as_quick_to_paint_as_it_was(image):
    image = image()

    def way_of_painting():
        return image.get_alpha(), image.get_flags() & pygame.SRCALPHA

    before = way_of_painting()
    Sprite(image, 0, 0, 100).paint(Surface((40, 40), depth=32))
    assert way_of_painting() == before
