"""A room with nobody in charge: games start by themselves, and those who stop playing drop out."""

from engine.errors import RefusedError
from engine.protocol.view import Phase
from engine.room.flow import lobby, rounds, seats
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
    has_answered = room.table.in_play and room.ledger.sheet(guest.id).guesses
    if is_waiting or (has_answered and room.up != guest) or room.table.phase is Phase.LOBBY:
        return 0.0
    if rounds.reading_time(room):
        return 0.0
    idle = room.now - room.roster.active_at.get(guest.id, room.table.phase_since)
    if guest == room.up and guest.present:
        return min(idle, IDLE_AFTER / 2 + room.table.decision.clock.read(room.now))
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
