"""One guest sitting down or going, and free seats going to the queue."""

from engine.game.state import Move, Status
from engine.language.text import t
from engine.protocol.private import Reason
from engine.protocol.view import Device
from engine.room.flow.names import unused_face
from engine.room.flow.staging import play
from engine.room.flow.vacancies import free_seat
from engine.room.parts.guests import BOT_NAMES, Guest
from engine.room.parts.state import RoomState


def seat_or_queue(room: RoomState, guest: Guest) -> None:
    seat = free_seat(room, guest.is_bot)
    if seat is None:
        room.roster.enqueue(guest)
    else:
        _sit(room, guest, seat)


def _sit(room: RoomState, guest: Guest, seat: int) -> None:
    holder = room.roster.in_control(seat) if seat >= room.roster.teams else None
    if holder and holder.is_bot:
        room.roster.forget(holder)
    elif holder:
        give_up_seat(room, holder)
    room.roster.seat(guest, seat, late=room.table.game is not None)
    match_game(room)


def give_up_seat(room: RoomState, guest: Guest) -> None:
    """For someone who is not there. If they come back, they are told, and are first in line."""
    room.roster.enqueue(guest, first=True)
    room.roster.tell(guest, t("news.seat_given_away"))
    match_game(room)


def serve_queue(room: RoomState) -> None:
    """During a game of teams the queue is left alone: each of them is offered "Join a team"."""
    if room.roster.teams and room.table.game:
        return
    for guest in room.guests.queue:
        if not guest.expected or guest.seat is not None:
            continue
        seat = free_seat(room, guest.is_bot)
        if seat is None:
            return
        _sit(room, guest, seat)
        news = "news.on_team" if room.roster.teams else "news.seated"
        room.roster.tell(guest, t(news, team=room.seat_name(seat)))


def match_game(room: RoomState) -> None:
    """Keeps the game's idea of who is playing in step with who has the seats."""
    roster = room.roster
    for seat in roster.seats:
        # A seat emptied while the TV is still showing the end must not be in the result.
        if (game := room.table.game) is None or (game.over and not room.results.is_open):
            return
        known = seat < len(game.contestants)
        status = game.contestants[seat].status if known else Status.VACANT
        is_empty = not room.guests.members(seat)
        if (status is Status.VACANT) != is_empty:
            room.table.drop_undo_points()
            play(room, Move("vacate" if is_empty else "fill", seat))
        elif game.over:
            continue
        elif status is Status.AWAY and roster.is_attended(seat):
            play(room, Move("return", seat))
        elif status is Status.PLAYING and roster.is_abandoned(seat):
            play(room, Move("leave", seat))


def add_bot(room: RoomState, level: str) -> Guest:
    taken = {guest.name.casefold() for guest in room.guests}
    name = next((name for name in BOT_NAMES if name.casefold() not in taken), BOT_NAMES[0])
    bot = room.roster.admit(name, room.now, kind=Device.BOT, level=level, face=unused_face(room))
    seat_or_queue(room, bot)
    return bot


def forget_guest(room: RoomState, guest: Guest, reason: Reason) -> None:
    """Forgets a guest altogether, and frees their seat."""
    guest = room.roster.leave_device(guest)
    room.roster.forget(guest)
    room.ledger.forget(guest.id)
    if guest.client:
        room.access.note_departure(guest.client, reason)
    deny_claims_on(room, guest)


def deny_claims_on(room: RoomState, guest: Guest) -> None:
    for claim in room.access.claims:
        if claim.player == guest.id:
            deny_claim(room, claim.client)


def deny_claim(room: RoomState, client: str) -> None:
    if claimant := room.guests.with_client(client):
        room.access.drop_claim(client)
        room.roster.tell(claimant, t("status.denied"))
    else:
        room.access.note_departure(client, Reason.DENIED)
