"""The open moves, described so that a controller can draw them."""

from engine.game.asks import Asks, Choosing, Letter, Solution, Writing
from engine.game.round_type import current_step
from engine.game.state import Game
from engine.protocol.offer import Input, InputKind, OpenMove
from engine.room.parts.state import RoomState


def open_move(room: RoomState, game: Game, kind: str) -> OpenMove:
    asks = current_step(game.round).moves[kind].asks
    return OpenMove(kind, room.say(f"move.{kind}.label"), _input(game, asks) if asks else None)


def _input(game: Game, asks: Asks) -> Input:
    match asks:
        case Letter(wanted):
            round_ = game.round
            used = round_.called + round_.chosen_letters
            unused = (letter for letter in wanted.of(round_.puzzle.alphabet) if letter not in used)
            return Input(asks.field, InputKind.LETTER, letters="".join(unused))
        case Solution():
            return Input(asks.field, InputKind.SOLUTION)
        case Writing(most):
            return Input(asks.field, InputKind.TEXT, least=1, most=most)
        case Choosing():
            return Input(asks.field, InputKind.CHOICE)
