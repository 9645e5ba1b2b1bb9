"""Who is sending a command, as far as that decides what they may do.

Most of a crowd are equal as senders, so their offers are worked out once for all of them.
"""

from msgspec import Struct

from engine.room.flow import play_along
from engine.room.parts.guests import Guest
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

    compere: bool = False
    sees_answers: bool = False
    seat: int | None = None
    queued: bool = False
    watching: bool = False
    in_control: bool = False
    is_up: bool = False
    is_author: bool = False
    has_tries: bool = False
    has_written_enough: bool = False


AT_THE_TV = Sender(at_tv=True, hosts=True, owns=True)


def sender_of(room: RoomState, guest: Guest) -> Sender:
    hosts, up = room.is_host(guest), room.up
    stands_in = guest.id == room.roster.stand_in
    written = sum(submission.author.id == guest.id for submission in room.library.submissions)
    return Sender(
        joined=True,
        hosts=hosts,
        owns=room.is_owner(guest),
        stands_in=stands_in and not hosts,
        id=guest.id if hosts or stands_in else None,
        claiming=room.access.claim_of(guest.client or "") is not None,
        compere=guest.compere,
        sees_answers=guest.sees_answers,
        seat=guest.seat,
        queued=guest.queued_at is not None,
        watching=guest.watching,
        in_control=guest.in_control,
        is_up=up is not None and up.id == guest.id,
        is_author=guest.id == room.ledger.author,
        has_tries=play_along.tries_left(room, guest) > 0,
        has_written_enough=written >= MOST_SUBMISSIONS_EACH,
    )


def stranger(room: RoomState, client: str) -> Sender:
    return Sender(claiming=room.access.claim_of(client) is not None)
