"""Putting what the game resolves on to the table."""

from msgspec.structs import replace

from engine.errors import RefusedError
from engine.game.referee import Outcome, resolve
from engine.game.reports import Report
from engine.game.state import Game, Move
from engine.language.text import t
from engine.room.parts.state import RoomState


def game_of(room: RoomState) -> Game:
    if room.table.game is None:
        raise RefusedError("not_now", t("refusal.no_game"))
    return room.table.game


def play(room: RoomState, move: Move | Report, strength: float = 0.0) -> Outcome:
    outcome = resolve(game_of(room), move)
    stage(room, outcome, strength)
    return outcome


def stage(room: RoomState, outcome: Outcome, strength: float = 0.0) -> None:
    first = room.table.next_beat_number
    awards = (award for award in outcome.awards if room.guests.get(award.guest))
    room.ledger.owe(replace(award, moment=first + award.moment) for award in awards)
    room.table.stage(outcome, room.now, room.setup.pace, strength)
