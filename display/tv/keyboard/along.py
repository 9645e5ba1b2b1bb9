"""Playing along, for people who share one keyboard in front of the whole room.

Nothing that they pick or type is shown. A letter goes to whoever is named on the screen, unless a
keyboard player has the turn: then a number must come first, so that a move is never taken for a
pick.
"""

from dataclasses import dataclass

from controller.menu.moves import key_for, may_guess, may_pick, present_pick
from display.tv.backend import TvBackend
from display.tv.keyboard import players
from display.tv.keyboard.keys import Key, Press, Receipt
from display.tv.keyboard.line import TypedLine
from display.tv.keyboard.overlay import Instructions, Legend, TextBox
from display.tv.keyboard.solution import Solution
from engine.protocol.picture import Picture
from engine.protocol.private import You

CHOSEN_SECONDS = 5.0
"""How long a number key waits for what follows it."""


@dataclass
class _Chosen:
    """The player who has the keyboard, and the game as it was when they took it."""

    player: str | None
    puzzle: int
    spin_number: int
    until: float
    solution: Solution | None = None


class Along:
    def __init__(self, backend: TvBackend) -> None:
        self._backend = backend
        self._chosen: _Chosen | None = None

    @property
    def until(self) -> float:
        return self._chosen.until if self._chosen else float("inf")

    def follow(self, picture: Picture) -> None:
        chosen = self._chosen
        gone = chosen and (chosen.puzzle != picture.view.puzzle or not self._you(picture))
        if gone or self._backend.now() >= self.until or not players.present(picture):
            self._chosen = None

    def is_open(self, picture: Picture) -> bool:
        """Whether someone has the keyboard to themselves."""
        return self._chosen is not None and not picture.view.paused

    def is_typing(self, picture: Picture) -> bool:
        return self.is_open(picture) and bool(self._chosen and self._chosen.solution)

    def wants(self, press: Press, picture: Picture) -> bool:
        if isinstance(press, str) and press in _able(picture):
            return True
        if press is Key.ENTER:
            return _sole_guesser(picture) is not None
        return isinstance(press, str) and press.isalpha() and _next_picker(picture) is not None

    def press(self, press: Press, picture: Picture) -> str | None:
        """Returns a refusal or a receipt, if there was one."""
        chosen, able = self._chosen, _able(picture)
        if chosen and press is Key.ESCAPE:
            self._chosen = None
        elif chosen and chosen.solution:
            if press is Key.ENTER:
                return self._guess(chosen, chosen.solution, picture)
            chosen.solution.edit(press, picture.view)
        elif isinstance(press, str) and press in able:
            self._chosen = self._choosing(able[press], picture)
        elif press is Key.ENTER:
            return self._begin_guess(picture)
        elif isinstance(press, str) and press.isalpha():
            return self._pick(press, picture)
        return None

    def keep_waiting(self) -> None:
        if self._chosen:
            self._chosen.until = max(self.until, self._backend.now() + CHOSEN_SECONDS)

    def letters(self, picture: Picture) -> str:
        """Those that the picker offers."""
        if self.is_typing(picture):
            return picture.view.alphabet
        you = self._you(picture) or _next_picker(picture)
        return picture.view.pickable if you and may_pick(picture.view, you) else ""

    def instructions(self, picture: Picture) -> Instructions:
        view, say = picture.view, picture.words.say
        you = self._you(picture) or _next_picker(picture)
        if you is None:
            keys = tuple((key, _standing(you, picture)) for key, you in _able(picture).items())
            if you := _sole_guesser(picture):
                keys = ((say("keyboard.key.enter"), say("keyboard.do.guess")),)
                return Instructions(_standing(you, picture), keys, you.seat)
            if keys:
                return Instructions(say("keyboard.along"), keys)
            scores = " · ".join(_standing(you, picture) for you in picture.keyboard[:4])
            return Instructions(scores, ())
        keys = ((players.any_letter(picture), say("keyboard.do.pick")),) * may_pick(view, you)
        if may_guess(view, you) and (self._chosen or _sole_guesser(picture)):
            keys += ((say("keyboard.key.enter"), say("keyboard.do.guess")),)
        if self._chosen:
            keys += ((say("keyboard.key.escape"), say("keyboard.do.cancel")),)
        elif len(picture.keyboard) > 1:
            keys += tuple((key, other.name) for key, other in _able(picture).items())
        return Instructions(you.name, keys, you.seat)

    def aside(self, picture: Picture) -> Legend:
        """For while the instructions are another player's."""
        numbers = " ".join(_able(picture))
        return ((numbers, picture.words.say("keyboard.do.play_along")),) * bool(numbers)

    def entry(self, picture: Picture) -> TextBox | None:
        you, say = self._you(picture), picture.words.say
        if not (you and self._chosen and self._chosen.solution and self.is_open(picture)):
            return None
        line, up = self._chosen.solution.line, players.holding_turn(picture)
        note = say("keyboard.guess.how", count=you.tries)
        if up and picture.view.actions:
            note = say("keyboard.guess.in_the_way", name=up.name)
        keys = (
            (say("keyboard.key.enter"), say("keyboard.do.lock_in")),
            (say("keyboard.key.escape"), say("keyboard.do.cancel")),
        )
        hidden = TypedLine("•" * len(line.before), "•" * len(line.after))
        title = say("keyboard.guess.title", name=you.name)
        return TextBox(title, hidden, note, keys, you.seat, long=True)

    def _you(self, picture: Picture) -> You | None:
        player = self._chosen.player if self._chosen else None
        return next((you for you in picture.keyboard if you.player == player), None)

    def _choosing(self, you: You, picture: Picture) -> _Chosen:
        view = picture.view
        return _Chosen(
            you.player, view.puzzle, view.spin_number, self._backend.now() + CHOSEN_SECONDS
        )

    def _pick(self, typed: str, picture: Picture) -> str | None:
        you = self._you(picture) or _next_picker(picture)
        assert you
        chosen, self._chosen = self._chosen or self._choosing(you, picture), None
        letter = key_for(typed, picture.view) or typed
        command = {"type": "pick", "player": you.player, "letter": letter}
        if refusal := self._backend.operate({**command, "spin_number": chosen.spin_number}):
            # They try again with the next key, which must not fall to the player who is up.
            self._chosen = self._choosing(you, picture)
            return refusal
        return Receipt(picture.words.say("keyboard.picked", name=you.name))

    def _begin_guess(self, picture: Picture) -> str | None:
        you = self._you(picture) or _sole_guesser(picture)
        if not (you and may_guess(picture.view, you)):
            return picture.words.say("keyboard.guess.closed")
        self._chosen = self._choosing(you, picture)
        self._chosen.solution, self._chosen.until = Solution(), float("inf")
        return None

    def _guess(self, chosen: _Chosen, solution: Solution, picture: Picture) -> str | None:
        view, say = picture.view, picture.words.say
        command = {"type": "guess", "player": chosen.player, "puzzle": chosen.puzzle}
        refusal = solution.objection(view, picture.words)
        if refusal := refusal or self._backend.operate({**command, "text": solution.phrase(view)}):
            return refusal
        you, self._chosen = self._you(self._backend.picture()), None
        if you is None:
            return None
        if you.wrong:
            return say("keyboard.guess.wrong", name=you.name, count=you.tries)
        key = "keyboard.guess.right" if you.solved else "keyboard.guess.kept"
        return Receipt(say(key, name=you.name))


def _able(picture: Picture) -> dict[str, You]:
    """Those who can pick or guess just now, by number."""
    view, numbered = picture.view, players.by_number(picture).items()
    return {key: you for key, you in numbered if may_pick(view, you) or may_guess(view, you)}


def _next_picker(picture: Picture) -> You | None:
    """Whom a letter with no number before it is from."""
    if players.holding_turn(picture):
        return None
    able = (you for you in picture.keyboard if may_pick(picture.view, you))
    return next((you for you in able if not present_pick(picture.view, you)), None)


def _sole_guesser(picture: Picture) -> You | None:
    alone = len(picture.keyboard) == 1 and may_guess(picture.view, picture.keyboard[0])
    return picture.keyboard[0] if alone else None


def _standing(you: You, picture: Picture) -> str:
    if not you.points:
        return you.name
    place, _ = picture.view.leaderboard.standing(you.points)
    return picture.words.say("keyboard.standing", name=you.name, place=place, points=you.points)
