"""What the keys mean to the keyboard player who is up."""

from collections.abc import Callable

from controller.menu.moves import key_for, letter_command, letters_of, sole_move, takes
from display.tv.keyboard import answers, players
from display.tv.keyboard.answers import Answering, Solving
from display.tv.keyboard.keys import Command, Key, Operate, Press
from display.tv.keyboard.line import TypedLine
from display.tv.keyboard.overlay import Instructions, Legend, Overlay
from display.tv.keyboard.players import PASS_KEY
from engine.game.events import Kind
from engine.protocol.offer import Input, InputKind, OpenMove
from engine.protocol.picture import Picture
from engine.protocol.view import View


class OwnTurn:
    """Keeps a half-typed answer until its decision is over."""

    def __init__(self, operate: Operate, ask_to_give_up: Callable[[], None]) -> None:
        self._operate = operate
        self._ask_to_give_up = ask_to_give_up
        self._decision: object = None
        self._answer: Answering | None = None
        self._is_early = False
        """The TV is showing a buzz or a free try's verdict, and a solution will be asked next."""

    def follow(self, picture: Picture) -> None:
        view, you = picture.view, players.holding_turn(picture)
        decision = view.puzzle, view.turn, view.step, view.called
        if view.paused or (self._is_early and you and _leads_to_solving(view)):
            return
        move = sole_move(view.moves)
        carries_on = self._is_early and takes(move) is InputKind.SOLUTION
        if not you or (decision != self._decision and not carries_on):
            self._answer = None
        self._decision, self._is_early = decision, False
        if you and view.event and view.event.kind == Kind.BUZZED:
            label, self._is_early = picture.words.say("keyboard.do.solve"), True
            move = OpenMove("solve", label, Input("text", InputKind.SOLUTION))
        if you and move and takes(move) not in (None, InputKind.LETTER):
            self._answer = self._answer or answers.begin(move, you)

    def is_open(self, picture: Picture) -> bool:
        is_asked = picture.view.moves or (self._is_early and not picture.view.paused)
        return bool(is_asked and players.holding_turn(picture))

    def answer(self, picture: Picture) -> Answering | None:
        return self._answer if self.is_open(picture) else None

    def press(self, press: Press, picture: Picture) -> str | None:
        """Returns a refusal, if there was one."""
        view, you = picture.view, players.holding_turn(picture)
        assert you
        if press == PASS_KEY and self._can_pass(view):
            if not view.retries:
                return self._move(view, {"type": "pass"})
            self._ask_to_give_up()
        elif self._answer:
            return self._fill(self._answer, press, picture)
        elif move := players.by_key(view.moves, picture).get(press):
            if move.input is None:
                return self._move(view, {"type": move.type})
            self._answer = answers.begin(move, you)
            self._say_typing(view)
        elif isinstance(press, str) and press.isalpha():
            return self._call(press, picture)
        return None

    def letters(self, picture: Picture) -> str:
        """Those that the picker offers."""
        view = picture.view
        if self._answer:
            return view.alphabet if self._answer.spells else ""
        return "".join(letter for letter in view.alphabet if letter in letters_of(view.moves))

    def instructions(self, picture: Picture) -> Instructions:
        view, you = picture.view, players.holding_turn(picture)
        assert you
        keys = players.legend(view.moves, picture)
        if takes(sole_move(view.moves)) is InputKind.LETTER:
            keys = ((keys[0][0], view.instruction or keys[0][1]), *keys[1:])
        return Instructions(you.name, keys + self._picker_key(picture), you.seat, turn=True)

    def overlay(self, picture: Picture) -> Overlay | None:
        view, say, answer = picture.view, picture.words.say, self.answer(picture)
        if answer is None or (self._is_early and (answer.line.selected or not answer.line.text)):
            return None
        keys: Legend = ()
        if self._can_pass(view):
            keys = (
                (PASS_KEY, say("keyboard.give_up.label" if view.retries else "keyboard.do.pass")),
            )
        elif answer.line.text:
            keys = ((say("keyboard.key.escape"), say("keyboard.do.clear")),)
        elif not sole_move(view.moves):
            keys = ((say("keyboard.key.escape"), say("keyboard.do.cancel")),)
        return answer.overlay(picture, keys + self._picker_key(picture))

    def _picker_key(self, picture: Picture) -> Legend:
        lacking = not self.letters(picture).isascii()
        return (("↓", picture.words.say("keyboard.do.letters")),) * lacking

    def _can_pass(self, view: View) -> bool:
        """Not while the key could be part of an answer."""
        answer = self._answer
        if answer is None or "pass" not in view.actions:
            return "pass" in view.actions
        is_digit = view.board.startswith(PASS_KEY) or answer.field.kind is InputKind.NUMBER
        return bool(sole_move(view.moves)) and not (answer.line.text or is_digit)

    def _call(self, typed: str, picture: Picture) -> str | None:
        view, say = picture.view, picture.words.say
        if not (letter := key_for(typed, view)):
            return say("keyboard.not_in_alphabet", letter=typed.upper())
        command = letter_command(letter, view)
        if command["type"] == "call" and "call" not in view.actions:
            return say("keyboard.spin_first" if "spin" in view.actions else "keyboard.no_consonant")
        return self._move(view, command)

    def _fill(self, answer: Answering, press: Press, picture: Picture) -> str | None:
        view, was_empty = picture.view, answer.line.selected or not answer.line.text
        if press is Key.ESCAPE:
            if not (answer.line.text or self._is_early or sole_move(view.moves)):
                self._say_typing(view, stopped=True)
                self._answer = None
            answer.line = TypedLine()
            return None
        outcome = answer.press(press, picture)
        if not isinstance(outcome, dict):
            if was_empty and answer.line.text and sole_move(view.moves):
                self._say_typing(view)
            return outcome
        if refusal := self._move(view, outcome):
            return refusal
        if view.retries and isinstance(answer, Solving):
            answer.keep_for_another_try(picture)
            self._is_early = True
        else:
            self._answer = None
        return None

    def _say_typing(self, view: View, *, stopped: bool = False) -> None:
        """Starting on a solution earns more time. A refusal changes nothing."""
        if isinstance(self._answer, Solving):
            self._move(view, {"type": "typing", "stopped": stopped})

    def _move(self, view: View, command: Command) -> str | None:
        return self._operate({**command, "player": view.turn, "prompt": view.prompt})


def _leads_to_solving(view: View) -> bool:
    return view.event is not None and view.event.kind in (Kind.BUZZED, Kind.GUESSED, Kind.WRONG)
