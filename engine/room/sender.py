"""Who is sending a command, as far as that decides what they may do.

Most of a crowd are equal as senders, so their offers are worked out once for all of them.
"""

from collections import Counter
from typing import NamedTuple

from msgspec import Struct

from engine.room.flow import scores
from engine.room.parts.guests import Guest
from engine.room.parts.sheet import Sheet
from engine.room.parts.state import RoomState

MOST_SUBMISSIONS_EACH = 3


class Sender(Struct, frozen=True):
    at_tv: bool = False
    joined: bool = False
    hosts: bool = False
    stands_in: bool = False
    """With only a stand-in's powers."""
    owns: bool = False
    id: str | None = None
    """Only of a host or a stand-in, who is not offered some things about themselves."""
    claiming: bool = False
    shares: bool = False
    """Whether others play on the same device."""
    may_add: bool = False

    compere: bool = False
    sees_answers: bool = False
    seat: int | None = None
    queued: bool = False
    watching: bool = False
    in_control: bool = False
    is_up: bool = False
    is_author: bool = False
    sits_out: bool = False
    is_newcomer: bool = False
    has_tries: bool = False
    has_written_enough: bool = False
    has_won: bool = False


AT_THE_TV = Sender(at_tv=True, hosts=True, owns=True)


class Roles(NamedTuple):
    """The few guests who stand out, by id. A sender is made of this, a guest and a sheet alone."""

    hosts: frozenset[str]
    stand_in: frozenset[str | None]
    owners: frozenset[str]
    claiming: frozenset[str]
    sharing: frozenset[str]
    up: frozenset[str]
    author: frozenset[str | None]
    sitting_out: frozenset[str]
    newcomers: frozenset[str]
    written_enough: frozenset[str | None]
    winners: frozenset[str]


def roles_in(room: RoomState) -> Roles:
    guests, roster, ledger, owners = room.guests, room.roster, room.ledger, room.owners
    in_charge = (guests.get(roster.host), guests.get(roster.stand_in), *owners)
    claiming = (guests.with_client(claim.client) for claim in room.access.claims)
    written = Counter(submission.author.id for submission in room.library.submissions)
    return Roles(
        hosts=frozenset(guest.id for guest in in_charge if guest and room.is_host(guest)),
        stand_in=frozenset([roster.stand_in]),
        owners=frozenset(guest.id for guest in owners),
        claiming=frozenset(guest.id for guest in claiming if guest),
        sharing=frozenset(guest.id for group in guests.shared.values() for guest in group),
        up=frozenset([up.id] if (up := room.up) else []),
        author=frozenset([ledger.author]),
        sitting_out=ledger.sitting_out,
        newcomers=ledger.newcomers,
        written_enough=frozenset(id for id, n in written.items() if n >= MOST_SUBMISSIONS_EACH),
        winners=frozenset(guest.id for guest in scores.winning_guests(room)),
    )


def make_sender(guest: Guest, sheet: Sheet, roles: Roles) -> Sender:
    id = guest.id
    hosts, stands_in = id in roles.hosts, id in roles.stand_in
    return Sender(
        joined=True,
        hosts=hosts,
        stands_in=stands_in and not hosts,
        owns=id in roles.owners,
        id=id if hosts or stands_in else None,
        claiming=id in roles.claiming,
        shares=id in roles.sharing,
        may_add=guest.may_add,
        compere=guest.compere,
        sees_answers=guest.sees_answers,
        seat=guest.seat,
        queued=guest.queued_at is not None,
        watching=guest.watching,
        in_control=guest.in_control,
        is_up=id in roles.up,
        is_author=id in roles.author,
        sits_out=guest.compere or id in roles.sitting_out,
        is_newcomer=id in roles.newcomers,
        has_tries=sheet.tries_left > 0,
        has_written_enough=id in roles.written_enough,
        has_won=id in roles.winners,
    )


def sender_of(room: RoomState, guest: Guest) -> Sender:
    return make_sender(guest, room.ledger.sheet(guest.id), roles_in(room))


def stranger(room: RoomState, client: str) -> Sender:
    return Sender(claiming=room.access.claim_of(client) is not None)
