"""The open moves, described so that a controller can draw them."""

from engine.game.state import Game, StepName
from engine.game.who import Who
from engine.protocol.offer import Input, InputKind, OpenMove
from engine.room.flow import play_along
from engine.room.parts.state import RoomState


def who_answers(game: Game) -> Who:
    round_ = game.round
    if round_.turn is not None:
        return Who.UP
    if round_.traits.buzzes:
        return Who.BUZZ
    return Who.EVERYONE if round_.step == StepName.PICK else Who.CHOSEN


def open_move(room: RoomState, game: Game, kind: str) -> OpenMove:
    label = room.say(f"move.{kind}")
    return OpenMove(kind, label[:1].upper() + label[1:], _input(room, game, kind))


def _input(room: RoomState, game: Game, kind: str) -> Input | None:
    round_, alphabet = game.round, game.round.puzzle.alphabet
    if kind == "solve":
        return Input("text", InputKind.SOLUTION)
    if kind == "pick":
        return Input("letter", InputKind.LETTER, letters=play_along.pickable(room, game))
    if kind not in ("call", "buy"):
        return None
    callable_ = alphabet.letters if round_.step == StepName.LETTER else alphabet.consonants
    letters = alphabet.vowels if kind == "buy" else callable_
    unused = (letter for letter in letters if letter not in (*round_.called, *round_.picks))
    return Input("letter", InputKind.LETTER, letters="".join(unused))
