"""Private moves, for people who share one keyboard in front of the whole room.

These are picks, locked-in solutions, and whatever a step asks of everyone. None of it is shown.
A key is from whoever is named on the screen, unless a keyboard player has the turn: then a number
must come first, so that a move is never taken for a pick.
"""

from dataclasses import dataclass

from msgspec import structs

from controller.menu.moves import (
    aim_of,
    key_for,
    letters_of,
    may_guess,
    may_pick,
    open_moves,
    present_pick,
    takes,
)
from display.tv.backend import TvBackend
from display.tv.keyboard import answers, players
from display.tv.keyboard.answers import Answering, Solving
from display.tv.keyboard.keys import Command, Key, Press, Receipt
from display.tv.keyboard.line import TypedLine
from display.tv.keyboard.overlay import Instructions, Legend, Overlay, Query
from engine.game.who import Who
from engine.protocol.offer import Input, InputKind, OpenMove
from engine.protocol.picture import Picture
from engine.protocol.private import You
from engine.protocol.view import View

CHOSEN_SECONDS = 5.0
"""How long a number key waits for what follows it."""
_OPENED = (InputKind.TEXT, InputKind.CHOICE)


@dataclass
class _Holder:
    """The player who has the keyboard, and the game as it was when they took it."""

    player: str | None
    view: View
    until: float
    answer: Answering | None = None


class Along:
    def __init__(self, backend: TvBackend) -> None:
        self._backend = backend
        self._holder: _Holder | None = None

    @property
    def until(self) -> float:
        return self._holder.until if self._holder else float("inf")

    def follow(self, picture: Picture) -> None:
        holder, view = self._holder, picture.view
        if holder is None:
            return
        kind = holder.answer.move.type if holder.answer else "guess"
        is_over = kind != "guess" and not (view.paused or kind in view.actions)
        is_stale = is_over or aim_of(kind, holder.view) != aim_of(kind, view)
        has_gone = not (self._holding(picture) and players.present(picture))
        if is_stale or has_gone or self._backend.now() >= holder.until:
            self._holder = None

    def is_open(self, picture: Picture) -> bool:
        """Whether someone has the keyboard to themselves."""
        return self._holder is not None and not picture.view.paused

    def answer(self, picture: Picture) -> Answering | None:
        return self._holder.answer if self._holder and self.is_open(picture) else None

    def wants(self, press: Press, picture: Picture) -> bool:
        return press in _able(picture) or self._move_for(press, picture) is not None

    def press(self, press: Press, picture: Picture) -> str | None:
        """Returns a refusal or a receipt, if there was one."""
        holder, you = self._holder, self._named(picture)
        if holder and press is Key.ESCAPE:
            if holder.answer and holder.answer.line.text:
                holder.answer.line = TypedLine()
            else:
                self._holder = None
        elif holder and holder.answer:
            outcome = holder.answer.press(press, picture)
            return self._send(holder, outcome, picture) if isinstance(outcome, dict) else outcome
        elif other := _able(picture).get(press):
            self._holder = self._taken_by(other, picture)
        elif you and (move := self._move_for(press, picture)):
            return self._make(move, you, press, picture)
        elif holder and (press is Key.ENTER or _is_letter(press)):
            return picture.words.say("keyboard.along.closed")
        return None

    def keep_waiting(self) -> None:
        if self._holder:
            self._holder.until = max(self.until, self._backend.now() + CHOSEN_SECONDS)

    def letters(self, picture: Picture) -> str:
        """Those that the picker offers."""
        if answer := self.answer(picture):
            return picture.view.alphabet if answer.spells else ""
        return letters_of(self._moves(picture))

    def instructions(self, picture: Picture) -> Instructions:
        say, you, able = picture.words.say, self._named(picture), _able(picture)
        if you is None:
            if keys := tuple((str(key), _standing(you, picture)) for key, you in able.items()):
                is_step = any(you.answer for you in able.values()) or picture.view.step == "pick"
                return Instructions(say("keyboard.change" if is_step else "keyboard.along"), keys)
            scores = " · ".join(_standing(you, picture) for you in picture.keyboard[:4])
            return Instructions(scores, ())
        # Enter opens an answer, so it is named for the question and not for sending.
        asked = picture.view.instruction
        moves = [
            structs.replace(move, label=asked) if asked and takes(move) in _OPENED else move
            for move in self._moves(picture)
        ]
        keys = players.legend(moves, picture)
        if self._holder:
            keys += ((say("keyboard.key.escape"), say("keyboard.do.cancel")),)
        elif len(picture.keyboard) > 1:
            keys += tuple((str(key), other.name) for key, other in able.items())
        is_awaited = _has_yet_to_answer(you, picture)
        title = you.name if is_awaited or self._holder else _standing(you, picture)
        return Instructions(title, keys, you.seat, is_awaited and picture.view.who is Who.EVERYONE)

    def aside(self, picture: Picture) -> Legend:
        """For while the instructions are another player's."""
        numbers = " ".join(map(str, _able(picture)))
        return ((numbers, picture.words.say("keyboard.do.play_along")),) * bool(numbers)

    def prompt(self, picture: Picture) -> Query | None:
        """What the round asks of the next writer alone, while they can still ask for another."""
        you = None if self.answer(picture) else self._named(picture)
        if you and you.note and InputKind.TEXT in map(takes, self._moves(picture)):
            return Query(you.note, (), you.name) if _has_yet_to_answer(you, picture) else None
        return None

    def overlay(self, picture: Picture) -> Overlay | None:
        if (answer := self.answer(picture)) is None:
            return None
        say, up, warning = picture.words.say, players.holding_turn(picture), ""
        if up and picture.view.moves:
            warning = say("keyboard.guess.in_the_way", name=up.name)
        escape = say("keyboard.do.clear" if answer.line.text else "keyboard.do.cancel")
        return answer.overlay(picture, ((say("keyboard.key.escape"), escape),), warning)

    def _holding(self, picture: Picture) -> You | None:
        player = self._holder.player if self._holder else None
        return next((you for you in picture.keyboard if you.player == player), None)

    def _named(self, picture: Picture) -> You | None:
        """Whom the next key is from."""
        if self._holder or players.holding_turn(picture):
            return self._holding(picture)
        is_alone = len(picture.keyboard) == 1
        able = (you for you in picture.keyboard if _private_moves(you, picture))
        return next((you for you in able if is_alone or _has_yet_to_answer(you, picture)), None)

    def _moves(self, picture: Picture) -> list[OpenMove]:
        """Among several players, a solution needs its player's number first."""
        you, is_sure = self._named(picture), self._holder or len(picture.keyboard) == 1
        moves = _private_moves(you, picture) if you else []
        return [move for move in moves if is_sure or move.type != "guess"]

    def _move_for(self, press: Press, picture: Picture) -> OpenMove | None:
        moves = self._moves(picture)
        if not _is_letter(press):
            return players.by_key(moves, picture).get(press)
        lettered = (InputKind.LETTER, InputKind.TEXT, InputKind.SOLUTION)
        return next((m for m in moves if takes(m) in lettered and m.type != "guess"), None)

    def _taken_by(self, you: You, picture: Picture) -> _Holder:
        return _Holder(you.player, picture.view, self._backend.now() + CHOSEN_SECONDS)

    def _make(self, move: OpenMove, you: You, press: Press, picture: Picture) -> str | None:
        holder = self._holder or self._taken_by(you, picture)
        if move.input and move.input.kind is not InputKind.LETTER:
            answer = answers.begin(move, you, secret=True)
            self._holder = _Holder(you.player, picture.view, float("inf"), answer)
            return self.press(press, picture) if _is_letter(press) else None
        letter = {move.input.name: key_for(str(press), picture.view) or press} if move.input else {}
        # If it is refused they try again, and that key must not fall to the player who is up.
        self._holder = self._taken_by(you, picture)
        return self._send(holder, {"type": move.type, **letter}, picture)

    def _send(self, holder: _Holder, command: Command, picture: Picture) -> str | None:
        kind, say = str(command["type"]), picture.words.say
        aim, before = aim_of(kind, holder.view), self._holding(picture)
        if refusal := self._backend.operate({**command, "player": holder.player, **aim}):
            return refusal
        after = self._backend.picture()
        you, self._holder = self._holding(after), None
        if you is None:
            return None
        if not isinstance(holder.answer, Solving):
            if after.view.question == picture.view.question and before and you.note != before.note:
                return None  # It was not their answer, and the round's line to them says why.
            key = "keyboard.picked" if kind == "pick" else "keyboard.answered"
        elif you.wrong:
            return say("keyboard.guess.wrong", name=you.name, count=you.tries)
        else:
            key = "keyboard.guess.right" if you.solved else "keyboard.guess.kept"
        return Receipt(say(key, name=you.name))


