"""A line being typed."""

from dataclasses import dataclass
from typing import Self

from display.tv.keyboard.keys import Key, Press

_MOST_DOTS = 3


@dataclass(frozen=True)
class TypedLine:
    before: str = ""
    after: str = ""
    """The text on each side of the cursor."""
    selected: bool = False
    """As in any text field: a character replaces it all, erasing clears it, an arrow keeps it."""

    @property
    def text(self) -> str:
        return self.before + self.after

    def masked(self) -> Self:
        """The dots go round, since a length would tell the room whose line is whose."""
        return type(self)("•" * ((len(self.text) - 1) % _MOST_DOTS + 1) if self.text else "")

    def edited(self, press: Press, longest: int) -> Self:
        text, at = self.text, len(self.before)
        if isinstance(press, str):
            before, after = ("", "") if self.selected else (self.before, self.after)
            fits = len(before + press + after) <= longest
            return type(self)((before + press).lstrip(), after) if fits else self
        if self.selected and press in (Key.BACKSPACE, Key.DELETE):
            return type(self)()
        if press is Key.BACKSPACE:
            return type(self)(self.before[:-1], self.after)
        if press is Key.DELETE:
            return type(self)(self.before, self.after[1:])
        places = {Key.LEFT: max(at - 1, 0), Key.RIGHT: at + 1, Key.HOME: 0, Key.END: len(text)}
        at = places.get(press, at)
        return type(self)(text[:at], text[at:])
