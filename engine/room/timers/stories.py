"""Where there is nobody to press Next, a story stays for as long as it takes to read."""

from collections.abc import Iterator
from functools import partial

from engine.room.flow import rounds
from engine.room.parts.state import RoomState
from engine.room.timers.alarm import Alarm


def alarms(room: RoomState) -> Iterator[Alarm]:
    if (seconds := rounds.reading_time(room)) is not None:
        yield rounds.held_since(room) + seconds - room.now, partial(_move_on, room, seconds)


def _move_on(room: RoomState, seconds: float) -> None:
    for guest in room.guests.players if room.setup.kiosk else ():  # Reading is not idling.
        room.roster.note_active(guest, min(room.roster.active_at[guest.id] + seconds, room.now))
    room.table.release()
