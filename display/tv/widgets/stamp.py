"""The name of a wedge that does more than pay, stamped on the disk when it lands."""

import pygame
from pygame import Surface

from assets.theme import Colour
from display.tv.frame import Frame
from display.tv.paint import easing, shapes, text
from display.tv.paint.canvas import Point
from display.tv.paint.store import kept
from display.tv.paint.text import Style
from display.tv.widgets import disk
from engine.game.events import Kind


def draw(frame: Frame, centre: Point, width: float) -> None:
    beat, canvas, theme = disk.landing(frame), frame.canvas, frame.theme
    if beat is None or beat.event.wedge is None or beat.event.kind == Kind.LANDED:
        return
    wedge = frame.picture.disk[beat.event.wedge]
    words, (fill, ink) = wedge.label, map(theme.named, wedge.colours or ("gold", "ink"))
    if beat.event.kind == Kind.RESPIN:
        words, fill, ink = frame.say("tv.spin_again"), theme.teal, theme.cream
    landed = easing.out(frame.motion(beat, 0, 0.12))
    with canvas.group(zoom=easing.between(1.35, 1, landed), about=centre):
        canvas.place(image(words, fill, ink, canvas.px(width * 0.23), canvas.px(width)), centre)


@kept
def image(words: str, fill: Colour, ink: Colour, height: int, widest: int) -> Surface:
    """Askew, with a double border, and as wide as its words need."""
    letters = text.line(
        words, Style(height * 0.7, ink, "Black"), max(widest - height * 2 // 3, 1), 1
    )
    width, inset = letters.width + height * 2 // 3, height // 14
    plate = shapes.panel((width, height), (fill,), height // 5)
    inside = width - 2 * inset, height - 2 * inset
    border = shapes.panel(inside, (fill,), height // 7, ink, max(height // 22, 1))
    sheet = shapes.clear((width + 4, height + 4), fill)
    for layer in (plate, border, letters):
        sheet.blit(layer, layer.get_rect(center=sheet.get_rect().center))
    return pygame.transform.rotozoom(sheet, 7, 1)
