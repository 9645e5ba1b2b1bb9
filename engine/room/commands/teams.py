"""Naming the teams, and moving people between them."""

from collections.abc import Iterable

from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.offer import Offer, Section
from engine.room.command_table import From, Request, command, needs
from engine.room.conditions import HAS_TEAMS, IN_THE_LOBBY
from engine.room.flow.event_in_use import remember
from engine.room.flow.names import tidy_name
from engine.room.inputs import a_guest, a_name, a_seat, asking, named_guest
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.words.names import skeleton


def _naming(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    return asking(offer, a_seat(room, range(room.roster.teams), "input.team"), a_name(room))


@command("name_team", From.HOST, Section.GUESTS, HAS_TEAMS, forms=_naming, rank=30, aim=None)
def name_team(room: RoomState, request: Request) -> None:
    seat = request.fields.number("seat", 0, room.roster.teams - 1)
    name = tidy_name(request.fields.text("name"))
    others = (room.words.render(room.seat_name(s)) for s in room.roster.seats if s != seat)
    if skeleton(name) in map(skeleton, others):
        raise RefusedError("name_taken", t("refusal.name_taken", name=name))
    room.roster.name_team(seat, name)
    if request.sender.owns:
        remember(room, team_names=True)


def _moving(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    others = tuple(guest.id for guest in room.guests if guest.is_bot or not guest.plays)
    team = a_seat(room, range(room.roster.teams), "input.team")
    return asking(offer, a_guest(room, excluded=others), team)


@command(
    "move",
    From.HOST,
    Section.GUESTS,
    HAS_TEAMS,
    IN_THE_LOBBY,
    needs(lambda room, _: room.guests.players, "refusal.no_such_guest"),
    forms=_moving,
    rank=31,
)
def move(room: RoomState, request: Request) -> None:
    guest = named_guest(room, request)
    seat = request.fields.number("seat", 0, room.roster.teams - 1)
    if guest.is_bot or not guest.plays:
        raise RefusedError("not_now", t("refusal.not_for_them"))
    room.roster.seat(guest, seat, chose_team=True)
    room.roster.tell(guest, t("news.on_team", team=room.seat_name(seat)))
