"""Coming and going."""

from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.offer import Section
from engine.protocol.private import Reason
from engine.room.command_table import Request, Who, command, not_offered
from engine.room.flow.arriving import admit, depart, give_a_place
from engine.room.flow.lobby import end_demo
from engine.room.flow.names import read_name
from engine.room.parts.state import RoomState
from engine.words.names import clean_name, skeleton


@command("join", Who.ANYONE, Section.YOU, forms=not_offered)
def join(room: RoomState, request: Request) -> None:
    guest = room.guests.with_client(request.client)
    typed = request.fields.text("name") if request.fields.has("name") else None
    if guest and not guest.left:
        if typed and skeleton(clean_name(typed)) != skeleton(guest.name):
            room.roster.tell(guest, t("news.name_kept", name=guest.name))
    elif typed is None:
        raise RefusedError("not_joined", t("refusal.not_joined"))
    elif guest:
        is_same = clean_name(typed) == guest.name
        name = guest.name if is_same else read_name(room, typed, by_host=False, holder=guest)
        room.roster.change(guest, left=False, name=name)
        room.access.note_arrival(request.client)
    else:
        _welcome(room, request.client, typed)


def _welcome(room: RoomState, client: str, typed: str) -> None:
    if room.access.is_banned(client, clean_name(typed)):
        raise RefusedError("kept_out", t("status.kept_out"))
    end_demo(room)
    # The name is read first: someone on a new phone has to learn that theirs is taken, to claim it.
    name = read_name(room, typed, by_host=False)
    if room.settings.locked and client not in room.access.owners:
        raise RefusedError("room_locked", t("refusal.room_locked"))
    give_a_place(room, admit(room, client, name))


@command("leave", Who.GUEST, Section.YOU, rank=99, aim=None)
def leave(room: RoomState, request: Request) -> None:
    depart(room, request.guest, Reason.LEFT)
