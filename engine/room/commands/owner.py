"""Becoming the owner, and running the show as its compere."""

from collections.abc import Iterable
from hmac import compare_digest

from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.offer import Offer, Place, Section
from engine.protocol.private import Reason
from engine.room.command_table import Request, Who, command, needs
from engine.room.conditions import IN_THE_LOBBY, PLAYS
from engine.room.flow.arriving import admit, give_a_place
from engine.room.flow.lobby import end_demo
from engine.room.flow.names import read_name
from engine.room.flow.seats import forget_guest
from engine.room.inputs import a_name, asking, text
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.words.names import clean_name

_CODE_LENGTH = 6
_INVITED = needs(lambda room, _: room.access.invite, "refusal.no_invite", "bad_code")
_COMPERES = needs(lambda _, sender: sender.compere, "refusal.not_compere")


@command(
    "invite_owner",
    Who.TV,
    Section.GUESTS,
    needs(lambda room, _: not room.access.invite, "refusal.invited"),
    rank=60,
    aim=None,
)
def invite_owner(room: RoomState, _: Request) -> None:
    room.access.open_invite(room.setup.secret_below, room.now)


@command("cancel_invite", Who.TV, Section.GUESTS, _INVITED, rank=60, aim=None)
def cancel_invite(room: RoomState, _: Request) -> None:
    room.access.close_invite()


@command(
    "forget_owners",
    Who.TV,
    Section.GUESTS,
    needs(lambda room, _: room.access.owners, "refusal.no_change"),
    rank=61,
    aim=None,
)
def forget_owners(room: RoomState, _: Request) -> None:
    for guest in room.owners:
        if guest.compere:
            forget_guest(room, guest, Reason.REMOVED)
    for client in room.access.owners:
        room.access.drop_owner(client)


def _own_forms(room: RoomState, sender: Sender, offer: Offer) -> Iterable[Offer]:
    code = text(room, "code", _CODE_LENGTH, least=_CODE_LENGTH)
    return asking(offer, code, place=Place.CUSTOM if sender.owns else Place.MENU)


@command(
    "own",
    Who.ANYONE,
    Section.YOU,
    _INVITED,
    forms=_own_forms,
    aim=None,
)
def own(room: RoomState, request: Request) -> RefusedError | None:
    fields, invite = request.fields, room.access.invite
    typed = "".join(filter(str.isalnum, fields.text("code")))
    if invite is None or not compare_digest(typed.encode(), invite.code.encode()):
        room.access.note_wrong_code()
        return RefusedError("bad_code", t("refusal.wrong_code"))
    if not request.sender.owns:
        room.announce("notice.new_owner")
    room.access.add_owner(request.client)
    end_demo(room)
    typed_name = clean_name(fields.text("name")) if fields.has("name") else ""
    holder = room.guests.named(typed_name)
    if guest := room.guests.with_client(request.client):
        room.roster.change(guest, left=False)
        room.access.note_arrival(request.client)
    elif typed_name and holder and room.is_owner(holder) and not holder.present:
        room.access.add_claim(holder.id, request.client, room.setup.secret_below)
    elif typed_name:
        give_a_place(room, admit(room, request.client, read_name(room, typed_name, by_host=True)))
    else:
        admit(room, request.client, room.say("name.compere"), compere=True)
    return None


@command("compere", Who.OWNER, Section.YOU, PLAYS, IN_THE_LOBBY, rank=20)
def compere(room: RoomState, request: Request) -> None:
    room.roster.unseat(request.guest, compere=True)


@command(
    "play",
    Who.OWNER,
    Section.YOU,
    _COMPERES,
    IN_THE_LOBBY,
    forms=lambda room, _, offer: asking(offer, a_name(room)),
    rank=20,
)
def play(room: RoomState, request: Request) -> None:
    name = read_name(room, request.fields.text("name"), by_host=True, holder=request.guest)
    guest = room.roster.change(request.guest, name=name, compere=False, sees_answers=False)
    give_a_place(room, guest)


@command(
    "show_answers",
    Who.OWNER,
    Section.YOU,
    _COMPERES,
    needs(lambda _, sender: not sender.sees_answers, "refusal.no_change"),
    rank=21,
    aim=None,
)
def show_answers(room: RoomState, request: Request) -> None:
    room.roster.change(request.guest, sees_answers=True)


@command(
    "hide_answers",
    Who.OWNER,
    Section.YOU,
    needs(lambda _, sender: sender.sees_answers, "refusal.no_change"),
    rank=21,
    aim=None,
)
def hide_answers(room: RoomState, request: Request) -> None:
    room.roster.change(request.guest, sees_answers=False)
