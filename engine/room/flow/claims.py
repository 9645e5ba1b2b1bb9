"""What a client can ask for: a guest's place, or to be an owner."""

from engine.protocol.private import Reason
from engine.room.flow.arriving import admit, admit_compere, give_a_place
from engine.room.flow.lobby import end_demo
from engine.room.flow.names import read_name
from engine.room.flow.seats import deny_claim, deny_claims_on, forget_guest
from engine.room.parts.access import MOST_CLAIMS
from engine.room.parts.guests import Guest, Presence
from engine.room.parts.state import RoomState


def open_claim(room: RoomState, client: str, player: str | None, name: str = "") -> None:
    """If too many are waiting, the oldest gives way."""
    if room.access.claim_of(client) is None and len(room.access.claims) >= MOST_CLAIMS:
        deny_claim(room, room.access.claims[0].client)
    room.access.add_claim(player, client, room.setup.secret_below, name)


def move_to_client(room: RoomState, guest: Guest, client: str) -> None:
    """Those who share the guest's device stay on it if it is still there, and else come along."""
    if claimant := room.guests.with_client(client):
        forget_guest(room, claimant, Reason.MOVED)
    room.access.drop_claim(client)
    room.access.note_arrival(client)
    deny_claims_on(room, guest)
    if guest.present:
        guest = room.roster.leave_device(guest)
    if guest.client:
        room.access.note_departure(guest.client, Reason.MOVED)
    room.roster.give_client(guest, client)
    room.door.note_back(guest.id)
    room.announce("notice.new_phone", name=guest.name)


def is_guarded(room: RoomState, guest: Guest) -> bool:
    """Whether their place carries powers, so that no other guest may give it away."""
    return guest.id == room.roster.host or room.is_owner(guest)


def make_owner(room: RoomState, client: str, name: str) -> None:
    """With no name, a client that has not joined becomes the compere."""
    if client not in room.access.owners:
        room.announce("notice.new_owner")
    room.access.add_owner(client)
    room.access.drop_claim(client)
    end_demo(room)
    holder = room.guests.named(name) if name else None
    if guest := room.guests.with_client(client):
        room.roster.change(guest, presence=Presence.PRESENT)
        room.access.note_arrival(client)
    elif holder and room.is_owner(holder) and not holder.present:
        move_to_client(room, holder, client)
    elif name:
        give_a_place(room, admit(room, client, read_name(room, name, by_host=True)))
    else:
        admit_compere(room, client)
