"""What happens when the open decision is not made."""

import math
from collections.abc import Iterator
from functools import partial

from engine.game.round_type import current_step
from engine.game.state import Game, Move
from engine.game.who import Who
from engine.room.flow import everyone, teams
from engine.room.flow.decisions import time_limit
from engine.room.flow.moves import interval_seconds, play_undoably
from engine.room.flow.staging import play
from engine.room.parts.guests import Guest, Presence
from engine.room.parts.lag import PING_INTERVAL
from engine.room.parts.state import RoomState
from engine.room.parts.table import Pause
from engine.room.timers import bots
from engine.room.timers.alarm import Alarm

TIME_TO_WAKE = 30.0
"""What a sleeping phone is given when there is no turn timer."""
TIME_TO_RELOAD = 8.0
LEAST_LAPSES = 3
"""The game pauses after this many lapses in a row, or one for each seat if that is more."""
_WAIT_FOR_NOBODY = 1.0


def pings(room: RoomState) -> Iterator[Alarm]:
    game = room.table.in_play
    if game and game.round.traits.buzzes:
        yield room.lag.pinged_at + PING_INTERVAL - room.now, partial(_ping, room)


def _ping(room: RoomState) -> None:
    holders = (room.guests.holder(guest) for guest in room.guests.seated if guest.present)
    room.lag.measure(list(dict.fromkeys(g.client for g in holders if g.client)), room.now)


def alarms(room: RoomState, game: Game) -> Iterator[Alarm]:
    table, step = room.table, current_step(game.round)
    elapsed, limit = table.decision.clock.read(room.now), time_limit(room, game)
    if table.buzz:
        yield table.buzz.closes_at - room.now, partial(_close_buzzer, room, game)
        return
    yield from bots.alarms(room, elapsed)
    lapse, left = partial(play, room, Move("time_up")), (limit or math.inf) - elapsed
    if step.interval:
        if not bots.are_thinking(room):
            due = table.decision.last_interval + interval_seconds(room, game)
            due = max(due, table.decision.lasts_until)
            yield due - elapsed, partial(_interval, room, game) if step.close else lapse
    elif step.who is Who.EVERYONE:
        for_the_idle = max((limit or 0) * everyone.SHARE_FOR_THE_IDLE, table.decision.lasts_until)
        for_the_rest = everyone.time_to_wait(room, game, but_the_idle=True)
        left = min(left, max(for_the_idle - elapsed, for_the_rest))
        yield min(left, everyone.time_to_wait(room, game)), partial(_collect, room, game)
    elif step.who is Who.CHOSEN:
        chosen = room.guests.get(table.chosen)
        is_a_person = chosen is not None and not chosen.is_bot
        yield left if is_a_person else _WAIT_FOR_NOBODY * room.setup.pace - elapsed, lapse
    elif up := room.up:
        yield from _turn_alarms(room, game, up, limit, elapsed)


def _interval(room: RoomState, game: Game) -> None:
    everyone.collect(room, game)


def _collect(room: RoomState, game: Game) -> None:
    _count_lapse(room, lapsed=not everyone.collect(room, game), most=LEAST_LAPSES)


def _turn_alarms(
    room: RoomState, game: Game, up: Guest, limit: float | None, elapsed: float
) -> Iterator[Alarm]:
    if limit:
        yield limit - elapsed, partial(_time_up, room, game, up)
    if up.present and up.id not in room.ledger.sitting_out:
        return
    away = min(up.absent_for(room.now), elapsed)
    teammates = (g for g in room.guests.members(up.seat or 0) if g is not up)
    if any(guest.present and teams.can_take_turn(room, guest) for guest in teammates):
        # Half the time is the sleeper's, and the rest is left for the team not to lose its turn.
        wait = max(limit / 2 - elapsed if limit else TIME_TO_WAKE - away, TIME_TO_RELOAD - away)
        yield wait if teams.can_take_turn(room, up) else 0.0, partial(_pass_to_teammate, room, up)
    elif not limit and not up.present:
        yield TIME_TO_WAKE - away, partial(_time_up, room, game, up)


def _pass_to_teammate(room: RoomState, up: Guest) -> None:
    if up.expected and not up.present:
        room.roster.change(up, presence=Presence.MISSED_TURN)
    teams.hand_on(room, up.seat or 0, awake=True)


def _time_up(room: RoomState, game: Game, up: Guest) -> None:
    seat = up.seat or 0
    if room.roster.is_attended(seat) or game.playing == (seat,) or seat not in game.playing:
        play_undoably(room, game, Move("time_up"))
    else:
        play_undoably(room, game, Move("leave", seat))  # They are skipped until they are back.
    if up.present and not up.is_bot:
        people = sum(not each.is_bot for each in map(room.roster.in_control, game.playing) if each)
        _count_lapse(room, lapsed=True, most=max(LEAST_LAPSES, people))


def _count_lapse(room: RoomState, lapsed: bool, most: int) -> None:
    room.table.note_lapse(lapsed)
    game = room.table.running
    if game and room.table.lapses >= most and not room.setup.kiosk:
        room.table.set_pause(Pause.IDLE)


def _close_buzzer(room: RoomState, game: Game) -> None:
    winner = room.guests.get(room.table.buzz.guest if room.table.buzz else None)
    room.table.reset_buzzer()
    if winner and winner.seat in game.buzzers:
        room.roster.put_up(winner)
        room.table.drop_suggestions(winner.seat)
        play(room, Move(next(iter(current_step(game.round).moves)), winner.seat))
