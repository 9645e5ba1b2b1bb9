"""The TV's keyboard: the host's menu, and the moves of players who have no phone.

`controls` decides what a key means and describes an `Overlay`; `drawing` puts that on the screen.
"""

from display.tv.keyboard.keyboard import Keyboard

__all__ = ["Keyboard"]
