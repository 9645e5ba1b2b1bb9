"""Asking for the next decision, and how long it may take."""

import math
from itertools import chain

from engine.game.round_type import current_step
from engine.game.state import Game
from engine.game.who import Who
from engine.room.flow import everyone, teams
from engine.room.flow.taking_part import takes_part
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.room.parts.table import Turn

LEAST_TIME_TO_TYPE = 30
EXTRA_TIME = 2
"""How many times as long a guest has with a helping hand."""
_FOR_A_TAP = 8.0


def ask(room: RoomState, game: Game) -> None:
    """When the TV has caught up with the game, whoever is next is asked to move."""
    table, round_ = room.table, game.round
    turn = Turn(table.puzzle, round_.turns, round_.turn)
    same_turn = turn == table.turn
    if not same_turn and table.turn and table.turn.seat is not None:
        # Only now: a team's id changing any sooner would give a spin away.
        teams.end_turn(room, table.turn.seat)
    step = current_step(round_)
    if same_turn and step.interval:
        table.ask_again(room.now)
    elif same_turn and step.retries and round_.wrong:
        table.ask(turn, table.decision.clock.read(room.now))
    else:
        table.ask(
            turn, chosen=everyone.choose_guest(room, game) if step.who is Who.CHOSEN else None
        )


def time_limit(room: RoomState, game: Game) -> float | None:
    step, up = current_step(game.round), room.up
    seconds = step.countdown
    if step.who in (Who.CHOSEN, Who.EVERYONE):
        return seconds and max(seconds * slowness(room), room.table.decision.lasts_until)
    if up is None or (up.is_bot and seconds is None):
        return None
    if seconds is None:
        seconds = room.settings.turn_seconds
        if seconds and room.table.decision.extended:
            seconds += max(seconds, LEAST_TIME_TO_TYPE)
    return seconds * _time_for(up) or None


def slowness(room: RoomState) -> int:
    """How many times as long the whole room has, for those who need it or who share a device."""
    if room.table.decision.is_slow:
        return EXTRA_TIME
    guests = room.guests
    sharing = (group for group in guests.shared.values() if sum(g.plays for g in group) > 1)
    return EXTRA_TIME if any(guest.present for guest in chain(guests.helped, *sharing)) else 1


def keep_extra_time(room: RoomState) -> None:
    if room.table.step and not room.table.decision.is_slow and slowness(room) > 1:
        room.table.change_decision(is_slow=True)


def allow_time_for_the_next(room: RoomState, guest: Guest) -> None:
    """After each answer on a shared device the step's time starts again, if others there still
    need it. So a room waits for a device that is being passed round, and not for an idle one."""
    game, step = room.table.in_play, room.table.step
    if not (game and step and step.who is Who.EVERYONE and step.moves):
        return
    if step.interval and game.round.hidden:  # A reveal waits for them only at its end.
        return
    decision, each_has = room.table.decision, step.countdown or _FOR_A_TAP
    group = [each for each in room.guests.shared.get(guest.device, ()) if takes_part(room, each)]
    if waiting := [each for each in group if not everyone.has_answered(room, game, each)]:
        afresh = decision.clock.read(room.now) + each_has * _time_for(waiting[0])
        most = decision.last_interval + each_has * sum(map(_time_for, group))
        if (until := min(math.ceil(afresh), most)) > decision.lasts_until:
            room.table.change_decision(lasts_until=until)


def _time_for(guest: Guest) -> int:
    return EXTRA_TIME if guest.helped else 1


def is_running(room: RoomState) -> bool:
    """Whether the open decision's clock should be ticking."""
    table, game = room.table, room.table.running
    if game is None or not table.asking or table.paused:
        return False
    return not is_deserted(room) and not _awaits_finalist(room, game)


def is_deserted(room: RoomState) -> bool:
    """Whether the game has to wait. Bots play on alone only once every person has left."""
    guests = room.guests
    people = guests.players if room.everyone_plays else guests.seated
    if any(guest.present and not guest.is_bot for guest in people):
        return False
    is_awaited = any(not guest.left and not guest.is_bot for guest in people)
    return is_awaited or not any(room.everyone_plays or bot.seat is not None for bot in guests.bots)


def _awaits_finalist(room: RoomState, game: Game) -> bool:
    seat = game.round.turn
    if not game.round.traits.for_leader or seat is None or room.roster.is_attended(seat):
        return False
    return any(guest.expected for guest in room.guests.members(seat))
