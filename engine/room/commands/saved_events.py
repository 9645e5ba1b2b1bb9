"""Opening one of the owner's events, and rehearsing it."""

from collections.abc import Iterable

from engine.game.state import Move
from engine.protocol.offer import Choice, Offer, Place, Section
from engine.protocol.view import Phase
from engine.room.command_table import From, Request, command, needs
from engine.room.conditions import BETWEEN_GAMES, PUZZLE_IN_PLAY
from engine.room.flow import rehearsing, saved_events
from engine.room.flow.lobby import back_to_lobby
from engine.room.flow.staging import play
from engine.room.inputs import asking, choice
from engine.room.parts.state import RoomState
from engine.room.sender import Sender

NO_EVENT = ""

_REHEARSING = needs(lambda room, _: room.options.rehearsal, "refusal.not_rehearsing")


def _each_event(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    def size(pack: str | None) -> str:
        count = len(room.library.packs[pack].puzzles) if pack else 0
        return room.say("setting.packs.size", count=count) if count else ""

    events = sorted(room.library.events.values(), key=lambda event: event.name.casefold())
    choices = [Choice(event.id, event.name, detail=size(event.pack)) for event in events]
    if room.event:
        choices.append(Choice(NO_EVENT, room.say("command.open_event.none")))
    return asking(offer, choice(room, "event", choices, value=room.event and room.event.id))


@command(
    "open_event",
    From.OWNER_OR_TV,
    Section.GAME,
    needs(lambda room, _: room.library.events, "refusal.no_events"),
    needs(lambda room, _: room.is_free, "refusal.in_a_game"),
    forms=_each_event,
    rank=14,
    aim=None,
)
def open_event(room: RoomState, request: Request) -> None:
    events = room.library.events
    saved_events.open_event(room, events.get(request.fields.choice("event", [*events, NO_EVENT])))


def _in_sight_while_alone(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    """Once guests have come, a button beside Start could give every answer away."""
    return asking(offer, place=Place.MENU if room.guests.players else Place.SIDE)


@command(
    "rehearse",
    From.OWNER_OR_TV,
    Section.GAME,
    BETWEEN_GAMES,
    needs(lambda room, _: room.event, "refusal.no_event_open"),
    forms=_in_sight_while_alone,
    rank=15,
    aim=None,
)
def rehearse(room: RoomState, _: Request) -> None:
    rehearsing.rehearse(room)
    room.announce("notice.rehearsal")


@command(
    "reveal",
    From.HOST,
    Section.GAME,
    _REHEARSING,
    PUZZLE_IN_PLAY,
    place=Place.MAIN,
    rank=12,
    aim="puzzle",
)
def reveal(room: RoomState, _: Request) -> None:
    room.table.skip_beats()
    play(room, Move("reveal"))


def _foremost_in_the_finale(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    return asking(offer, place=Place.MAIN if room.table.phase is Phase.OVER else Place.MENU)


@command(
    "end_rehearsal", From.HOST, Section.GAME, _REHEARSING, forms=_foremost_in_the_finale, rank=12
)
def end_rehearsal(room: RoomState, _: Request) -> None:
    back_to_lobby(room)
