"""What a kiosk does in place of a host."""

from collections.abc import Iterator
from functools import partial

from engine.protocol.private import Reason
from engine.protocol.result import Ending
from engine.room.flow import kiosk, recording
from engine.room.flow.arriving import depart
from engine.room.parts.state import RoomState
from engine.room.timers.alarm import Alarm
from engine.room.timers.demo import seat_bots


def alarms(room: RoomState) -> Iterator[Alarm]:
    if not room.setup.kiosk or room.options.demo:
        return
    players = room.guests.players
    if not players:
        yield 0.0, partial(_abandon, room)
        return
    idlest = max(players, key=partial(kiosk.idle_for, room))
    yield (
        kiosk.IDLE_AFTER - kiosk.idle_for(room, idlest),
        partial(depart, room, idlest, Reason.IDLE),
    )
    if room.table.game is None and kiosk.wants_company(room):
        yield 0.0, partial(kiosk.add_company, room)
    if seconds := kiosk.countdown(room):
        yield room.table.phase_since + seconds - room.now, partial(_start, room)


def _start(room: RoomState) -> None:
    if not kiosk.start_next_game(room):
        seat_bots(room)


def _abandon(room: RoomState) -> None:
    """The points that they had earned still count towards the high scores."""
    if room.results.is_open and any(sheet.points for sheet in room.ledger.sheets.values()):
        room.results.note_complete(False)
        if room.table.in_play:
            room.results.revise_puzzle(cut_short=Ending.UNFINISHED)
        recording.record(room)
    seat_bots(room)
