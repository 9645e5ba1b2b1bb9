"""Moving a guest's place to another phone."""

from engine.protocol.private import Reason
from engine.room.flow.seats import deny_claims_on, forget_guest
from engine.room.parts.access import Claim
from engine.room.parts.state import RoomState


def grant(room: RoomState, claim: Claim) -> None:
    guest = room.guests.by_id[claim.player]
    if claimant := room.guests.with_client(claim.client):
        forget_guest(room, claimant, Reason.MOVED)
    room.access.drop_claim(claim.client)
    room.access.note_arrival(claim.client)
    deny_claims_on(room, guest)
    if guest.client:
        room.access.note_departure(guest.client, Reason.MOVED)
    room.roster.change(guest, client=claim.client, direct=True, left=False)
    room.announce("notice.new_phone", name=guest.name)


def has_nobody_to_ask(room: RoomState, claim: Claim) -> bool:
    """The only guest with a phone cannot approve their own new one. An owner can, at the TV."""
    holder = room.guests.by_id[claim.player]
    phones = (guest for guest in room.guests.people if guest.client and guest.expected)
    others = (g for g in phones if g.id != claim.player and g.client != claim.client)
    return not holder.present and not room.is_owner(holder) and not any(others)
