import os
from typing import NamedTuple

import pygame
import pytest
from pygame import FRect, Rect

from display.tv.paint.canvas import Canvas
from display.tv.timeline import Timeline
from display.tv.widgets import lettering, portraits
from tests.controller.menu.recipe_round import nicknames  # noqa: F401


class Written(NamedTuple):
    words: str
    box: FRect
    """In stage units."""
    canvas: Canvas
    sprite: object

    @property
    def ink(self) -> Rect:
        return self.sprite.image.get_bounding_rect(64).move(self.sprite.x, self.sprite.y)


@pytest.fixture
def nowhere():
    """SDL reads the real environment, and the TV writes its advice there."""
    before = dict(os.environ)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    yield
    pygame.display.quit()
    os.environ.clear()
    os.environ.update(before)


@pytest.fixture
def afresh(monkeypatch):
    """Every widget is laid out in every frame, so that a test can listen to what it does."""
    monkeypatch.setattr(Timeline, "reuse", lambda _timeline, _key, work: work())


@pytest.fixture
def written(monkeypatch, afresh):
    """The lines of text in the latest frame, apart from those that are moving or fading."""
    lines = []
    begin, text = Canvas.__init__, Canvas.text

    def begin_afresh(canvas, *arguments):
        lines.clear()
        begin(canvas, *arguments)

    def record(canvas, words, box, *rest):
        before = len(canvas.sprites)
        taken = text(canvas, words, box, *rest)
        if words and canvas._zoom == 1 and canvas._opacity == 1:
            lines.append(Written(words, box.move(canvas._shift), canvas, canvas.sprites[before]))
        return taken

    monkeypatch.setattr(Canvas, "__init__", begin_afresh)
    monkeypatch.setattr(Canvas, "text", record)
    return lines


@pytest.fixture
def shown(monkeypatch, afresh):
    """Every line, whole paragraph, headline and score in the latest frame."""
    pieces = []

    def listen(owner, name, note):
        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *a, **k: note(*a[1:2]) or original(*a, **k))

    listen(Canvas, "__init__", lambda _: pieces.clear())
    for owner, name in (
        (Canvas, "text"),
        (Canvas, "paragraph"),
        (lettering, "headline"),
        (lettering, "number"),
    ):
        listen(owner, name, pieces.append)
    return pieces


@pytest.fixture
def faces(monkeypatch, afresh):
    """The number of each face that has been drawn, and the size in pixels that it last had."""
    drawn, image = {}, portraits.image
    monkeypatch.setattr(portraits, "image", lambda *args: drawn.update([args]) or image(*args))
    return drawn
