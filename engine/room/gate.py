"""Decides who may send a command, and hands it to its handler."""

from engine.errors import RefusedError
from engine.protocol.command import Command
from engine.room.commands.arriving import ARRIVING
from engine.room.commands.hosting import HOSTING
from engine.room.commands.mingling import MINGLING
from engine.room.commands.moves import MOVES, keyboard_player
from engine.room.party import Party


def from_client(party: Party, client: str, command: Command) -> None:
    kind = command.type
    if kind in ARRIVING:
        ARRIVING[kind](party, client, command)
        return
    if kind not in MINGLING and kind not in HOSTING:
        raise _unknown(kind)
    guest = party.guests.with_client(client)
    if guest is None or guest.left:
        raise RefusedError("not_joined", "Join with a name first.")
    if kind in MINGLING:
        MINGLING[kind](party, guest, command)
    elif guest.id == party.core.host:
        HOSTING[kind](party, command)
    else:
        raise RefusedError("not_host", "Only the host can do that.")


def from_keyboard(party: Party, command: Command) -> None:
    """Whoever is at the TV's keyboard is a host, and plays the seats that have no phone."""
    kind = command.type
    if kind in MOVES or kind == "typing":
        MINGLING[kind](party, keyboard_player(party, command), command)
    elif kind in HOSTING:
        HOSTING[kind](party, command)
    else:
        raise _unknown(kind)


def _unknown(kind: str) -> RefusedError:
    return RefusedError("bad_command", f"There is no command {kind[:24]!r}.")
