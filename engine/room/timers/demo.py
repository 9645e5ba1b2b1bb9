"""With `--demo`, bots play to an empty room until someone joins."""

from collections.abc import Iterator
from functools import partial

from engine.errors import RefusedError
from engine.protocol.private import BOT_LEVELS
from engine.protocol.view import Phase
from engine.room.flow.lobby import clear_room
from engine.room.flow.seats import add_bot
from engine.room.flow.settings import drop_guests_changes
from engine.room.flow.starting import start_game
from engine.room.parts.state import RoomState
from engine.room.timers.alarm import Alarm
from engine.rules.rules import MOST_SEATS

ABANDONED_AFTER = 120.0
"""The demo comes back once every phone has been gone this long."""
_INTERVAL = 10.0


def alarms(room: RoomState) -> Iterator[Alarm]:
    if not room.setup.demo:
        return
    people = [guest for guest in room.guests.people if not guest.left]
    if room.options.demo:
        if room.table.phase is not Phase.PLAYING:
            wait = max(_INTERVAL * room.setup.pace, 1.0)
            yield room.table.phase_since + wait - room.now, partial(_play, room)
    elif not room.setup.kiosk and not any(guest.present for guest in people):
        last_seen = max((guest.absent_since for guest in people), default=None)
        wait = 0.0 if last_seen is None else last_seen + ABANDONED_AFTER - room.now
        yield wait, partial(_end_visit, room)
    elif room.options.changed_by and room.table.phase is not Phase.PLAYING:
        visitor = room.guests.get(room.options.changed_by)
        if visitor is None or not visitor.expected:
            yield 0.0, partial(drop_guests_changes, room)


def _end_visit(room: RoomState) -> None:
    """What a stranger changed goes with them."""
    drop_guests_changes(room)
    room.access.lift_bans()
    for submission in room.library.submissions:
        room.library.drop(submission)
    for seat in range(MOST_SEATS):
        room.roster.name_team(seat, "")
    seat_bots(room)


def seat_bots(room: RoomState) -> None:
    room.options.set_demo(True)
    clear_room(room)
    for level in BOT_LEVELS:
        add_bot(room, level)


def _play(room: RoomState) -> None:
    seat_bots(room)
    try:
        start_game(room)
    except RefusedError as refusal:
        room.bulletin.announce(refusal.text)