def _private_moves(you: You, picture: Picture) -> list[OpenMove]:
    view, say = picture.view, picture.words.say
    asked = open_moves(view, you) if view.who is Who.EVERYONE else ()
    moves = [
        move
        for move in asked
        if move.type not in you.spent and (you.choices or takes(move) is not InputKind.CHOICE)
    ]
    if may_pick(view, you) and "pick" not in view.actions:
        letter = Input("letter", InputKind.LETTER, letters=view.pickable)
        moves.append(OpenMove("pick", say("keyboard.do.pick"), letter))
    if may_guess(view, you) and "guess" not in view.actions:
        moves.append(OpenMove("guess", say("keyboard.do.guess"), Input("text", InputKind.SOLUTION)))
    return moves


def _has_yet_to_answer(you: You, picture: Picture) -> bool:
    kinds = {move.type for move in _private_moves(you, picture)} - {"guess"}
    return bool(kinds) and not (present_pick(picture.view, you) if "pick" in kinds else you.answer)


def _able(picture: Picture) -> dict[Press, You]:
    """Those who have a private move just now, by number."""
    numbered = players.by_number(picture).items()
    return {key: you for key, you in numbered if _private_moves(you, picture)}


def _is_letter(press: Press) -> bool:
    return isinstance(press, str) and press.isalpha()


def _standing(you: You, picture: Picture) -> str:
    if not you.points:
        return you.name
    place, _ = picture.view.leaderboard.standing(you.points)
    return picture.words.say("keyboard.standing", name=you.name, place=place, points=you.points)
