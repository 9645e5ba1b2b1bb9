"""What is pressed, and what that sends to the room."""

from collections.abc import Callable
from enum import Enum, auto


class Key(Enum):
    TAB = auto()
    ENTER = auto()
    ESCAPE = auto()
    BACKSPACE = auto()
    DELETE = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()


Press = Key | str
"""A key that types nothing, or one character as the system's layout typed it."""

Command = dict[str, object]
Operate = Callable[[Command], str | None]
"""Runs a command. Returns the sentence that refused it, or None."""


def edited(text: str, press: Press, longest: int) -> str:
    if press is Key.BACKSPACE:
        return text[:-1]
    if press is Key.DELETE:
        return ""
    if isinstance(press, str) and len(text) < longest:
        return (text + press).lstrip()
    return text
