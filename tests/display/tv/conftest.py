from typing import NamedTuple

import pytest
from pygame import FRect, Rect

from display.tv.paint.canvas import Canvas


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
def written(monkeypatch):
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
