"""Joins the controls to pygame's events and surfaces."""

import pygame
from pygame import Event, Surface

from display.tv.backend import TvBackend
from display.tv.keyboard.controls import Controls
from display.tv.keyboard.drawing import draw_overlay
from display.tv.keyboard.keys import Key
from display.tv.keyboard.overlay import Overlay
from display.tv.paint.canvas import Canvas
from engine.protocol.picture import Picture

_KEYS = {
    pygame.K_TAB: Key.TAB,
    pygame.K_RETURN: Key.ENTER,
    pygame.K_KP_ENTER: Key.ENTER,
    pygame.K_ESCAPE: Key.ESCAPE,
    pygame.K_BACKSPACE: Key.BACKSPACE,
    pygame.K_DELETE: Key.DELETE,
    pygame.K_UP: Key.UP,
    pygame.K_DOWN: Key.DOWN,
    pygame.K_LEFT: Key.LEFT,
    pygame.K_RIGHT: Key.RIGHT,
    pygame.K_PAGEUP: Key.PAGE_UP,
    pygame.K_PAGEDOWN: Key.PAGE_DOWN,
}
_SYSTEM_SHORTCUT = pygame.KMOD_LALT | pygame.KMOD_GUI


class Keyboard:
    def __init__(self, backend: TvBackend) -> None:
        self._backend = backend
        self._controls = Controls(backend)

    def handle(self, event: Event) -> bool:
        """Takes a KEYDOWN or TEXTINPUT event. Returns whether it was used."""
        if event.type == pygame.TEXTINPUT:
            used = [self._controls.press(typed) for typed in event.text if typed.isprintable()]
            return any(used)
        if event.type != pygame.KEYDOWN:
            return False
        if key := _KEYS.get(event.key):
            return not event.mod & _SYSTEM_SHORTCUT and self._controls.press(key)
        # A character acts as text, which alone knows layouts and dead keys. Its key comes first,
        # and must be kept from the window's shortcuts.
        typed = event.unicode or (chr(event.key) if event.key < 128 else "")
        return bool(typed) and typed.isprintable() and self._controls.wants(typed)

    @property
    def visible(self) -> bool:
        return self._controls.overlay(self._backend.picture()) != Overlay()

    def hint(self, picture: Picture) -> str:
        return " · ".join(" ".join(pair) for pair in self._controls.legend(picture))

    def draw(self, surface: Surface, picture: Picture) -> None:
        canvas = Canvas(surface.size)
        draw_overlay(canvas, self._controls.overlay(picture))
        canvas.paint(surface)
