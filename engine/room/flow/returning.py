"""Getting a place back after the public address has changed.

A browser keeps its client id for one address only. The page at the old address still has it, and
shows six digits made from it, which the guest types at the new one.
"""

from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.command import Command
from engine.room.flow.claims import is_guarded, move_to_client
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState


def return_code(client: str) -> str:
    return f"{int(client[-8:], 16) % 1_000_000:06}"


def may_return(room: RoomState, guest: Guest) -> bool:
    is_cut_off = guest.client is not None and not guest.present and not guest.left
    return is_cut_off and room.door.takes_code_for(guest.id) and not is_guarded(room, guest)


def give_back(room: RoomState, guest: Guest, client: str, fields: Command) -> RefusedError | None:
    """A wrong code's refusal is returned and not raised, so that the try stays counted."""
    if not fields.has("code"):
        raise RefusedError("code_needed", t("devices.code_needed", name=guest.name))
    if "".join(filter(str.isdecimal, fields.text("code"))) == return_code(guest.client or ""):
        move_to_client(room, guest, client)
        return None
    room.door.note_wrong_code(guest.id)
    if room.door.takes_code_for(guest.id):
        return RefusedError("code_needed", t("devices.wrong_code", name=guest.name))
    return RefusedError("name_taken", t("devices.no_more_codes"))
