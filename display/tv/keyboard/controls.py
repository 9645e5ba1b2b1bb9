"""Decides whom a key is for: the menu, a keyboard seat, the host's shortcuts, or nobody."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from display.tv.backend import TvBackend
from display.tv.keyboard.keys import Key, Press
from display.tv.keyboard.menu.browser import Browser
from display.tv.keyboard.menu.people import ask_name
from display.tv.keyboard.overlay import Legend, Overlay, Question
from display.tv.keyboard.seat import BUZZ_KEYS, Seat, buzzers, holds_letters, seat_up
from engine.protocol.picture import Picture

REFUSAL_SECONDS = 4.0
_ESCAPE_SECONDS = 0.8
"""Escape is tapped in a hurry to get out of the menu, and two taps too many would quit."""
_VOLUME_KEYS = ("-", "+", "=")

Effect = Callable[[], str | None]
"""What a press does. Returns a refusal, if there was one."""


class Controls:
    def __init__(self, backend: TvBackend) -> None:
        self._backend = backend
        self._menu = Browser(backend.operate)
        self._seat = Seat(backend.operate)
        self._refusal: str | None = None
        self._pressed_at = self._escaped_at = float("-inf")

    def wants(self, press: Press) -> bool:
        return self._effect(press, self._backend.picture()) is not None

    def press(self, press: Press) -> bool:
        """Returns whether the press meant anything here."""
        effect = self._effect(press, self._backend.picture())
        if effect is None:
            return False
        self._refusal, self._pressed_at = effect(), self._backend.now()
        if press is Key.ESCAPE:
            self._escaped_at = self._pressed_at
        return True

    def overlay(self, picture: Picture) -> Overlay:
        self._seat.follow(picture.view)
        if self._menu.is_open:
            overlay = self._menu.overlay(picture)
        else:
            overlay = replace(self._seat.overlay(picture.view), question=_question(picture))
        fresh = self._backend.now() - self._pressed_at < REFUSAL_SECONDS
        return replace(overlay, refusal=self._refusal if fresh else None)

    def legend(self, picture: Picture) -> Legend:
        """The keys that matter most just now, unless the overlay is already showing them."""
        view = picture.view
        overlay = self.overlay(picture)
        if overlay.sheet or overlay.entry or overlay.picker:
            return ()
        keys: Legend = ()
        if view.phase == "lobby" or view.demo:
            keys = (("No phone?", "Space adds a player"),) if ask_name(view) else ()
            keys += (("Enter", "start"),) if view.players and not view.demo else ()
        elif view.phase == "over":
            keys = (("Enter", "rematch"),)
        elif view.paused:
            keys = (("P", "resume"),)
        elif seat_up(view) is not None:
            keys = self._seat.legend(view)
        elif seats := buzzers(view):
            return (("Buzz:", ", ".join(seats)),)
        return *keys, ("Tab", "menu")

    def _effect(self, press: Press, picture: Picture) -> Effect | None:
        view = picture.view
        self._seat.follow(view)
        if press is Key.TAB:
            return self._menu.close if self._menu.is_open else self._menu.open
        if self._menu.is_open:
            return partial(self._menu.press, press, self._backend.picture)
        if press in BUZZ_KEYS[: len(view.players)] and "buzz" in view.actions:
            return self._send("buzz", seat=BUZZ_KEYS.index(press))
        if seat_up(view) is not None and self._is_for_seat(press, picture):
            return partial(self._seat.press, press, view)
        if press is Key.ESCAPE:
            return _nothing if self._backend.now() - self._escaped_at < _ESCAPE_SECONDS else None
        if isinstance(press, str) and press.isalpha() and holds_letters(view):
            return _nothing
        return self._shortcut(press.lower() if isinstance(press, str) else press, picture)

    def _is_for_seat(self, press: Press, picture: Picture) -> bool:
        if press is Key.ESCAPE:
            return self._seat.can_cancel(picture.view)
        return press not in _VOLUME_KEYS or self._seat.is_typing(picture.view)

    def _shortcut(self, press: Press, picture: Picture) -> Effect | None:
        view, send = picture.view, self._send
        if picture.menu.claims and press in ("y", "n"):
            answer = "approve" if press == "y" else "deny"
            return send(answer, player=picture.menu.claims[0].player)
        if view.phase == "playing" and not view.demo:
            if view.paused and press in ("p", " ", Key.ENTER):
                return send("resume")
            return send("pause") if press == "p" else None
        if press is Key.ENTER and view.players and not view.demo:
            return send("start")
        if press in (" ", Key.ENTER) and (view.phase == "lobby" or view.demo):
            ask = ask_name(view)
            return partial(self._menu.ask, ask) if ask else lambda: "Every seat is taken."
        return None

    def _send(self, kind: str, **fields: object) -> Effect:
        return partial(self._backend.operate, {"type": kind, **fields})


def _question(picture: Picture) -> Question | None:
    if not picture.menu.claims:
        return None
    # Y and N are letters too, and a contestant's move must never answer for the host.
    held = holds_letters(picture.view)
    legend = (("Tab", "answer"),) if held else (("Y", "yes"), ("N", "no"))
    return Question(f"Let a new phone play as {picture.menu.claims[0].name}?", legend)


def _nothing() -> None:
    """For a press that is kept from the window, and does nothing here."""
