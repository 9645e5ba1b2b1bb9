"""The inputs of offers, and reading the ones that name a guest or a seat."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.offer import Choice, Input, InputKind, Offer, Value
from engine.room.command_table import Request
from engine.room.flow.names import LONGEST_NAME
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState


def asking(offer: Offer, *inputs: Input, **changes: Any) -> tuple[Offer]:
    return (replace(offer, inputs=inputs, **changes),)


def fixed(name: str, value: Value) -> Input:
    return Input(name, InputKind.FIXED, value=value)


def text(room: RoomState, name: str, most: int, least: int = 1) -> Input:
    return Input(name, InputKind.TEXT, room.say(f"input.{name}"), least=least, most=most)


def a_name(room: RoomState) -> Input:
    return text(room, "name", LONGEST_NAME)


def choice(room: RoomState, name: str, choices: Iterable[Choice], **more: Any) -> Input:
    return Input(name, InputKind.CHOICE, room.say(f"input.{name}"), choices=tuple(choices), **more)


def a_seat(room: RoomState, seats: Iterable[int], label: str = "input.seat") -> Input:
    choices = (Choice(seat, room.words.render(room.seat_name(seat)), seat=seat) for seat in seats)
    return Input("seat", InputKind.CHOICE, room.say(label), choices=tuple(choices))


def a_guest(room: RoomState, **limits: Any) -> Input:
    return Input("player", InputKind.GUEST, room.say("input.player"), **limits)


def named_guest(room: RoomState, request: Request) -> Guest:
    guest = room.guests.get(request.fields.text("player"))
    if guest is None:
        raise RefusedError("bad_command", t("refusal.no_such_guest"))
    return guest
