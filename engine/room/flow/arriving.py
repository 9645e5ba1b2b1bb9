"""A newcomer getting a place, and a guest leaving."""

from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.private import Reason
from engine.protocol.topics import MOST_GUESTS
from engine.protocol.view import Device
from engine.room.flow.names import unused_face
from engine.room.flow.seats import forget_guest, seat_or_queue
from engine.room.flow.vacancies import has_place_for_person
from engine.room.parts.guests import Guest, Presence
from engine.room.parts.state import RoomState


def admit(room: RoomState, client: str, name: str, compere: bool = False) -> Guest:
    room.access.drop_claim(client)
    room.access.note_arrival(client)
    return _enrol(room, name, client=client, compere=compere)


def admit_to_device(room: RoomState, holder: Guest, name: str) -> Guest:
    asleep = {"presence": holder.presence, "absent_since": holder.absent_since}
    return _enrol(room, name, added_by=holder.id, **asleep)


def _enrol(room: RoomState, name: str, **details: object) -> Guest:
    if sum(guest.kind is Device.PHONE for guest in room.guests) >= MOST_GUESTS:
        _make_room(room, but=details.get("added_by"))
    has_rivals = any(other.expected for other in room.guests.players)
    guest = room.roster.admit(name, room.now, face=unused_face(room), **details)
    if room.table.running and has_rivals:
        room.ledger.note_newcomer(guest.id)
    return guest


def admit_compere(room: RoomState, client: str) -> None:
    admit(room, client, room.say("name.compere"), compere=True)


def give_a_place(room: RoomState, guest: Guest) -> None:
    """A seat if there is one, now or in the next game. Otherwise they are in the audience."""
    if room.roster.teams and room.table.game:
        room.roster.enqueue(guest)
    elif has_place_for_person(room):
        seat_or_queue(room, guest)


def _make_room(room: RoomState, but: object) -> None:
    """A kiosk is never full: those who have not played give way, so names alone keep nobody out."""
    spare = [
        g
        for g in room.guests.people
        if g.id != but
        if not g.expected or (room.setup.kiosk and not room.is_owner(g))
    ]
    if room.table.game:  # A seat's last member still has its score.
        spare = [g for g in spare if g.seat is None or len(room.guests.members(g.seat)) > 1]
    if not spare:
        raise RefusedError("room_full", t("refusal.room_full", most=MOST_GUESTS))

    def stake(guest: Guest) -> tuple[object, ...]:
        sheets, active_at = room.ledger.sheets, room.roster.active_at[guest.id]
        points = room.ledger.sheet(guest.id).points
        has_played, is_seated = guest.id in sheets, guest.seat is not None
        return points, not guest.left, has_played, guest.expected, is_seated, active_at

    guest = min(spare, key=stake)
    forget_guest(room, guest, Reason.LEFT if guest.left else Reason.IDLE)


def depart(room: RoomState, guest: Guest, reason: Reason) -> None:
    """During a game, someone who has a seat or a score is kept until it is cleared away."""
    game, has_score = room.table.game, guest.seat is not None or guest.id in room.ledger.sheets
    is_written_about = game and game.round.traits.is_written and guest.id in game.company.writers
    if game is None or not (has_score or is_written_about):
        forget_guest(room, guest, reason)
        return
    guest = room.roster.leave_device(guest)
    if guest.seat is None:
        room.roster.unseat(guest)
    room.roster.change(guest, presence=Presence.LEFT)
    if guest.client:
        room.access.note_departure(guest.client, reason)
