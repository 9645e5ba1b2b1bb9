"""Does whatever is due."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from operator import itemgetter

from engine.protocol.view import Phase
from engine.room.flow import decisions, everyone, lobby, rounds, seats, settings
from engine.room.flow.following import follow_the_tv
from engine.room.memory.noticing import remember
from engine.room.parts.state import RoomState
from engine.room.timers import demo, kiosk, presence, stories, turns
from engine.room.timers.alarm import Alarm

INSTANT = 1e-6


def run(room: RoomState, on_reveal: Callable[[], None]) -> float:
    """Gives the time of the next alarm. `on_reveal` is called as a whole phrase comes on show."""
    while True:
        was_revealed = room.ledger.followed is not None and room.ledger.followed.finished
        _keep_up(room)
        if room.table.beat and room.table.beat.game.round.finished and not was_revealed:
            on_reveal()
        seconds, ring = min(_alarms(room), key=itemgetter(0), default=(math.inf, None))
        if ring is None or seconds > INSTANT:
            return room.now + seconds
        ring()


def _keep_up(room: RoomState) -> None:
    """What follows at once from the state as it is."""
    table = room.table
    if table.phase is not Phase.PLAYING:
        settings.suit_the_room(room)
    if table.game is None:
        lobby.arrange(room)
        return
    if table.shown:
        follow_the_tv(room, table.shown)
    seats.match_game(room)
    seats.serve_queue(room)
    if table.in_play and not table.game.round.finished and room.everyone_plays:
        everyone.report_progress(room)
    if table.shown:  # Again, since either of those can have ended the round.
        follow_the_tv(room, table.shown)
        remember(room, table.shown)
    if not table.beats and not table.asking:
        if table.game.over:
            table.ask(None)  # The question now is whether to play again.
        elif table.game.round.is_asking:
            decisions.ask(room, table.game)
    decisions.keep_extra_time(room)
    clock, running = table.decision.clock, decisions.is_running(room)
    if running != (clock.since is not None):
        table.change_decision(clock=clock.running(running, room.now))


def _alarms(room: RoomState) -> Iterator[Alarm]:
    table, game = room.table, room.table.running
    yield from presence.alarms(room)
    yield from demo.alarms(room)
    yield from kiosk.alarms(room)
    yield from stories.alarms(room)
    yield from turns.pings(room)
    if table.beat:
        yield table.beat_started + table.beat.seconds - room.now, partial(table.end_beat, room.now)
    elif game and not game.round.is_asking:
        if not rounds.is_held(room):
            yield 0.0, partial(rounds.move_on, room, game)
    elif game and table.decision.clock.since is not None:
        yield from turns.alarms(room, game)
