"""What follows from a phone staying away: another host, a free place, an unlocked room."""

from collections.abc import Iterator
from functools import partial

from engine.room.flow import claims
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.room.timers.alarm import Alarm

HOST_GRACE = 10.0
GONE_HOME_AFTER = 300.0


def alarms(room: RoomState) -> Iterator[Alarm]:
    guests, access = room.guests, room.access
    yield from _host_alarms(room)
    if guest := guests.longest_absent:
        wait = GONE_HOME_AFTER - _absent_for(room, guest)
        yield wait, partial(room.roster.change, guest, gone=True)
    for claim in access.claims:
        if claim.client in access.owners and room.is_owner(guests.by_id[claim.player]):
            yield 0.0, partial(claims.grant, room, claim)
        elif claims.has_nobody_to_ask(room, claim):
            wait = HOST_GRACE - _absent_for(room, guests.by_id[claim.player])
            yield wait, partial(claims.grant, room, claim)
    if access.invite:
        yield access.invite.expires - room.now, access.close_invite
    has_had_guests = guests.people or access.departures
    if room.settings.locked and has_had_guests and not any(g.expected for g in guests.people):
        yield 0.0, partial(_unlock, room)


def _absent_for(room: RoomState, guest: Guest) -> float:
    if guest.left:
        return float("inf")
    return 0.0 if guest.absent_since is None else room.now - guest.absent_since


def _unlock(room: RoomState) -> None:
    room.options.change(locked=False)
    room.announce("setting.locked.off")


def _host_alarms(room: RoomState) -> Iterator[Alarm]:
    """An owner is host unless they have gone home. Otherwise the first host is, when present."""
    guests = room.guests
    host, first = guests.get(room.roster.host), guests.get(room.roster.first_host)
    owners = [guest for guest in room.owners if guest.expected]
    if owners:
        if host not in owners:
            yield 0.0, partial(_appoint, room, owners[0])
    elif room.setup.kiosk:
        if host:
            yield 0.0, partial(_appoint, room, None)
    elif first and first is not host and first.present:
        yield 0.0, partial(_appoint, room, first)
    elif host is None or not host.present:
        present = (guest for guest in guests.people if guest.client and guest.present)
        heir = min(present, key=lambda guest: guest.seat is None, default=None)
        if heir or (host and host.left):
            wait = HOST_GRACE - _absent_for(room, host) if host else 0.0
            yield wait, partial(_appoint, room, heir)


def _appoint(room: RoomState, guest: Guest | None) -> None:
    if guest and (room.roster.host or room.roster.first_host or len(room.guests.people) > 1):
        room.announce("notice.new_host", name=guest.name)
    room.roster.appoint(guest)
