"""A kiosk's keyboard does nothing until it is given the operator's PIN."""

import hmac
import math

from display.tv.keyboard.keys import Key, Press
from display.tv.keyboard.overlay import Query
from engine.language.catalogue import Catalogue

OPEN_SECONDS = 60.0
"""After the latest key."""
ASKING_SECONDS = 10.0
FREE_TRIES = 3
FIRST_WAIT, LONGEST_WAIT = 5.0, 300.0
"""The longest is as long as a stranger can keep the operator out."""
_FORGIVEN_AFTER = 3600.0
_MOST_DIGITS = 16


class Lock:
    def __init__(self, pin: str | None) -> None:
        """With no PIN it never opens, and never asks."""
        self._pin = pin
        self._typed = ""
        self._wrong = 0
        self._wait = 0.0
        self._open_until = self._asking_until = self._wrong_at = -math.inf

    @property
    def changes(self) -> tuple[float, ...]:
        """The times at which it changes by itself."""
        return self._open_until, self._asking_until

    def is_open(self, now: float) -> bool:
        return now < self._open_until

    def keep_open(self, now: float) -> None:
        self._open_until = now + OPEN_SECONDS

    def shut(self) -> None:
        self._open_until = -math.inf

    def ask(self, now: float) -> None:
        if now >= self._asking_until:
            self._typed = ""
        if self._pin:
            self._asking_until = now + ASKING_SECONDS

    def press(self, press: Press, now: float, words: Catalogue) -> str | None:
        """A key while it is shut. Returns a refusal, if there was one."""
        if self._pin is None or (press is Key.ESCAPE and now < self._asking_until):
            self._asking_until = -math.inf
            return None
        if refusal := self._waiting(now, words):
            return refusal
        self.ask(now)
        if press is Key.ENTER and self._typed:
            return self._try(self._pin, now, words)
        if press is Key.BACKSPACE:
            self._typed = self._typed[:-1]
        elif isinstance(press, str) and press in "0123456789":
            self._typed = (self._typed + press)[:_MOST_DIGITS]
        return None

    def question(self, now: float, words: Catalogue) -> Query | None:
        if now >= self._asking_until:
            return None
        say = words.say
        keys = (
            (say("keyboard.key.enter"), say("keyboard.do.ok")),
            (say("keyboard.key.escape"), say("keyboard.do.cancel")),
        )
        return Query(say("kiosk.pin.ask", typed="•" * len(self._typed) + "_"), keys)

    def _try(self, pin: str, now: float, words: Catalogue) -> str | None:
        typed, self._typed = self._typed, ""
        right = hmac.compare_digest(typed, pin)
        if right or now - self._wrong_at > _FORGIVEN_AFTER:
            self._wrong, self._wait = 0, 0.0
        if right:
            self._asking_until = -math.inf
            self.keep_open(now)
            return None
        self._wrong, self._wrong_at = self._wrong + 1, now
        if self._wrong >= FREE_TRIES:
            self._wait = min(max(2 * self._wait, FIRST_WAIT), LONGEST_WAIT)
            self._asking_until = -math.inf
        return self._waiting(now, words) or words.say("kiosk.pin.wrong")

    def _waiting(self, now: float, words: Catalogue) -> str | None:
        left = self._wrong_at + self._wait - now
        return words.say("kiosk.pin.wait", count=math.ceil(left)) if left > 0 else None
