"""What follows from a phone staying away: a stand-in, a free place, an unlocked room."""

from collections.abc import Iterator
from functools import partial

from engine.room.flow.seats import deny_claim
from engine.room.parts.guests import Guest, Presence
from engine.room.parts.state import RoomState
from engine.room.timers.alarm import Alarm

HOST_GRACE = 10.0
GONE_HOME_AFTER = 300.0


def alarms(room: RoomState) -> Iterator[Alarm]:
    guests, access = room.guests, room.access
    host, due = guests.get(room.roster.host), _rightful_host(room)
    if due is not host:
        yield 0.0, partial(_appoint, room, due)
    elif host:
        yield from _stand_in_alarms(room, host)
    if guest := guests.longest_absent:
        wait = GONE_HOME_AFTER - guest.absent_for(room.now)
        yield wait, partial(room.roster.change, guest, presence=Presence.GONE)
    if access.inviting_until is not None:
        yield access.inviting_until - room.now, partial(access.invite_owners, None)
    else:
        for claim in access.claims:
            if claim.player is None:
                yield 0.0, partial(deny_claim, room, claim.client)
    has_had_guests = guests.people or access.departures
    if room.settings.locked and has_had_guests and not any(g.expected for g in guests.people):
        yield 0.0, partial(_unlock, room)


def _unlock(room: RoomState) -> None:
    room.options.change(locked=False)
    room.announce("setting.locked.off")


def _rightful_host(room: RoomState) -> Guest | None:
    """Whoever was named; else an owner; else, in a local room, whoever has been there longest."""
    roster, host = room.roster, room.guests.get(room.roster.host)
    host = host if host and not host.left else None
    owners = [guest for guest in room.owners if guest.expected]
    if host in owners or (host and roster.host_was_named):
        return host
    if owners or room.setup.kiosk:
        return next(iter(owners), None)
    if host or room.door.is_public:
        return host
    stand_in = room.guests.get(roster.stand_in)
    return stand_in if stand_in and stand_in.present else _first_present(room)


def _stand_in_alarms(room: RoomState, host: Guest) -> Iterator[Alarm]:
    """An owner has the laptop to hand, and so needs no stand-in until they have gone home."""
    stand_in = room.guests.get(room.roster.stand_in)
    if host.present or (room.is_owner(host) and host.expected):
        if stand_in:
            yield 0.0, partial(_appoint_stand_in, room, None)
    elif stand_in is None or not stand_in.present:
        sleeper, heir = stand_in or host, _first_present(room)
        if heir or sleeper.left:
            wait = 0.0 if sleeper.left else HOST_GRACE - sleeper.absent_for(room.now)
            yield wait, partial(_appoint_stand_in, room, heir)


def _first_present(room: RoomState) -> Guest | None:
    present = (guest for guest in room.guests.people if guest.client and guest.present)
    return min(present, key=lambda guest: guest.seat is None, default=None)


def _appoint(room: RoomState, guest: Guest | None) -> None:
    if guest and (room.roster.host or len(room.guests.people) > 1):
        room.announce("notice.new_host", name=guest.name)
    room.roster.appoint(guest)


def _appoint_stand_in(room: RoomState, guest: Guest | None) -> None:
    host = room.guests.by_id[room.roster.host or ""]
    room.roster.appoint_stand_in(guest)
    if guest:
        room.announce("notice.stand_in", name=guest.name, host=host.name)
    elif host.present:
        room.announce("notice.new_host", name=host.name)
