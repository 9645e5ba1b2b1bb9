"""Putting what the game resolves on to the table."""

from engine.errors import RefusedError
from engine.game.events import Event
from engine.game.play import Moment
from engine.game.referee import Outcome, resolve
from engine.game.state import Game, Move
from engine.language.text import t
from engine.room.parts.state import RoomState


def game_of(room: RoomState) -> Game:
    if room.table.game is None:
        raise RefusedError("not_now", t("refusal.no_game"))
    return room.table.game


def play(room: RoomState, move: Move, strength: float = 0.0) -> Outcome:
    outcome = resolve(game_of(room), move)
    stage(room, outcome, strength)
    return outcome


def stage(room: RoomState, outcome: Outcome, strength: float = 0.0) -> None:
    room.table.stage(outcome, room.now, room.setup.pace, strength)


def amend(room: RoomState, game: Game, *events: Event) -> None:
    """A change to the game, or an event, that comes from the room and not from a move."""
    stage(room, Outcome(game, tuple(Moment(event, game) for event in events)))
