"""Decides who is sent a private message, by what has changed for them."""

from collections import defaultdict

from msgspec.structs import replace

from engine.protocol.private import Claiming, Hint, You
from engine.room.flow import helping
from engine.room.parts.changes import changed_keys
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.room.sender import Roles, Sender, make_sender
from engine.room.views import private
from engine.room.views.private import Shared

Message = tuple[str, object]
"""A client, and what to send it."""


class PrivateMessages:
    def __init__(self) -> None:
        self._before: RoomState | None = None
        self._roles: Roles | None = None
        self._senders: dict[str, Sender] = {}
        self._equals: defaultdict[Sender, set[str]] = defaultdict(set)
        self._shared: dict[Sender, Shared] = {}
        self._told: dict[str, tuple[You | None, Claiming | None]] = {}
        self._asked: set[str] = set()
        self._held_back: set[str] = set()
        self._passes = 0
        self._hint: Hint | None = None

    def tell_again(self, client: str) -> None:
        self._asked.add(client)

    def collect(self, room: RoomState, roles: Roles, passes: int) -> list[Message]:
        """`passes` is the publisher's."""
        before, clients, is_new_pass = self._before, self._asked, passes != self._passes
        if is_new_pass:
            clients, self._held_back, self._passes = clients | self._held_back, set(), passes
        if before is None or not room.is_same_as(before):
            self._before = room.checkpoint()
            changed = self._changed_guests(room, roles, before)
            clients = clients | _clients_of(changed, room)
            if before and before.guests.shared:  # A guest may have gone from a device.
                clients |= _clients_of(changed, before)
            clients |= _changed_outsiders(room, before)
            if before and (room.access, room.settings) != (before.access, before.settings):
                clients |= self._told.keys() & room.access.departures.keys()
        messages = [
            message for client in clients for message in self._news_for(room, client, is_new_pass)
        ]
        self._asked = set()
        return messages

    def _changed_guests(self, room: RoomState, roles: Roles, before: RoomState | None) -> set[str]:
        """Guests who have changed themselves, and guests whose offers or status have."""
        changed = {
            *changed_keys(before.guests.by_id if before else {}, room.guests.by_id),
            *changed_keys(before.ledger.sheets if before else {}, room.ledger.sheets),
        }
        for now, then in zip(roles, self._roles or roles, strict=True):
            changed.update(filter(None, now ^ then))
        self._roles = roles
        for guest_id in changed:
            self._regroup(room, guest_id, roles)
        hint, self._hint = self._hint, helping.hint(room) if room.guests.helped else None
        if hint != self._hint:
            changed.update(guest.id for guest in room.guests.helped)
        earlier = self._shared
        kept = earlier if before and room.differs_only_in_sheets(before) else {}
        self._shared = {s: kept.get(s) or private.shared(room, s) for s in self._equals}
        for sender, shared in self._shared.items():
            if shared is not kept.get(sender) and shared != earlier.get(sender):
                changed |= self._equals[sender]
        return changed

    def _regroup(self, room: RoomState, guest_id: str, roles: Roles) -> None:
        guest = room.guests.get(guest_id)
        if old := self._senders.pop(guest_id, None):
            self._equals[old].remove(guest_id)
            if not self._equals[old]:
                del self._equals[old]
        if guest and (guest.client or guest.added_by) and not guest.left:
            self._senders[guest_id] = sender = make_sender(
                guest, room.ledger.sheet(guest_id), roles
            )
            self._equals[sender].add(guest_id)

    def _news_for(self, room: RoomState, client: str, is_new_pass: bool) -> list[Message]:
        guest = room.guests.with_client(client)
        you = private.outsider(room, client) if guest is None or guest.left else None
        if guest and not guest.left:
            you = self._you(room, guest)
        told = self._told.pop(client, (None, None))
        if not is_new_pass and client not in self._asked and _differ_in_guests_alone(you, told[0]):
            # The host's list of a crowd is long, so it is sent no more often than the state.
            self._held_back.add(client)
            you = told[0]
        now = (you, private.claiming(room, client))
        if any(now):
            self._told[client] = now
        pairs = zip(now, told, strict=True)
        return [
            (client, new) for new, old in pairs if new and (new != old or client in self._asked)
        ]

    def _you(self, room: RoomState, guest: Guest) -> You:
        you = private.you(guest, room.ledger.sheet(guest.id), self._shared[self._senders[guest.id]])
        added = tuple(self._you(room, each) for each in room.guests.added_by(guest))
        hint = self._hint if guest.helped and not you.sits_out else None
        return replace(you, added=added, hint=hint) if added or hint else you


def _clients_of(ids: set[str], room: RoomState) -> set[str]:
    holders = map(room.guests.holder, filter(None, map(room.guests.get, ids)))
    return {holder.client for holder in holders if holder.client}


def _differ_in_guests_alone(new: You | None, old: You | None) -> bool:
    if not (new and old and new.menu and old.menu):
        return False
    return replace(new, menu=replace(new.menu, guests=old.menu.guests)) == old


def _changed_outsiders(room: RoomState, before: RoomState | None) -> set[str]:
    """Whoever has lost a place, or whose claim has been made or answered."""
    if before is None:
        return {claim.client for claim in room.access.claims}
    claims = set(room.access.claims) ^ set(before.access.claims)
    departed = changed_keys(before.access.departures, room.access.departures)
    return {*departed, *(claim.client for claim in claims)}
