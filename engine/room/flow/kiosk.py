"""A room with nobody in charge: games start by themselves, and those who stop playing drop out."""

from engine.errors import RefusedError
from engine.protocol.view import Phase
from engine.room.flow import lobby, rounds, seats
from engine.room.flow.decisions import is_deserted, time_limit
from engine.room.flow.starting import start_game
from engine.room.flow.vacancies import has_room_next_game
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState

COUNTDOWNS = {Phase.LOBBY: 10.0, Phase.OVER: 12.0}
IDLE_AFTER = 75.0
COMPANY = ("easy", "medium")
"""The bots that join one person. Two people get the first alone."""


def countdown(room: RoomState) -> float | None:
    """How long this phase lasts before the next game starts by itself, if one will."""
    if not room.setup.kiosk or room.options.demo:
        return None
    return COUNTDOWNS.get(room.table.phase)


def idle_for(room: RoomState, guest: Guest) -> float:
    """Nobody is idle for waiting their turn, or for watching a puzzle that they have answered."""
    is_waiting = guest.present and guest.seat is not None and room.has_podiums and room.up != guest
    if is_waiting or room.table.phase is Phase.LOBBY or rounds.reading_time(room):
        return 0.0
    if room.table.in_play and room.ledger.sheet(guest.id).guesses and room.up != guest:
        # A game that waits for its players would never get to the end of the puzzle.
        return guest.absent_for(room.now) if is_deserted(room) else 0.0
    idle = room.now - room.roster.active_at[guest.id]
    if guest == room.up and guest.present and (game := room.table.in_play):
        # They have a while to make their move, which must end before the turn does.
        grace = min(IDLE_AFTER / 2, (time_limit(room, game) or IDLE_AFTER) - 1)
        return min(idle, IDLE_AFTER - grace + room.table.decision.clock.read(room.now))
    return idle


def wants_company(room: RoomState) -> bool:
    guests = room.guests
    is_few = len(guests.players) + len(guests.bots) <= len(COMPANY)
    return is_few and bool(guests.players) and has_room_next_game(room, for_bot=True)


def add_company(room: RoomState) -> None:
    while wants_company(room):
        seats.add_bot(room, COMPANY[len(room.guests.bots)])


def start_next_game(room: RoomState) -> bool:
    """Everyone is in the queue without asking. False if there is no game to be had."""
    for guest in room.guests.players:
        if guest.seat is None and guest.queued_at is None and not guest.watching:
            room.roster.enqueue(guest)
    lobby.back_to_lobby(room)
    add_company(room)
    try:
        start_game(room)
    except RefusedError:
        return False
    return True
