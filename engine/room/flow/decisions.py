"""Asking for the next decision, and how long it may take."""

from engine.game.round_type import current_step
from engine.game.state import Game, StepName
from engine.room.flow import all_play, teams
from engine.room.parts.state import RoomState
from engine.room.parts.table import Turn

LEAST_TIME_TO_TYPE = 30
EXTRA_TIME = 2
"""How many times as long a guest has once the host has given them more time."""


def ask(room: RoomState, game: Game) -> None:
    """When the TV has caught up with the game, whoever is next is asked to move."""
    table, round_ = room.table, game.round
    turn = Turn(table.puzzle, round_.turns, round_.turn)
    same_turn = turn == table.turn
    if not same_turn and table.turn and table.turn.seat is not None:
        # Only now: a team's id changing any sooner would give a spin away.
        teams.end_turn(room, table.turn.seat)
    if round_.traits.all_play:
        spinner = all_play.next_spinner(room) if round_.step == StepName.SPIN else None
        table.ask(turn, spinner=spinner)
    elif same_turn and round_.turn is None:
        table.ask_again(room.now)
    elif same_turn and current_step(round_).retries and round_.wrong:
        table.ask(turn, table.decision.clock.read(room.now))
    else:
        table.ask(turn)


def time_limit(room: RoomState, game: Game) -> float | None:
    seconds, up = current_step(game.round).countdown, room.up
    if game.round.traits.all_play:
        is_slower = any(guest.present for guest in room.guests.with_extra_time)
        return seconds and seconds * (EXTRA_TIME if is_slower else 1)
    if up is None or (up.is_bot and seconds is None):
        return None
    if seconds is None:
        seconds = room.settings.turn_seconds
        if seconds and room.table.decision.extended:
            seconds += max(seconds, LEAST_TIME_TO_TYPE)
    return seconds * (EXTRA_TIME if up.extra_time else 1) or None


def is_running(room: RoomState) -> bool:
    """Whether the open decision's clock should be ticking."""
    table, game = room.table, room.table.running
    if game is None or not table.asking or table.paused:
        return False
    return not is_deserted(room) and not _awaits_finalist(room, game)


def is_deserted(room: RoomState) -> bool:
    """Whether the game has to wait. Bots play on alone only once every person has left."""
    guests = room.guests
    people = guests.players if room.is_all_play else guests.seated
    if any(guest.present and not guest.is_bot for guest in people):
        return False
    is_awaited = any(not guest.left and not guest.is_bot for guest in people)
    return is_awaited or not any(room.is_all_play or bot.seat is not None for bot in guests.bots)


def _awaits_finalist(room: RoomState, game: Game) -> bool:
    seat = game.round.turn
    if not game.round.traits.for_leader or seat is None or room.roster.is_attended(seat):
        return False
    return any(guest.expected for guest in room.guests.members(seat))
