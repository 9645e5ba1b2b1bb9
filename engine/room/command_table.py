"""The one table of commands. Each module in `commands` adds to it with `@command`.

The gate obeys by this table and offers are made from it, so what is offered is what is accepted.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypedDict, Unpack

from engine.errors import RefusedError
from engine.language.text import Text, t
from engine.protocol.command import Command
from engine.protocol.offer import Offer, Place, Section
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.room.sender import Sender


class From(Enum):
    """Who may send a command."""

    ANYONE = auto()
    """Any client, whether or not it has joined."""
    GUEST = auto()
    GUEST_OR_TV = auto()
    PLAYER = auto()
    """A guest, or the TV's keyboard for one who plays there."""
    STAND_IN = auto()
    """As `HOST`, or whoever is standing in."""
    HOST = auto()
    """The host, an owner, or the TV's keyboard."""
    OWNER = auto()
    """An owner's browser."""
    OWNER_OR_TV = auto()
    TV = auto()


class Request(NamedTuple):
    fields: Command
    sender: Sender
    client: str = ""
    joined_as: Guest | None = None

    @property
    def guest(self) -> Guest:
        assert self.joined_as, "only a guest's command has a guest"
        return self.joined_as


class Refusal(NamedTuple):
    code: str
    reason: Text | str


Condition = Callable[[RoomState, Sender], Refusal | None]
"""It may use only what the TV has shown, since an offer coming or going is news too."""
Handler = Callable[[RoomState, Request], RefusedError | None]
"""Raising a refusal takes back whatever it changed. Returning one keeps the changes."""
Forms = Callable[[RoomState, Sender, Offer], Iterable[Offer]]
"""From a command's plain offer, the ones to make: with inputs, other words, or none at all."""


def needs(
    holds: Callable[[RoomState, Sender], object], key: str, code: str = "not_now"
) -> Condition:
    refusal = Refusal(code, t(key))
    return lambda room, sender: None if holds(room, sender) else refusal


ALREADY_SO = Refusal("not_now", "")
"""What the command would bring about holds. It is not offered, and is answered with no change."""


def unless_already(holds: Callable[[RoomState, Sender], object]) -> Condition:
    return lambda room, sender: ALREADY_SO if holds(room, sender) else None


def not_offered(*_: object) -> Iterable[Offer]:
    return ()


@dataclass(frozen=True)
class CommandType:
    """Its words are `command.TYPE`, and perhaps `command.TYPE.note` and `command.TYPE.confirm`."""

    type: str
    do: Handler
    sent_by: From
    section: Section
    conditions: tuple[Condition, ...] = ()
    forms: Forms = lambda room, sender, offer: (offer,)
    place: Place = Place.MENU
    rank: int = 50
    """Its place within its section: lower comes first."""
    aim: str | None = "game"
    when: str | None = None
    """A flag of the state that the handler checks too."""
    prompted: bool = False
    """Whether a `prompt` that has gone makes it stale, even if it is aimed at something else."""

    def is_open_to(self, sender: Sender) -> bool:
        match self.sent_by:
            case From.ANYONE:
                return not sender.at_tv
            case From.GUEST | From.PLAYER:
                return sender.joined
            case From.GUEST_OR_TV:
                return sender.joined or sender.at_tv
            case From.STAND_IN:
                return sender.hosts or sender.stands_in
            case From.OWNER_OR_TV:
                return sender.owns
            case From.HOST:
                return sender.hosts
            case From.OWNER:
                return sender.owns and sender.joined
        return sender.at_tv

    def refusal(self, room: RoomState, sender: Sender) -> Refusal | None:
        for condition in self.conditions:
            if refusal := condition(room, sender):
                return refusal
        return None

    def obey(self, room: RoomState, request: Request) -> RefusedError | None:
        refusal = self.refusal(room, request.sender)
        if refusal is ALREADY_SO:
            return None
        if refusal:
            raise RefusedError(*refusal)
        return self.do(room, request)


class Traits(TypedDict, total=False):
    """The fields of a `CommandType` that have defaults."""

    forms: Forms
    place: Place
    rank: int
    aim: str | None
    when: str | None
    prompted: bool


COMMANDS: dict[str, CommandType] = {}


def command(
    type: str, sent_by: From, section: Section, *conditions: Condition, **traits: Unpack[Traits]
) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        COMMANDS[type] = CommandType(type, handler, sent_by, section, conditions, **traits)
        return handler

    return register
