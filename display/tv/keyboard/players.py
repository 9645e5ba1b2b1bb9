"""Who plays on the TV's keyboard, and which key stands for each of them and each move."""

from collections.abc import Sequence

from controller.menu.moves import is_up, open_moves, takes
from display.tv.keyboard.keys import Key, Press
from display.tv.keyboard.overlay import Legend
from engine.game.who import Who
from engine.protocol.offer import InputKind, OpenMove
from engine.protocol.picture import Picture
from engine.protocol.private import You
from engine.protocol.view import Phase

NUMBERS = "123456789"
PASS_KEY = "0"
_KEY_NAMES: dict[Press, str] = {" ": "keyboard.key.space", Key.ENTER: "keyboard.key.enter"}


def present(picture: Picture) -> bool:
    """Whether a game is being played with anyone on the keyboard."""
    return picture.view.phase is Phase.PLAYING and bool(picture.keyboard)


def are_gathering(picture: Picture) -> bool:
    return picture.view.phase is Phase.LOBBY or picture.view.demo


def holding_turn(picture: Picture) -> You | None:
    return next((you for you in picture.keyboard if is_up(picture.view, you)), None)


def by_number(picture: Picture) -> dict[str, You]:
    """A seat's number goes to its first keyboard player. Others take the numbers left over."""
    seated = {NUMBERS[y.seat]: y for y in reversed(picture.keyboard) if y.seat is not None}
    others = (you for you in picture.keyboard if you not in seated.values())
    spare = NUMBERS[len(picture.view.players) :]
    return dict(sorted((seated | dict(zip(spare, others, strict=False))).items()))


def buzzers(picture: Picture) -> dict[str, You]:
    """Those who may buzz from here just now, by number."""
    view, numbered = picture.view, by_number(picture).items()
    return {key: you for key, you in numbered if view.who is Who.BUZZ and open_moves(view, you)}


def by_key(moves: Sequence[OpenMove], picture: Picture) -> dict[Press, OpenMove]:
    """Space makes a move with no input, and Enter begins one that has. A letter needs no key.

    A move whose key is taken gets a number that no player has.
    """
    keys: dict[Press, OpenMove] = {}
    for move in moves:
        usual: Press = PASS_KEY if move.type == "pass" else Key.ENTER if move.input else " "
        free = (k for k in (usual, *NUMBERS[::-1]) if k not in (*keys, *by_number(picture)))
        if takes(move) is not InputKind.LETTER:
            keys[next(free, usual)] = move
    return keys


def legend(moves: Sequence[OpenMove], picture: Picture) -> Legend:
    view, say = picture.view, picture.words.say
    names = {
        move.type: say(_KEY_NAMES[key]) if key in _KEY_NAMES else str(key)
        for key, move in by_key(moves, picture).items()
    }
    every_letter = f"{view.alphabet[:1]}–{'Z' if 'Z' in view.alphabet else view.alphabet[-1:]}"
    for move in moves:
        if move.input and move.input.kind is InputKind.LETTER:
            are_vowels = set(move.input.letters) <= set(view.vowels)
            names[move.type] = move.input.letters if are_vowels else every_letter
    return tuple((names[move.type], move.label) for move in moves if move.type in names)
