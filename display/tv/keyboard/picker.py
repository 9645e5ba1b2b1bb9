"""Lets the arrow keys type the letters that a keyboard lacks."""

from display.tv.keyboard.keys import Key, Press
from display.tv.keyboard.overlay import Picker
from engine.language.catalogue import Catalogue

_STEPS: dict[Press, int] = {Key.LEFT: -1, Key.RIGHT: 1}


class LetterPicker:
    def __init__(self) -> None:
        self._letters = ""
        self._at: int | None = None

    def offer(self, letters: str) -> None:
        """It closes when the letters change, so that Enter cannot pick one that has moved."""
        if letters != self._letters:
            self._letters, self._at = letters, None

    def wants(self, press: Press) -> bool:
        if press is Key.DOWN:
            return bool(self._letters)
        return self._at is not None and press in (*_STEPS, Key.ENTER, Key.ESCAPE)

    def press(self, press: Press) -> str | None:
        """Gives the letter, if the press picked one."""
        if self._at is None:
            self._at = 0
        elif press is Key.ENTER:
            return self._letters[self._at]
        elif press in _STEPS:
            self._at = (self._at + _STEPS[press]) % len(self._letters)
        else:
            self.close()
        return None

    def close(self) -> None:
        self._at = None

    def overlay(self, words: Catalogue) -> Picker | None:
        if self._at is None:
            return None
        say = words.say
        legend = (
            ("← →", say("keyboard.do.move")),
            (say("keyboard.key.enter"), say("keyboard.do.choose")),
            (say("keyboard.key.escape"), say("keyboard.do.close")),
        )
        return Picker(self._letters, self._at, legend)
