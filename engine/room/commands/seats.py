"""Taking a seat and giving it up, and the host adding players who have no phone."""

from collections.abc import Iterable

from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.offer import Choice, Offer, Place, Section
from engine.protocol.private import BOT_LEVELS
from engine.protocol.view import Device, Phase
from engine.room.command_table import From, Request, command, needs, unless_already
from engine.room.conditions import PLAYS
from engine.room.flow import seats
from engine.room.flow.lobby import end_demo
from engine.room.flow.names import read_name, unused_face
from engine.room.flow.vacancies import free_seat, has_place_for_bot, has_place_for_person
from engine.room.inputs import a_name, a_seat, asking, choice
from engine.room.parts.state import RoomState
from engine.room.sender import Sender

MOST_AT_THE_KEYBOARD = 4


def _may_swap(room: RoomState) -> bool:
    return bool(room.roster.teams) and room.table.phase is Phase.LOBBY


def _may_sit(room: RoomState, sender: Sender) -> bool:
    return sender.seat is None or sender.watching or _may_swap(room)


def _is_waiting_for_a_seat(room: RoomState, sender: Sender) -> bool:
    can_join_a_team = bool(room.roster.teams) and free_seat(room) is not None
    return sender.seat is None and sender.queued and not can_join_a_team


def _seats_matter(room: RoomState) -> bool:
    """Whether they do for the next game, which is what the queue is for."""
    return bool(room.settings.teams) or not room.next_rules.opening_rounds


def _sit_forms(room: RoomState, sender: Sender, offer: Offer) -> Iterable[Offer]:
    if sender.seat is not None and not sender.watching:
        others = (seat for seat in range(room.roster.teams) if seat != sender.seat)
        return asking(offer, a_seat(room, others, "input.team"), label=room.say("command.sit.swap"))
    if sender.seat is None and free_seat(room) is not None:
        label = "command.sit.team" if room.roster.teams else "command.sit"
        place = Place.SIDE if room.has_podiums else Place.CUSTOM
    else:
        label = "command.sit.queue" if sender.seat is None else "command.sit.again"
        place = Place.SIDE if _seats_matter(room) else Place.CUSTOM
    return asking(offer, label=room.say(label), place=place)


@command(
    "sit",
    From.GUEST,
    Section.YOU,
    PLAYS,
    unless_already(_is_waiting_for_a_seat),
    needs(_may_sit, "refusal.have_a_seat"),
    forms=_sit_forms,
    place=Place.SIDE,
    rank=10,
)
def sit(room: RoomState, request: Request) -> None:
    guest, fields = request.guest, request.fields
    if _may_swap(room) and fields.has("seat"):
        room.roster.seat(guest, fields.number("seat", 0, room.roster.teams - 1), chose_team=True)
    elif guest.seat is None:
        seats.seat_or_queue(room, guest)
    elif guest.watching:
        room.roster.change(guest, watching=False)
    else:
        raise RefusedError("not_now", t("refusal.have_a_seat"))


def _may_stand(room: RoomState, sender: Sender) -> bool:
    return sender.seat is None or room.table.phase is not Phase.PLAYING


def _is_standing(_: RoomState, sender: Sender) -> bool:
    return not sender.queued if sender.seat is None else sender.watching


def _stand_forms(room: RoomState, sender: Sender, offer: Offer) -> Iterable[Offer]:
    label = "command.stand.queue" if sender.seat is None else "command.stand"
    place = Place.MENU if _seats_matter(room) else Place.CUSTOM
    return asking(offer, label=room.say(label), place=place)


@command(
    "stand",
    From.GUEST,
    Section.YOU,
    needs(_may_stand, "refusal.cannot_stand"),
    unless_already(_is_standing),
    forms=_stand_forms,
    rank=11,
)
def stand(room: RoomState, request: Request) -> None:
    guest = request.guest
    if guest.seat is not None and room.table.phase is Phase.OVER:
        room.roster.change(guest, watching=True)
        room.announce("notice.will_watch", name=guest.name)
    else:
        room.roster.unseat(guest, watching=True)


def _bot_forms(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    levels = (Choice(level, room.say(f"level.{level}.label")) for level in BOT_LEVELS)
    is_wanted = room.table.phase is Phase.LOBBY and not room.settings.teams
    place = Place.SIDE if is_wanted else Place.MENU
    return asking(offer, choice(room, "level", levels, value="medium"), place=place)


@command(
    "add_bot",
    From.HOST,
    Section.GUESTS,
    needs(lambda room, _: has_place_for_bot(room), "refusal.seats_taken", "no_seat"),
    forms=_bot_forms,
    rank=20,
)
def add_bot(room: RoomState, request: Request) -> None:
    fields = request.fields
    level = fields.choice("level", BOT_LEVELS) if fields.has("level") else "medium"
    room.announce("notice.joins", name=seats.add_bot(room, level).podium_name)


def _has_place_at_keyboard(room: RoomState, _: Sender) -> bool:
    if room.options.demo or room.roster.teams:
        return True
    if room.rules.opening_rounds:
        return sum(g.kind is Device.KEYBOARD for g in room.guests) < MOST_AT_THE_KEYBOARD
    return has_place_for_person(room)


@command(
    "add_seat",
    From.HOST,
    Section.GUESTS,
    needs(_has_place_at_keyboard, "refusal.seats_taken", "no_seat"),
    forms=lambda room, _, offer: asking(offer, a_name(room)),
    rank=21,
)
def add_seat(room: RoomState, request: Request) -> None:
    end_demo(room)
    name = read_name(room, request.fields.text("name"), by_host=True)
    guest = room.roster.admit(name, room.now, kind=Device.KEYBOARD, face=unused_face(room))
    seats.seat_or_queue(room, guest)
    room.announce("notice.keyboard_player", name=name)
