"""Types the letters that a keyboard lacks: with a cursor or, in secret, by their numbers."""

from display.tv.keyboard.keys import Key, Press
from display.tv.keyboard.overlay import FIRST_LETTER_NUMBER, Picker
from engine.language.catalogue import Catalogue

_STEPS: dict[Press, int] = {Key.LEFT: -1, Key.RIGHT: 1}


class LetterPicker:
    def __init__(self) -> None:
        self._letters, self._secret = "", False
        self._at: int | None = None
        self._digits = ""

    @property
    def takes_numbers(self) -> bool:
        return self._secret and self._at is not None

    def offer(self, letters: str, secret: bool) -> None:
        """It closes when the letters change, so that a key cannot pick one that has moved."""
        if (letters, secret) != (self._letters, self._secret):
            self._letters, self._secret = letters, secret
            self.close()

    def wants(self, press: Press) -> bool:
        if press is Key.DOWN:
            return bool(self._letters)
        if self.takes_numbers:
            return press is Key.ESCAPE or (isinstance(press, str) and press.isdecimal())
        return self._at is not None and press in (*_STEPS, Key.ENTER, Key.ESCAPE)

    def press(self, press: Press) -> str | None:
        """Gives the letter, if the press picked one."""
        if self._at is None:
            self._at = 0
        elif isinstance(press, str):
            return self._by_number(press)
        elif press is Key.ENTER:
            return self._letters[self._at]
        elif press in _STEPS:
            self._at = (self._at + _STEPS[press]) % len(self._letters)
        else:
            self.close()
        return None

    def close(self) -> None:
        self._at, self._digits = None, ""

    def overlay(self, words: Catalogue) -> Picker | None:
        if self._at is None:
            return None
        say = words.say
        close = (say("keyboard.key.escape"), say("keyboard.do.close"))
        if self._secret:
            numbers = f"{FIRST_LETTER_NUMBER}–{FIRST_LETTER_NUMBER + len(self._letters) - 1}"
            return Picker(self._letters, None, ((numbers, say("keyboard.do.choose")), close))
        choose = (say("keyboard.key.enter"), say("keyboard.do.choose"))
        return Picker(self._letters, self._at, (("← →", say("keyboard.do.move")), choose, close))

    def _by_number(self, digit: str) -> str | None:
        number, self._digits = self._digits + digit, "" if self._digits else digit
        return dict(enumerate(self._letters, FIRST_LETTER_NUMBER)).get(int(number))
