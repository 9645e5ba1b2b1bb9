"""An owner running the show without playing."""

from engine.protocol.offer import Section
from engine.room.command_table import From, Request, command, needs
from engine.room.conditions import IN_THE_LOBBY, PLAYS
from engine.room.flow.arriving import give_a_place
from engine.room.flow.names import read_name
from engine.room.inputs import a_name, asking
from engine.room.parts.library import Person
from engine.room.parts.state import RoomState

_COMPERES = needs(lambda _, sender: sender.compere, "refusal.not_compere")


@command("compere", From.OWNER, Section.YOU, PLAYS, IN_THE_LOBBY, rank=20)
def compere(room: RoomState, request: Request) -> None:
    room.roster.unseat(request.guest, compere=True)


@command(
    "play",
    From.OWNER,
    Section.YOU,
    _COMPERES,
    IN_THE_LOBBY,
    forms=lambda room, _, offer: asking(offer, a_name(room)),
    rank=20,
)
def play(room: RoomState, request: Request) -> None:
    name = read_name(room, request.fields.text("name"), by_host=True, holder=request.guest)
    guest = room.roster.change(request.guest, name=name, compere=False, sees_answers=False)
    for submission in room.library.submissions:  # A compere is shown them all.
        room.library.show_to(submission, Person(guest.id, guest.name))
    give_a_place(room, guest)


@command(
    "show_answers",
    From.OWNER,
    Section.YOU,
    _COMPERES,
    needs(lambda _, sender: not sender.shares, "devices.no_answers"),
    needs(lambda _, sender: not sender.sees_answers, "refusal.no_change"),
    rank=21,
    aim=None,
)
def show_answers(room: RoomState, request: Request) -> None:
    room.roster.change(request.guest, sees_answers=True)


@command(
    "hide_answers",
    From.OWNER,
    Section.YOU,
    needs(lambda _, sender: sender.sees_answers, "refusal.no_change"),
    rank=21,
    aim=None,
)
def hide_answers(room: RoomState, request: Request) -> None:
    room.roster.change(request.guest, sees_answers=False)
