import pygame

from assets.theme import STANDARD
from display.tv.widgets.logo import emblem


def test_the_emblem_is_clear_outside_its_rim():
    painted = pygame.mask.from_surface(emblem(200, STANDARD), 0)
    pixels = [(x, y) for x in range(200) for y in range(200) if painted.get_at((x, y))]
    assert 98 < max(map(pygame.Vector2(100, 100).distance_to, pixels)) < 102
