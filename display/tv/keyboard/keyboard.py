"""Joins the controls to pygame's events and the TV's canvas."""

import pygame
from pygame import Event

from display.tv.backend import TvBackend
from display.tv.keyboard import players
from display.tv.keyboard.controls import Controls
from display.tv.keyboard.drawing import draw_overlay, instructions
from display.tv.keyboard.keys import Key
from display.tv.paint.canvas import Canvas
from display.tv.switches import Switches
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
    pygame.K_HOME: Key.HOME,
    pygame.K_END: Key.END,
    pygame.K_PAGEUP: Key.PAGE_UP,
    pygame.K_PAGEDOWN: Key.PAGE_DOWN,
}
_TOP_ROW = dict(enumerate("1234567890", pygame.KSCAN_1))
"""By position, because a French keyboard types & é " ' there."""
_SYSTEM_SHORTCUT = pygame.KMOD_LALT | pygame.KMOD_GUI


class Keyboard:
    def __init__(self, backend: TvBackend, switches: Switches) -> None:
        self._controls = Controls(backend, switches)
        self._was_number = False

    def handle(self, event: Event) -> bool:
        """Takes a KEYDOWN or TEXTINPUT event. Returns whether it was used."""
        return self._route(event) or not self.admits()

    def admits(self) -> bool:
        """Whether the window may act on an event. If not, the PIN is asked for."""
        return self._controls.admits()

    @property
    def is_locked(self) -> bool:
        return self._controls.is_locked

    def _route(self, event: Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            was_number, self._was_number = self._was_number, False
            return was_number or self._type(event.text)
        if event.type != pygame.KEYDOWN:
            return False
        digit = _TOP_ROW.get(getattr(event, "scancode", 0), "")
        self._was_number = bool(digit) and self._controls.wants_number(digit)
        if self._was_number:
            self._controls.press(digit)
            return True
        if key := _KEYS.get(event.key):
            return not event.mod & _SYSTEM_SHORTCUT and self._controls.press(key)
        # A character acts as text, which alone knows layouts and dead keys. Its key comes first,
        # and must be kept from the window's shortcuts.
        typed = event.unicode or (chr(event.key) if event.key < 128 else "")
        return bool(typed) and typed.isprintable() and self._controls.wants(typed)

    @property
    def next_change(self) -> float:
        return self._controls.next_change

    def hint(self, picture: Picture) -> str:
        say, keys = picture.words.say, self._controls.legend(picture)
        return " · ".join(say("keyboard.hint", key=key, meaning=meaning) for key, meaning in keys)

    def reserved(self, picture: Picture) -> float:
        """The height that scenes leave free. It lasts the whole game, so that nothing jumps."""
        return instructions.HEIGHT if players.present(picture) else 0

    def place(self, canvas: Canvas, picture: Picture) -> None:
        draw_overlay(canvas, self._controls.overlay(picture))

    def _type(self, text: str) -> bool:
        used = [self._controls.press(typed) for typed in text if typed.isprintable()]
        return any(used)
