"""Who is in the room, where they sit, and who is host.

Always true: a guest with a seat of their own is not in the queue; every seat that has members is in
the control of one of them; and the host and the first host are guests.
"""

from collections.abc import Iterable, Mapping
from typing import Any, TypedDict, Unpack

from msgspec import Struct
from msgspec.structs import replace

from engine.language.text import Text
from engine.room.parts.changes import without
from engine.room.parts.guests import Guest, Guests
from engine.rules.rules import MOST_SEATS


class Details(TypedDict, total=False):
    """What can change about a guest without touching the roster's invariants."""

    name: str
    client: str
    direct: bool
    left: bool
    compere: bool
    sees_answers: bool
    extra_time: bool
    watching: bool
    chose_team: bool
    late: bool
    last_up: int
    missed_turn: bool
    gone: bool


class Roster(Struct):
    guests: Guests = Guests({})
    up: tuple[str | None, ...] = ()
    """For each seat, the guest in control."""
    teams: int = 0
    """How many of the seats, from the first, are teams. It follows the setting in the lobby."""
    team_names: tuple[str, ...] = ("",) * MOST_SEATS
    lent: bool = False
    """Whether the leaderboard gave out the seats of this game."""
    host: str | None = None
    first_host: str | None = None
    """Takes over again on returning."""
    arrivals: int = 0
    bots_asked: int = 0
    """The value of `--bots` that was last acted on."""
    active_at: Mapping[str, float] = {}
    """In a kiosk, when each guest last did anything."""

    @property
    def seats(self) -> range:
        return range(len(self.up))

    def in_control(self, seat: int | None) -> Guest | None:
        return None if seat is None or seat >= len(self.up) else self.guests.get(self.up[seat])

    def is_attended(self, seat: int) -> bool:
        return any(guest.present for guest in self.guests.members(seat))

    def is_abandoned(self, seat: int) -> bool:
        """Whether it is empty, or everyone on it has left."""
        return all(guest.left for guest in self.guests.members(seat))

    def admit(self, name: str, **details: Any) -> Guest:
        self.arrivals += 1
        return self._put(Guest(self.arrivals, name, **details))

    def forget(self, guest: Guest) -> None:
        self._store(without(self.guests.by_id, guest.id))
        self.active_at = without(self.active_at, guest.id)
        self.host = None if self.host == guest.id else self.host
        self.first_host = None if self.first_host == guest.id else self.first_host

    def change(self, guest: Guest, **changes: Unpack[Details]) -> Guest:
        return self._change(guest, **changes)

    def tell(self, guest: Guest, news: Text) -> None:
        self._change(guest, news=news, news_number=self.guests.by_id[guest.id].news_number + 1)

    def mark(self, guest: Guest, present: bool, now: float) -> None:
        if present:
            self._change(guest, absent_since=None, missed_turn=False, gone=False)
        elif self.guests.by_id[guest.id].absent_since is None:
            self._change(guest, absent_since=now)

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
        assert guest.seat is not None
        self.up = (*self.up[: guest.seat], guest.id, *self.up[guest.seat + 1 :])

    def set_teams(self, teams: int) -> None:
        self.teams = teams
        self.trim()

    def name_team(self, seat: int, name: str) -> None:
        self.team_names = (*self.team_names[:seat], name, *self.team_names[seat + 1 :])

    def trim(self) -> None:
        """Drops empty seats from the end. Never during a game, whose seats only grow."""
        taken = max((seat + 1 for seat in self.seats if self.up[seat]), default=0)
        self.up = (self.up + (None,) * self.teams)[: max(taken, self.teams)]

    def lend_seats(self, holders: Iterable[Guest]) -> None:
        seats = {guest.id: seat for seat, guest in enumerate(holders)}
        self.lent, self.up = True, ()
        self._store({g.id: replace(g, own_seat=g.seat, seat=seats.get(g.id)) for g in self.guests})

    def end_game(self) -> None:
        """Gives lent seats back, and forgets what concerned only the game."""
        for guest in self.guests:
            seat = guest.own_seat if self.lent else guest.seat
            place = guest.queued_at if seat is None else None
            self._change(guest, seat=seat, queued_at=place, own_seat=None, news=None)
        self.lent = False

    def appoint(self, host: Guest | None) -> None:
        first = self.guests.get(self.first_host)
        self.host = host.id if host else None
        if first is None or first.left:
            self.first_host = self.host

    def note_bots_asked(self, count: int) -> None:
        self.bots_asked = count

    def _change(self, guest: Guest, **changes: Any) -> Guest:
        current = self.guests.by_id[guest.id]
        changed = replace(current, **changes)
        return current if changed == current else self._put(changed)

    def _put(self, guest: Guest) -> Guest:
        self._store({**self.guests.by_id, guest.id: guest})
        return guest

    def _store(self, by_id: Mapping[str, Guest]) -> None:
        self.guests = guests = Guests(by_id)
        count = max([len(self.up), *((guest.seat or 0) + 1 for guest in guests.seated)])
        self.up = tuple(self._controller(seat) for seat in range(count))

    def _controller(self, seat: int) -> str | None:
        current, members = self.in_control(seat), self.guests.members(seat)
        if current and current.seat == seat:
            return current.id
        return min(members, key=lambda guest: (guest.left, guest.last_up)).id if members else None
