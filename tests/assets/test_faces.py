from io import BytesIO
from itertools import pairwise

import pygame
import pytest

from assets.faces import FACES, face_colour, face_svg


def drawn(face, size=24):
    return pygame.image.load_sized_svg(BytesIO(face_svg(face)), (size, size))


def test_no_two_faces_look_the_same_even_when_small():
    assert len({pygame.image.tobytes(drawn(face), "RGBA") for face in range(FACES)}) == 1296


def test_the_next_face_has_another_colour_and_another_outline():
    outlines = [pygame.mask.from_surface(drawn(face)) for face in range(13)]
    for one, other in pairwise(outlines):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 40
    assert all(face_colour(face) != face_colour(face + 1) for face in range(FACES - 1))


@pytest.mark.parametrize("face", [-1, FACES])
def test_a_number_that_is_no_face_is_refused(face):
    with pytest.raises(ValueError, match="no face"):
        face_svg(face)
