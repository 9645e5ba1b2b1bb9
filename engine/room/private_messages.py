"""Decides who is sent a private message, by what has changed for them."""

from collections import defaultdict
from dataclasses import replace

from engine.protocol.private import Claiming, You
from engine.room.parts.changes import changed_keys
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.room.sender import Sender, sender_of
from engine.room.views import private
from engine.room.views.private import Shared

Message = tuple[str, object]
"""A client, and what to send it."""


class PrivateMessages:
    def __init__(self) -> None:
        self._before: RoomState | None = None
        self._senders: dict[str, Sender] = {}
        self._equals: defaultdict[Sender, set[str]] = defaultdict(set)
        self._shared: dict[Sender, Shared] = {}
        self._told: dict[str, tuple[You | None, Claiming | None]] = {}
        self._asked: set[str] = set()
        self._held_back: set[str] = set()
        self._rev = 0

    def tell_again(self, client: str) -> None:
        self._asked.add(client)

    def collect(self, room: RoomState, rev: int) -> list[Message]:
        """`rev` is the latest state's."""
        before, clients, is_new_state = self._before, self._asked, rev != self._rev
        if is_new_state:
            clients, self._held_back, self._rev = clients | self._held_back, set(), rev
        if before is None or not room.is_same_as(before):
            self._before = room.checkpoint()
            guests = (room.guests.get(guest_id) for guest_id in self._changed_guests(room, before))
            clients = clients | {guest.client for guest in guests if guest and guest.client}
            clients |= _changed_outsiders(room, before)
            if before and (room.access, room.settings) != (before.access, before.settings):
                clients |= self._told.keys() & room.access.departures.keys()
        messages = [
            message for client in clients for message in self._news_for(room, client, is_new_state)
        ]
        self._asked = set()
        return messages

    def _changed_guests(self, room: RoomState, before: RoomState | None) -> set[str]:
        """Guests who have changed themselves, and guests whose offers or status have."""
        changed = _changed_senders(room, before)
        for guest_id in changed:
            self._regroup(room, guest_id, room.guests.get(guest_id))
        earlier = self._shared
        kept = earlier if before and room.is_same_but_for_entries(before) else {}
        self._shared = {s: kept.get(s) or private.shared(room, s) for s in self._equals}
        for sender, shared in self._shared.items():
            if shared is not kept.get(sender) and shared != earlier.get(sender):
                changed |= self._equals[sender]
        return changed

    def _regroup(self, room: RoomState, guest_id: str, guest: Guest | None) -> None:
        if old := self._senders.pop(guest_id, None):
            self._equals[old].remove(guest_id)
            if not self._equals[old]:
                del self._equals[old]
        if guest and guest.client and not guest.left:
            self._senders[guest_id] = sender = sender_of(room, guest)
            self._equals[sender].add(guest_id)

    def _news_for(self, room: RoomState, client: str, is_new_state: bool) -> list[Message]:
        guest = room.guests.with_client(client)
        you = private.outsider(room, client) if guest is None or guest.left else None
        if guest and not guest.left:
            you = private.you(room, guest, self._shared[self._senders[guest.id]])
        told = self._told.pop(client, (None, None))
        if not is_new_state and client not in self._asked and _differ_in_guests_alone(you, told[0]):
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


def _differ_in_guests_alone(new: You | None, old: You | None) -> bool:
    if not (new and old and new.menu and old.menu):
        return False
    return replace(new, menu=replace(new.menu, guests=old.menu.guests)) == old


def _changed_senders(room: RoomState, before: RoomState | None) -> set[str]:
    if before is None or _concerning_all(room) != _concerning_all(before):
        return {*room.guests.by_id, *(before.guests.by_id if before else ())}
    changed = {
        *changed_keys(before.guests.by_id, room.guests.by_id),
        *changed_keys(before.ledger.entries, room.ledger.entries),
    }
    return changed | {guest.id for guest in (room.up, before.up) if guest}


def _concerning_all(room: RoomState) -> tuple[object, ...]:
    """What a `Sender` depends on, besides the guest, their entry and who is up."""
    access, table = room.access, room.table
    people = (
        room.roster.in_charge,
        room.guests.get(room.roster.host),
        room.door,
        access.owners,
        access.claims,
        room.ledger.author,
    )
    return *people, room.library.submissions, room.settings, table.phase, room.is_all_play


def _changed_outsiders(room: RoomState, before: RoomState | None) -> set[str]:
    """Whoever has lost a place, or whose claim has been made or answered."""
    if before is None:
        return {claim.client for claim in room.access.claims}
    claims = set(room.access.claims) ^ set(before.access.claims)
    departed = changed_keys(before.access.departures, room.access.departures)
    return {*departed, *(claim.client for claim in claims)}
