"""Letting guests join from other networks. The server follows what these set on the door."""

from collections.abc import Iterable

from engine.protocol.offer import Offer, Section
from engine.room.command_table import From, Request, command, needs
from engine.room.inputs import asking
from engine.room.parts.state import RoomState
from engine.room.sender import Sender


def _asks_the_first_time(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    return asking(offer, confirm=None if room.door.has_agreed else offer.confirm)


@command(
    "go_online",
    From.OWNER_OR_TV,
    Section.GUESTS,
    needs(lambda room, _: not room.door.is_public, "refusal.no_change"),
    forms=_asks_the_first_time,
    rank=50,
    aim=None,
)
def go_online(room: RoomState, _: Request) -> None:
    room.door.want_tunnel(True)
    if room.guests.people:
        room.door.retire("")


@command(
    "go_local",
    From.OWNER_OR_TV,
    Section.GUESTS,
    needs(lambda room, _: room.door.tunnel, "refusal.no_change"),
    rank=50,
    aim=None,
)
def go_local(room: RoomState, _: Request) -> None:
    room.door.want_tunnel(False)


@command(
    "new_link",
    From.OWNER_OR_TV,
    Section.GUESTS,
    needs(lambda room, _: room.door.is_public, "refusal.not_public"),
    rank=51,
    aim=None,
)
def new_link(room: RoomState, _: Request) -> None:
    room.door.change_key(room.setup.secret_below)
