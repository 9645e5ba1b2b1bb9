"""Adding a guest who plays on the sender's device."""

from collections.abc import Iterable

from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.offer import Offer, Place, Section
from engine.room.command_table import From, Request, command, needs
from engine.room.flow.arriving import admit_to_device, give_a_place
from engine.room.flow.lobby import end_demo
from engine.room.flow.names import read_name
from engine.room.inputs import a_name, asking
from engine.room.parts.guests import Presence
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.words.names import clean_name

MOST_ADDED = 12


def _forms(room: RoomState, sender: Sender, offer: Offer) -> Iterable[Offer]:
    """Whoever has been allowed to is about to, so it is on their lobby's screen."""
    if sender.hosts:
        return asking(offer, a_name(room))
    place = Place.MENU if room.table.running else Place.SIDE
    return asking(offer, a_name(room), section=Section.YOU, place=place)


@command(
    "add_guest",
    From.GUEST,
    Section.GUESTS,
    needs(lambda _, sender: sender.hosts or sender.may_add, "devices.ask_the_host", "not_host"),
    needs(lambda room, by: by.hosts or not room.settings.locked, "status.locked", "room_locked"),
    needs(lambda _, sender: not sender.claiming, "devices.claiming"),
    forms=_forms,
    rank=22,
    aim=None,
)
def add_guest(room: RoomState, request: Request) -> None:
    holder, by_host, typed = request.guest, request.sender.hosts, request.fields.text("name")
    if len(room.guests.added_by(holder)) >= MOST_ADDED:
        raise RefusedError("room_full", t("devices.full", most=MOST_ADDED))
    if not by_host and room.access.is_banned_name(clean_name(typed)):
        raise RefusedError("kept_out", t("refusal.name_kept_out"))
    earlier = room.guests.named(clean_name(typed))
    if earlier and earlier.left and earlier.added_by == holder.id:
        room.roster.change(earlier, presence=Presence.PRESENT)
        return
    if holder.compere:  # Anyone else has ended it by joining.
        end_demo(room)
    give_a_place(room, admit_to_device(room, holder, read_name(room, typed, by_host)))
