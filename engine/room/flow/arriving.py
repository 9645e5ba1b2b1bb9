"""A newcomer getting a place."""

from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.topics import MOST_GUESTS
from engine.room.flow.seats import dismiss, free_seat, has_room_next_game, seat_or_queue
from engine.room.parts.access import Reason
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState


def admit(room: RoomState, client: str, name: str, compere: bool = False) -> Guest:
    if sum(guest.client is not None for guest in room.guests) >= MOST_GUESTS:
        _make_room(room)
    room.access.drop_claim(client)
    room.access.note_arrival(client)
    return room.roster.admit(name, client=client, compere=compere)


def give_a_place(room: RoomState, guest: Guest) -> None:
    """A seat if there is one, now or in the next game. Otherwise they are in the audience."""
    if room.roster.teams and room.table.game:
        room.roster.enqueue(guest)
    elif free_seat(room) is not None or has_room_next_game(room):
        seat_or_queue(room, guest)


def _make_room(room: RoomState) -> None:
    gone = [guest for guest in room.guests if not guest.about]
    if room.table.game:  # A seat's last member still has its score.
        gone = [g for g in gone if g.seat is None or len(room.guests.members(g.seat)) > 1]
    if not gone:
        raise RefusedError("room_full", t("refusal.room_full", most=MOST_GUESTS))
    dismiss(room, min(gone, key=lambda guest: guest.seat is not None), Reason.LEFT)
