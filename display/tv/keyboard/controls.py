"""Decides whom a key is for: the menu, a keyboard player, the host's shortcuts, or nobody."""

from dataclasses import replace
from functools import partial

from display.tv.backend import TvBackend
from display.tv.keyboard import players
from display.tv.keyboard.along import Along
from display.tv.keyboard.answers import ChoiceEntry
from display.tv.keyboard.keys import Effect, Key, Press, Receipt
from display.tv.keyboard.lock import Lock
from display.tv.keyboard.menu.browser import Browser
from display.tv.keyboard.overlay import Instructions, Legend, Overlay
from display.tv.keyboard.picker import LetterPicker
from display.tv.keyboard.shortcuts import Shortcuts
from display.tv.keyboard.turn import OwnTurn
from display.tv.switches import Switches
from engine.protocol.picture import Picture
from engine.protocol.private import You
from engine.protocol.view import Phase, View

REFUSAL_SECONDS = 4.0
_RECEIPT_SECONDS = 2.0
_ESCAPE_SECONDS = 0.8
"""Escape is tapped in a hurry to get out of the menu, and two taps too many would quit."""
_LATE_BUZZ_SECONDS = 1.5
_VOLUME_KEYS = ("-", "+", "=")
_NEVER = float("inf")


class Controls:
    def __init__(self, backend: TvBackend, switches: Switches) -> None:
        self._backend = backend
        self._switches = switches
        self._lock = Lock(backend.pin() if backend.picture().view.kiosk else None)
        self._was_locked = True
        self._menu = Browser(backend, switches, self._lock.shut)
        self._turn = OwnTurn(backend.operate, self._menu.ask_to_give_up)
        self._along = Along(backend)
        self._picker = LetterPicker()
        self._shortcuts = Shortcuts(backend, self._menu)
        self._message: str | None = None
        self._message_until = self._escaped_at = self._buzzed_at = -_NEVER

    @property
    def next_change(self) -> float:
        """When the overlay will next change by itself."""
        times = self._message_until, self._along.until, *self._lock.changes
        return min((time for time in times if time > self._backend.now()), default=_NEVER)

    @property
    def is_locked(self) -> bool:
        return self._backend.picture().view.kiosk and not self._lock.is_open(self._backend.now())

    def admits(self) -> bool:
        """Whether something other than a key may act. If not, the PIN is asked for."""
        if locked := self.is_locked:
            self._lock.ask(self._backend.now())
        else:
            self._lock.keep_open(self._backend.now())
        return not locked

    def wants(self, press: Press) -> bool:
        return self._effect(press, self._backend.picture()) is not None

    def wants_number(self, digit: str) -> bool:
        """Whether a key of the top row is its digit just now, whatever it would type."""
        picture = self._backend.picture()
        self._follow(picture)
        if self.is_locked or self._picker.takes_numbers:
            return True
        if self._menu.is_open:
            return self._menu.takes_numbers
        if answer := self._player(picture).answer(picture):
            late = self._backend.now() - self._buzzed_at < _LATE_BUZZ_SECONDS
            return not answer.spells or (late and digit in players.by_number(picture))
        return players.present(picture)

    def press(self, press: Press) -> bool:
        """Returns whether the press meant anything here."""
        effect = self._effect(press, self._backend.picture())
        if not self.is_locked:
            self._lock.keep_open(self._backend.now())
        if effect is None:
            return False
        self._say(effect())
        if press is Key.ESCAPE:
            self._escaped_at = self._backend.now()
        return True

    def overlay(self, picture: Picture) -> Overlay:
        self._follow(picture)
        if self.is_locked:
            overlay = Overlay(question=self._lock.question(self._backend.now(), picture.words))
        elif self._menu.is_open:
            overlay = self._menu.overlay(picture)
        else:
            overlay = replace(
                self._player(picture).overlay(picture) or Overlay(),
                picker=self._picker.overlay(picture.words),
                question=self._shortcuts.question(picture) or self._along.prompt(picture),
                instructions=self._instructions(picture),
            )
        if self._backend.now() >= self._message_until:
            return overlay
        if isinstance(self._message, Receipt):
            return replace(overlay, receipt=self._message)
        return replace(overlay, refusal=self._message)

    def legend(self, picture: Picture) -> Legend:
        """The host's keys, unless the overlay is showing keys of its own."""
        shown = self._menu.is_open or players.present(picture)
        return () if shown or self.is_locked else self._shortcuts.legend(picture)

    def _instructions(self, picture: Picture) -> Instructions | None:
        if not players.present(picture):
            return None
        view, say = picture.view, picture.words.say
        aside: Legend = ((say("keyboard.key.tab"), say("keyboard.do.menu")),)
        if view.paused or view.held:
            return Instructions("", self._shortcuts.legend(picture))
        if self._along.is_open(picture):
            return self._along.instructions(picture)
        if self._turn.is_open(picture):
            own = self._turn.instructions(picture)
            return replace(own, aside=self._along.aside(picture) + aside)
        if buzzers := players.buzzers(picture):
            keys = tuple((key, you.name) for key, you in buzzers.items())
            return Instructions(view.moves[0].label, keys, turn=True, aside=aside)
        return replace(self._along.instructions(picture), aside=aside)

    def _follow(self, picture: Picture) -> None:
        was_locked, self._was_locked = self._was_locked, self.is_locked
        if self._was_locked and not was_locked:
            self._put_away(picture)
        self._turn.follow(picture)
        self._along.follow(picture)
        if self._menu.follow(picture):
            self._say(picture.words.say("keyboard.menu.lapsed"))
        player = self._player(picture)
        letters = "" if self._menu.is_open else player.letters(picture)
        self._picker.offer(letters, secret=player is self._along)

    def _put_away(self, picture: Picture) -> None:
        """Nothing that the operator left on screen is for the next passer-by."""
        self._menu.close()
        if picture.view.inviting:
            self._backend.operate({"type": "cancel_invite"})

    def _say(self, message: str | None) -> None:
        seconds = _RECEIPT_SECONDS if isinstance(message, Receipt) else REFUSAL_SECONDS
        self._message = message
        self._message_until = self._backend.now() + seconds if message else -_NEVER

    def _player(self, picture: Picture) -> OwnTurn | Along:
        """Whoever a letter would be from."""
        playing_along = self._along.is_open(picture) or not self._turn.is_open(picture)
        return self._along if playing_along else self._turn

    def _effect(self, press: Press, picture: Picture) -> Effect | None:
        self._follow(picture)
        if self.is_locked:
            return partial(self._unlock, press, picture)
        if press is Key.TAB:
            return self._menu.close if self._menu.is_open else self._menu.open
        if self._menu.is_open:
            return partial(self._menu.press, press, picture)
        sound, answer = self._switches.sound, self._player(picture).answer(picture)
        has_board = picture.view.phase is not Phase.LOBBY
        if press is Key.UP and sound and has_board and not isinstance(answer, ChoiceEntry):
            return sound.read_board
        if players.present(picture) and (effect := self._play(press, picture)):
            return effect
        if press is Key.ESCAPE:
            return _nothing if self._backend.now() - self._escaped_at < _ESCAPE_SECONDS else None
        return self._shortcuts.effect(press, picture)

    def _unlock(self, press: Press, picture: Picture) -> str | None:
        refusal = self._lock.press(press, self._backend.now(), picture.words)
        if not self.is_locked:
            self._menu.open()
        return refusal

    def _play(self, press: Press, picture: Picture) -> Effect | None:
        player = self._player(picture)
        if self._picker.wants(press):
            return partial(self._use_picker, press, picture)
        if player.answer(picture):
            return partial(self._press_for, player, press, picture)
        if isinstance(press, str) and (you := players.buzzers(picture).get(press)):
            return partial(self._buzz, you, picture.view)
        if press in _VOLUME_KEYS:
            return None
        if self._along.is_open(picture) or self._along.wants(press, picture):
            return partial(self._press_for, self._along, press, picture)
        if self._turn.is_open(picture) and press is not Key.ESCAPE:
            return partial(self._press_for, self._turn, press, picture)
        # An M picked a moment too late must not mute the TV.
        is_letter = isinstance(press, str) and press.isalpha()
        return _nothing if is_letter and not picture.view.paused else None

    def _press_for(self, player: OwnTurn | Along, press: Press, picture: Picture) -> str | None:
        if isinstance(press, str):
            self._picker.close()
        return player.press(press, picture)

    def _use_picker(self, press: Press, picture: Picture) -> str | None:
        self._along.keep_waiting()
        letter = self._picker.press(press)
        return self._player(picture).press(letter, picture) if letter else None

    def _buzz(self, you: You, view: View) -> str | None:
        self._buzzed_at = self._backend.now()
        command = {"type": view.moves[0].type, "player": you.player}
        return self._backend.operate({**command, "prompt": view.prompt})


def _nothing() -> None:
    """For a press that is kept from the window, and does nothing here."""
