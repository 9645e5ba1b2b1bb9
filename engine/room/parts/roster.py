"""Who is in the room, where they sit, and who is host.

Always true: a guest with a seat of their own is not in the queue; every seat that has members is in
the control of one of them; the host and the stand-in are guests; and those who share a device
sleep and wake together.
"""

from collections.abc import Iterable, Mapping
from typing import Any, TypedDict, Unpack

from msgspec import Struct
from msgspec.structs import replace

from engine.language.text import Text
from engine.protocol.view import Device
from engine.room.parts.changes import without
from engine.room.parts.guests import Guest, Guests, Presence
from engine.room.parts.saving import ByKey, Unsaved
from engine.rules.rules import MOST_SEATS


class Details(TypedDict, total=False):
    """What can change about a guest without touching the roster's invariants."""

    name: str
    face: int
    direct: bool
    presence: Presence
    compere: bool
    sees_answers: bool
    helped: bool
    may_add: bool
    watching: bool
    chose_team: bool
    late: bool
    last_up: int


class Roster(Struct):
    guest: ByKey[str, Guest] = {}
    guests: Unsaved[Guests] = Guests({})
    """The same, with every way of looking them up."""
    seat_count: int = 0
    teams: int = 0
    """How many of the seats, from the first, are teams. It follows the setting in the lobby."""
    team_names: tuple[str, ...] = ("",) * MOST_SEATS
    lent: bool = False
    """Whether the leaderboard gave out the seats of this game."""
    host: str | None = None
    host_was_named: bool = False
    """If not, an owner who comes takes over."""
    stand_in: str | None = None
    """Keeps play moving while the host's phone is away."""
    arrivals: int = 0
    bots_asked: int = 0
    """The value of `--bots` that was last acted on."""
    active_at: Unsaved[Mapping[str, float]] = {}
    """When each guest came or, in a kiosk, last did anything."""

    @property
    def seats(self) -> range:
        return range(self.seat_count)

    @property
    def in_charge(self) -> Guest | None:
        return self.guests.get(self.stand_in or self.host)

    def in_control(self, seat: int | None) -> Guest | None:
        return self.guests.controllers.get(seat)

    def is_attended(self, seat: int) -> bool:
        return any(guest.present for guest in self.guests.members(seat))

    def is_abandoned(self, seat: int) -> bool:
        """Whether it is empty, or everyone on it has left."""
        return all(guest.left for guest in self.guests.members(seat))

    def reopen(self, now: float) -> None:
        """After a restart, those who come through the gateway are asleep until it reports them."""

        def waiting(guest: Guest) -> Guest:
            is_cut_off = guest.present and not Guests(self.guest).holder(guest).direct
            presence = Presence.ASLEEP if is_cut_off else guest.presence
            return replace(guest, presence=presence, absent_since=now)

        self._store({g.id: waiting(g) for g in sorted(self.guest.values(), key=lambda g: g.number)})
        self.active_at = dict.fromkeys(self.guest, now)

    def admit(self, name: str, now: float, **details: Any) -> Guest:
        self.arrivals += 1
        guest = self._put(Guest(self.arrivals, name, **details))
        self.note_active(guest, now)
        return guest

    def forget(self, guest: Guest) -> None:
        self._hand_added(guest, None)
        self._store(without(self.guest, guest.id))
        self.active_at = without(self.active_at, guest.id)
        self.host = None if self.host == guest.id else self.host
        self.stand_in = None if self.stand_in == guest.id else self.stand_in

    def change(self, guest: Guest, **changes: Unpack[Details]) -> Guest:
        return self._change(guest, **changes)

    def tell(self, guest: Guest, news: Text) -> None:
        self._change(guest, news=news, news_number=self.guest[guest.id].news_number + 1)

    def note_connected(self, guest: Guest, connected: bool, now: float) -> None:
        for each in (self.guest[guest.id], *self.guests.added_by(guest)):
            if connected and not each.present and not each.left:
                self._change(each, presence=Presence.PRESENT)
            elif each.present and not connected:
                self._change(each, presence=Presence.ASLEEP, absent_since=now)

    def give_client(self, guest: Guest, client: str) -> None:
        """Any guests whom they have added come along."""
        own_phone = {"kind": Device.PHONE, "added_by": None, "direct": True}
        self._change(guest, client=client, presence=Presence.PRESENT, **own_phone)

    def leave_device(self, guest: Guest) -> Guest:
        """If others play on this guest's device, the first of them takes it over."""
        guest = self.guest[guest.id]
        if added := self.guests.added_by(guest):
            heir = added[0]
            self._hand_added(guest, heir.id)
            device = {"client": guest.client, "direct": guest.direct, "may_add": guest.may_add}
            self._change(heir, added_by=None, **device)
            return self._change(guest, client=None, added_by=heir.id, may_add=False)
        return guest

    def note_active(self, guest: Guest, now: float) -> None:
        self.active_at = {**self.active_at, guest.id: now}

    def seat(self, guest: Guest, seat: int, **details: Unpack[Details]) -> None:
        self._change(self.change(guest, **details), seat=seat, queued_at=None, watching=False)

    def unseat(self, guest: Guest, **details: Unpack[Details]) -> None:
        self._change(self.change(guest, **details), seat=None, queued_at=None, chose_team=False)

    def enqueue(self, guest: Guest, first: bool = False) -> None:
        places = [other.queued_at or 0 for other in self.guests.queue if other.id != guest.id]
        place = min(places, default=0) - 1 if first else max(places, default=0) + 1
        self._change(guest, seat=None, queued_at=place, watching=False, chose_team=False)

    def put_up(self, guest: Guest) -> None:
        before = self.in_control(guest.seat)
        if before and before.id != guest.id:
            after = replace(self.guest[guest.id], in_control=True)
            self._store(
                {**self.guest, before.id: replace(before, in_control=False), after.id: after}
            )

    def set_teams(self, teams: int) -> None:
        self.teams = teams
        self.trim()

    def name_team(self, seat: int, name: str) -> None:
        self.team_names = (*self.team_names[:seat], name, *self.team_names[seat + 1 :])

    def trim(self) -> None:
        """Drops empty seats from the end. Never during a game, whose seats only grow."""
        self.seat_count = max([self.teams, *((g.seat or 0) + 1 for g in self.guests.seated)])

    def lend_seats(self, holders: Iterable[Guest]) -> None:
        seats = {guest.id: seat for seat, guest in enumerate(holders)}

        def moved(guest: Guest) -> Guest:
            own_seat, seat = guest.own_seat if self.lent else guest.seat, seats.get(guest.id)
            return replace(guest, own_seat=own_seat, seat=seat, in_control=seat is not None)

        guests = {guest.id: moved(guest) for guest in self.guests}
        self.lent, self.seat_count = True, 0
        self._store(guests)

    def end_game(self) -> None:
        """Gives lent seats back, and forgets what concerned only the game."""
        for guest in self.guests:
            seat = guest.own_seat if self.lent else guest.seat
            place = guest.queued_at if seat is None else None
            self._change(guest, seat=seat, queued_at=place, own_seat=None, news=None)
        self.lent = False

    def appoint(self, host: Guest | None, named: bool = False) -> None:
        self.host, self.host_was_named, self.stand_in = host.id if host else None, named, None

    def appoint_stand_in(self, guest: Guest | None) -> None:
        self.stand_in = guest.id if guest else None

    def note_bots_asked(self, count: int) -> None:
        self.bots_asked = count

    def _hand_added(self, guest: Guest, heir: str | None) -> None:
        for other in self.guests:
            if other.added_by == guest.id:
                self._change(other, added_by=heir)

    def _change(self, guest: Guest, **changes: Any) -> Guest:
        current = self.guest[guest.id]
        changed = replace(current, **changes)
        if changed.seat != current.seat:
            changed = replace(changed, in_control=False)
        return current if changed == current else self._put(changed)

    def _put(self, guest: Guest) -> Guest:
        self._store({**self.guest, guest.id: guest})
        return self.guest[guest.id]

    def _store(self, by_id: Mapping[str, Guest]) -> None:
        guests = Guests(by_id)
        seats = {guest.seat or 0 for guest in guests.seated}
        for seat in seats - guests.controllers.keys():
            heir = min(guests.members(seat), key=lambda guest: (guest.left, guest.last_up))
            by_id = {**by_id, heir.id: replace(heir, in_control=True)}
        self.guest, self.guests = by_id, guests if by_id is guests.by_id else Guests(by_id)
        self.seat_count = max([self.seat_count, *(seat + 1 for seat in seats)])
