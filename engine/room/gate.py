"""Checks who sent a command, what it was aimed at and whether it is open, and then obeys it."""

from engine.discovery import import_modules_of
from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.command import Command
from engine.protocol.view import Device
from engine.room.command_table import COMMANDS, CommandType, From, Request
from engine.room.flow.decisions import allow_time_for_the_next
from engine.room.flow.moves import open_game
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.room.sender import AT_THE_TV, Roles, make_sender, sender_of, stranger
from engine.rules.rules import MOST_SEATS
from engine.words.names import clean_name
from engine.words.puzzle import tidy

import_modules_of("engine.room.commands")

_A_GUESTS_OWN = (From.GUEST, From.GUEST_OR_TV, From.PLAYER)


def from_client(room: RoomState, client: str, fields: Command, roles: Roles) -> RefusedError | None:
    command, guest = _look_up(fields), room.guests.with_client(client)
    guest = _acting(room, guest, command, fields) if guest and not guest.left else None
    sender = (
        make_sender(guest, room.ledger.sheet(guest.id), roles) if guest else stranger(room, client)
    )
    if not command.is_open_to(sender):
        if guest is None:
            raise RefusedError("not_joined", t("refusal.not_joined"))
        if command.sent_by in (From.HOST, From.STAND_IN):
            key = "refusal.standing_in" if sender.stands_in else "refusal.not_host"
            raise RefusedError("not_host", t(key))
        raise RefusedError("not_owner", t("refusal.not_owner"))
    refusal = _obey(room, command, Request(fields, sender, client, guest))
    is_reconnecting = command.type == "join" and guest is not None
    if room.setup.kiosk and not is_reconnecting and (guest := subject(room, client, fields)):
        room.roster.note_active(guest, room.now)
    return refusal


def subject(room: RoomState, client: str, fields: Command) -> Guest | None:
    """The guest on this client's device whom a command that has been obeyed was for."""
    holder = room.guests.with_client(client)
    if holder and fields.type == "add_guest":
        return room.guests.named(clean_name(fields.text("name")))
    if holder is None or not fields.has("as"):
        return holder
    added = room.guests.added_by(holder)
    return next((guest for guest in added if guest.id == fields.fields.get("as")), holder)


def _acting(room: RoomState, holder: Guest, command: CommandType, fields: Command) -> Guest:
    """A host's commands, and those about the client itself, are always the holder's."""
    if not fields.has("as") or command.sent_by not in _A_GUESTS_OWN:
        return holder
    for guest in (holder, *room.guests.added_by(holder)):
        if guest.id == fields.text("as"):
            return guest
    raise RefusedError("not_your_guest", t("devices.not_your_guest"))


def from_keyboard(room: RoomState, fields: Command) -> RefusedError | None:
    """Whoever is at the TV's keyboard is a host, and plays for those who have no phone."""
    command = _look_up(fields)
    if command.sent_by is From.PLAYER:
        guest = _keyboard_player(room, fields)
        return _obey(room, command, Request(fields, sender_of(room, guest), joined_as=guest))
    if not command.is_open_to(AT_THE_TV):
        raise _unknown(fields)
    return _obey(room, command, Request(fields, AT_THE_TV))


def _obey(room: RoomState, command: CommandType, request: Request) -> RefusedError | None:
    fields = request.fields
    for name, number in room.aims.items():
        # A controller may put its `prompt` in every command, though few answer it.
        matters = name != "prompt" or command.prompted or command.aim == "prompt"
        if matters and fields.has(name) and fields.fields[name] != number:
            raise RefusedError("stale", t("refusal.stale"))
    refusal = command.obey(room, request)
    if command.sent_by is From.PLAYER and request.sender.shares:
        allow_time_for_the_next(room, request.guest)
    return refusal


def _look_up(fields: Command) -> CommandType:
    if fields.type not in COMMANDS:
        raise _unknown(fields)
    return COMMANDS[fields.type]


def _unknown(fields: Command) -> RefusedError:
    return RefusedError("bad_command", t("refusal.unknown_command", type=tidy(fields.type)[:24]))


def _keyboard_player(room: RoomState, fields: Command) -> Guest:
    candidates: tuple[Guest | None, ...]
    if fields.has("player"):
        candidates = (room.guests.get(fields.text("player")),)
    elif fields.type == "buzz":
        candidates = room.guests.members(fields.number("seat", 0, MOST_SEATS - 1))
    else:
        open_game(room, fields)
        candidates = (room.up or room.guests.get(room.table.chosen),)
    for guest in candidates:
        if guest and guest.kind is Device.KEYBOARD:
            return guest
    raise RefusedError("not_your_turn", t("refusal.not_keyboard"))
