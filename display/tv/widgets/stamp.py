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
        canvas.place(_stamp(words, fill, ink, canvas.px(width)), centre)


@kept
def _stamp(words: str, fill: Colour, ink: Colour, width: int) -> Surface:
    height = round(width * 0.23)
    plate = shapes.panel((width, height), (fill,), height // 6, ink, height // 16)
    letters = text.line(words, Style(height * 0.76, ink, "Black"), width * 9 // 10, 1)
    image = shapes.clear((width + 4, height + 4), ink)
    for layer in (plate, letters):
        image.blit(layer, layer.get_rect(center=image.get_rect().center))
    return pygame.transform.rotozoom(image, 7, 1)
