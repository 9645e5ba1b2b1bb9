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
    HOME = auto()
    END = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()


Press = Key | str
"""A key that types nothing, or one character as the system's layout typed it."""

Command = dict[str, object]
Operate = Callable[[Command], str | None]
"""Runs a command. Returns the sentence that refused it, or None."""


class Receipt(str):
    """What a press gives in place of a refusal, when its success would otherwise not show."""


Effect = Callable[[], str | None]
"""What a press does. Returns a refusal or a receipt, if there was one."""
