"""A move's input while a keyboard player fills it in: a solution, a line of text, or a choice."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from controller.menu.moves import choices_of
from controller.menu.offers import whole_number
from controller.menu.solution import phrase_meant
from display.tv.keyboard.keys import Command, Key, Press
from display.tv.keyboard.line import TypedLine
from display.tv.keyboard.overlay import Legend, MenuRow, MenuSheet, Overlay, TextBox
from display.tv.keyboard.players import NUMBERS
from engine.protocol.offer import Choice, Input, InputKind, OpenMove, Value
from engine.protocol.picture import Picture
from engine.protocol.private import You
from engine.words.puzzle import LONGEST_PHRASE

_STEPS: dict[Press, int] = {Key.UP: -1, Key.DOWN: 1}
_PAGE_STEPS: dict[Press, int] = {Key.LEFT: -1, Key.RIGHT: 1}
_LONGEST_NUMBER = 14
_EMPTY = TypedLine()


@dataclass
class Answering(ABC):
    move: OpenMove
    field: Input
    you: You
    secret: bool
    """The room is watching the screen, so nothing on it may depend on the answer."""
    line: TypedLine = _EMPTY

    @property
    def spells(self) -> bool:
        """Whether it is made of letters."""
        return self.field.kind in (InputKind.TEXT, InputKind.SOLUTION)

    @abstractmethod
    def press(self, press: Press, picture: Picture) -> Command | str | None:
        """Gives the command once the answer is complete, or a refusal."""

    @abstractmethod
    def overlay(self, picture: Picture, keys: Legend, warning: str = "") -> Overlay:
        """`keys` are those that leave without answering."""

    def _command(self, value: Value) -> Command:
        return {"type": self.move.type, self.field.name: value}

    def _box(self, picture: Picture, title: str, note: str, keys: Legend) -> Overlay:
        line = self.line.masked() if self.secret else self.line
        keys = ((picture.words.say("keyboard.key.enter"), self.move.label), *keys)
        return Overlay(entry=TextBox(title, line, note, keys, self.you.seat, long=True))


def begin(move: OpenMove, you: You, *, secret: bool = False) -> Answering:
    assert move.input
    if move.input.kind is InputKind.SOLUTION:
        return Solving(move, move.input, you, secret)
    is_typed = move.input.kind in (InputKind.TEXT, InputKind.NUMBER)
    return (TextEntry if is_typed else ChoiceEntry)(move, move.input, you, secret)


@dataclass
class Solving(Answering):
    _first_board: str = ""
    _doubted: str = ""
    _tried: tuple[str, ...] = ()

    def press(self, press: Press, picture: Picture) -> Command | str | None:
        board = picture.view.board
        if press is Key.ENTER:
            return self._finish(picture)
        if isinstance(press, str) and press.isdigit() and press not in board:
            return None  # Another player's buzzer, pressed too late.
        if self.line.selected or not self.line.text:
            self._first_board = board
        typed = press.upper() if isinstance(press, str) else press
        self.line = self.line.edited(typed, LONGEST_PHRASE)
        return None

    def keep_for_another_try(self, picture: Picture) -> None:
        self._tried += (self._phrase(picture) or self.line.text,)
        self.line = replace(self.line, before=self.line.text, after="", selected=True)

    def overlay(self, picture: Picture, keys: Legend, warning: str = "") -> Overlay:
        say, name = picture.words.say, self.you.name
        if self.secret:
            key = "keyboard.guess.how" if self.move.type == "guess" else "keyboard.solve.how"
            note = warning or say(key, count=self.you.tries)
            return self._box(picture, say("keyboard.guess.title", name=name), note, keys)
        note = say("keyboard.solve.retries" if self._tried else "keyboard.solve.how")
        if not self.line.selected and (phrase := self._phrase(picture)):
            key = "keyboard.solve.reading" if self.line.text else "keyboard.solve.locked_in"
            note = say(key, phrase=phrase)
        return self._box(picture, say("keyboard.solve.title", name=name), note, keys)

    def _phrase(self, picture: Picture) -> str | None:
        """With nothing typed it is the solution locked in earlier, if that can still be right."""
        if self.line.text:
            return phrase_meant(self.line.text, picture.view, self._first_board)
        guess = None if self.secret or self._tried else self.you.guess
        return phrase_meant(guess, picture.view) if guess else None

    def _finish(self, picture: Picture) -> Command | str:
        """A slip would cost the turn or a try, so what cannot be right needs a second Enter."""
        typed, phrase, say = self.line.text, self._phrase(picture), picture.words.say
        if not (typed or phrase):
            return say("keyboard.solve.empty")
        if (phrase or typed) in self._tried:
            return say("keyboard.solve.tried")
        if not (phrase or picture.view.retries or typed == self._doubted):
            self._doubted = typed
            return say("keyboard.solve.does_not_fit")
        return self._command(phrase or typed)


class TextEntry(Answering):
    def press(self, press: Press, picture: Picture) -> Command | str | None:
        text, is_number = self.line.text.strip(), self.field.kind is InputKind.NUMBER
        if press is not Key.ENTER:
            longest = _LONGEST_NUMBER if is_number else self.field.most or LONGEST_PHRASE
            before, self.line = self.line, self.line.edited(press, longest)
            is_full = isinstance(press, str) and self.line is before
            return picture.words.say("keyboard.menu.too_long", count=longest) if is_full else None
        if not is_number:
            return self._command(text) if text else None
        number = whole_number(text)
        return self._range(picture) if number is None else self._command(number)

    def overlay(self, picture: Picture, keys: Legend, warning: str = "") -> Overlay:
        limits = self._range(picture) if self.field.kind is InputKind.NUMBER else ""
        hidden = picture.words.say("devices.typed_unseen") if self.secret else ""
        asked = self.you.note or picture.view.instruction
        note = warning or " · ".join(filter(None, (asked, limits, hidden)))
        return self._box(picture, self.you.name, note, keys)

    def _range(self, picture: Picture) -> str:
        least, most = self.field.least or 0, self.field.most or 0
        return picture.words.say("keyboard.menu.number", least=least, most=most)


@dataclass
class ChoiceEntry(Answering):
    """A number chooses without showing which. Only a choice that is no secret has a cursor."""

    _at: int | None = None
    _page: int = 0

    def press(self, press: Press, picture: Picture) -> Command | str | None:
        self._page += _PAGE_STEPS.get(press, 0)
        choices = self._on_the_page(picture)
        if choice := dict(zip(NUMBERS, choices, strict=False)).get(str(press)):
            return self._command(choice.value)
        if press in _STEPS and choices and not self.secret:
            self._at = 0 if self._at is None else (self._at + _STEPS[press]) % len(choices)
        elif press is Key.ENTER and self._at is not None:
            return self._command(choices[self._at].value)
        return None

    def overlay(self, picture: Picture, keys: Legend, warning: str = "") -> Overlay:
        choices = self._on_the_page(picture)
        rows = tuple(MenuRow(c.label, shortcut=n) for n, c in zip(NUMBERS, choices, strict=False))
        if len(choices) < len(self._choices(picture)):
            keys = (("← →", picture.words.say("keyboard.menu.more")), *keys)
        keys = ((f"1–{len(rows)}", self.move.label), *keys)
        note = warning or (picture.words.say("keyboard.choose.secret") if self.secret else "")
        sheet = MenuSheet(self.you.name, picture.view.instruction, rows, self._at, note, keys)
        return Overlay(sheet=sheet)

    def _on_the_page(self, picture: Picture) -> tuple[Choice, ...]:
        choices, size = self._choices(picture), len(NUMBERS)
        first = self._page % max(math.ceil(len(choices) / size), 1) * size
        return choices[first : first + size]

    def _choices(self, picture: Picture) -> tuple[Choice, ...]:
        if self.field.kind is InputKind.SWITCH:
            say = picture.words.say
            return Choice(True, say("keyboard.menu.on")), Choice(False, say("keyboard.menu.off"))
        # They can change while the list is open: a card is turned, or the host strikes one.
        you = next((y for y in picture.keyboard if y.player == self.you.player), self.you)
        return choices_of(self.field, you)
