"""What the keys mean to the keyboard player who is up."""

from collections.abc import Callable

from controller.menu.moves import key_for
from display.tv.keyboard import players
from display.tv.keyboard.keys import Key, Operate, Press
from display.tv.keyboard.line import TypedLine
from display.tv.keyboard.overlay import Instructions, Legend, TextBox
from display.tv.keyboard.solution import Solution, fits
from engine.protocol.picture import Picture
from engine.protocol.view import View

PASS_KEY = "0"


class Turn:
    """Keeps a half-typed solution until the decision is over."""

    def __init__(self, operate: Operate, ask_to_give_up: Callable[[], None]) -> None:
        self._operate = operate
        self._ask_to_give_up = ask_to_give_up
        self._decision: object = None
        self._retrying: int | None = None
        self._solution: Solution | None = None

    def follow(self, view: View) -> None:
        """Forgets what was typed for a decision that has gone. A pause or a free try ends none."""
        decision = view.puzzle, view.turn, view.step, view.called
        if view.paused or view.puzzle == self._retrying:
            return
        if decision != self._decision:
            self._decision, self._solution, self._retrying = decision, None, None
        if view.step == "solve" and self._solution is None:
            self._solution = Solution()

    def is_open(self, picture: Picture) -> bool:
        return bool(picture.view.actions and players.holding_turn(picture))

    def is_typing(self, picture: Picture) -> bool:
        return self.is_open(picture) and self._solution is not None

    def press(self, press: Press, picture: Picture) -> str | None:
        """Returns a refusal, if there was one."""
        view = picture.view
        if press == PASS_KEY and self._can_pass(view):
            if not view.retries:
                return self._move(picture, "pass")
            self._ask_to_give_up()
        elif self._solution:
            return self._type(self._solution, press, picture)
        elif press is Key.ENTER and "solve" in view.actions:
            self._solution = Solution()
            self._move(picture, "typing")  # Asks for more time; a refusal changes nothing.
        elif press == " " and (spins := {"spin", "free_spin"}.intersection(view.actions)):
            return self._move(picture, spins.pop())
        elif isinstance(press, str) and press.isalpha():
            return self._call(press, picture)
        return None

    def letters(self, picture: Picture) -> str:
        """Those that the picker offers."""
        view = picture.view
        if self._solution:
            return view.alphabet
        vowels = "buy" in view.actions or view.step == "letter"
        return "".join(
            letter
            for letter in view.alphabet
            if letter not in view.called + view.picks
            and (vowels if letter in view.vowels else "call" in view.actions)
        )

    def instructions(self, picture: Picture) -> Instructions:
        view, say, you = picture.view, picture.words.say, players.holding_turn(picture)
        assert you
        any_letter, space = players.any_letter(picture), say("keyboard.key.space")
        buying = say("keyboard.do.buy") if len(view.actions) > 1 else view.instruction
        meanings = {
            "spin": (space, say("keyboard.do.spin")),
            "free_spin": (space, say("keyboard.do.free_spin")),
            "call": (any_letter, view.instruction),
            "buy": (view.vowels, buying),
            "solve": (say("keyboard.key.enter"), say("keyboard.do.solve")),
            "pass": (PASS_KEY, say("keyboard.do.pass")),
        }
        keys = tuple(meaning for move, meaning in meanings.items() if move in view.actions)
        return Instructions(you.name, keys + self._picker_key(picture), you.seat, turn=True)

    def entry(self, picture: Picture) -> TextBox | None:
        view, say, you = picture.view, picture.words.say, players.holding_turn(picture)
        if not (you and self._solution and view.actions):
            return None
        line, phrase = self._solution.line, self._solution.phrase(view)
        note = say("keyboard.solve.retries" if view.retries else "keyboard.solve.how")
        if phrase != line.text:
            note = say("keyboard.solve.reading", phrase=phrase)
        elif not line.text and _locked_in(picture):
            note = say("keyboard.solve.locked_in")
        second = say("keyboard.key.escape"), say("keyboard.do.cancel")
        if view.step == "solve":
            second = second[0], say("keyboard.do.clear")
        if self._can_pass(view):
            second = PASS_KEY, say("keyboard.give_up" if view.retries else "keyboard.do.pass")
        keys = (say("keyboard.key.enter"), say("keyboard.do.solve")), second
        title = say("keyboard.solve.title", name=you.name)
        return TextBox(title, line, note, keys + self._picker_key(picture), you.seat, long=True)

    def _picker_key(self, picture: Picture) -> Legend:
        lacking = not self.letters(picture).isascii()
        return (("↓", picture.words.say("keyboard.do.letters")),) * lacking

    def _can_pass(self, view: View) -> bool:
        """Not while the key could be part of a solution."""
        if self._solution is None:
            return "pass" in view.actions
        empty = not self._solution.line.text and not view.board.startswith(PASS_KEY)
        return empty and view.step == "solve"

    def _call(self, typed: str, picture: Picture) -> str | None:
        view, say = picture.view, picture.words.say
        if not (letter := key_for(typed, view)):
            return say("keyboard.not_in_alphabet", letter=typed.upper())
        if "call" in view.actions:
            return self._move(picture, "call", letter=letter)
        if letter in view.vowels or view.step == "vowel":
            return self._move(picture, "buy", letter=letter)
        return say("keyboard.spin_first" if "spin" in view.actions else "keyboard.no_consonant")

    def _type(self, solution: Solution, press: Press, picture: Picture) -> str | None:
        if press is Key.ENTER:
            return self._solve(solution, picture)
        if press is not Key.ESCAPE:
            was_empty = not solution.line.text
            solution.edit(press, picture.view)
            if was_empty and solution.line.text and picture.view.step == "solve":
                self._move(picture, "typing")
        elif picture.view.step == "solve":
            solution.line = TypedLine()
        else:
            self._solution = None
            self._move(picture, "typing", stopped=True)
        return None

    def _solve(self, solution: Solution, picture: Picture) -> str | None:
        view = picture.view
        phrase = solution.phrase(view) if solution.line.text else _locked_in(picture)
        typed = solution.line.text or not phrase
        if typed and (objection := solution.objection(view, picture.words)):
            return objection
        if refusal := self._move(picture, "solve", text=phrase):
            return refusal
        if view.retries:
            self._retrying = view.puzzle
            solution.select()
        else:
            self._solution = None
        return None

    def _move(self, picture: Picture, kind: str, **fields: object) -> str | None:
        view = picture.view
        return self._operate({"type": kind, "player": view.turn, "prompt": view.prompt, **fields})


def _locked_in(picture: Picture) -> str | None:
    """The solution that whoever is up locked in earlier, unless the board has ruled it out."""
    you = players.holding_turn(picture)
    return you.guess if you and you.guess and fits(you.guess, picture.view) else None
