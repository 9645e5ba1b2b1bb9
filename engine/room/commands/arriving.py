"""Coming and going."""

from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.offer import Place, Section
from engine.protocol.private import Reason
from engine.room.command_table import From, Request, command, not_offered
from engine.room.flow.arriving import admit, admit_compere, depart, give_a_place
from engine.room.flow.lobby import end_demo
from engine.room.flow.names import read_name, unused_face
from engine.room.flow.returning import give_back, may_return
from engine.room.parts.guests import Guest, Presence
from engine.room.parts.state import RoomState
from engine.words.names import clean_name, skeleton


@command("join", From.ANYONE, Section.YOU, forms=not_offered)
def join(room: RoomState, request: Request) -> RefusedError | None:
    guest = room.guests.with_client(request.client)
    typed = request.fields.text("name") if request.fields.has("name") else None
    if guest and not guest.left:
        if request.sender.is_up:  # A page that has been reloaded has lost what was being typed.
            room.table.change_decision(typing=False)
        if typed and skeleton(clean_name(typed)) != skeleton(guest.name):
            room.roster.tell(guest, t("news.name_kept", name=guest.name))
    elif guest and typed is not None:
        _come_back(room, guest, typed)
    elif typed is not None:
        return _welcome(room, request, typed)
    elif guest is None and request.client in set(room.access.presenters) & set(room.access.owners):
        admit_compere(room, request.client)
    else:
        raise RefusedError("not_joined", t("refusal.not_joined"))
    return None


def _come_back(room: RoomState, guest: Guest, typed: str) -> None:
    is_same = clean_name(typed) == guest.name
    name = guest.name if is_same else read_name(room, typed, by_host=False, holder=guest)
    room.roster.change(guest, presence=Presence.PRESENT, name=name)
    room.access.note_arrival(guest.client or "")


def _welcome(room: RoomState, request: Request, typed: str) -> RefusedError | None:
    access, client, holder = room.access, request.client, room.guests.named(clean_name(typed))
    if access.is_banned(client):
        raise RefusedError("kept_out", t("status.kept_out"))
    if access.is_banned_name(clean_name(typed)):
        raise RefusedError("kept_out", t("refusal.name_kept_out"))
    if holder and may_return(room, holder):
        return give_back(room, holder, client, request.fields)
    end_demo(room)
    # The name is read first: someone on a new phone has to learn that theirs is taken, to claim it.
    name = read_name(room, typed, by_host=False)
    if room.settings.locked and client not in access.owners:
        has_no_place = client in access.departures
        raise RefusedError(
            "room_locked", t("status.locked" if has_no_place else "refusal.room_locked")
        )
    give_a_place(room, admit(room, client, name))
    return None


@command("face", From.GUEST, Section.YOU, place=Place.CUSTOM, aim=None)
def change_face(room: RoomState, request: Request) -> None:
    room.roster.change(request.guest, face=unused_face(room, request.guest.face))


@command("leave", From.GUEST, Section.YOU, rank=99, aim=None)
def leave(room: RoomState, request: Request) -> None:
    depart(room, request.guest, Reason.LEFT)
