"""Starting, pausing and ending a game."""

from collections.abc import Iterable

from engine.errors import RefusedError
from engine.protocol.offer import Offer, Place, Section
from engine.protocol.view import Phase
from engine.room.command_table import From, Refusal, Request, command, needs, unless_already
from engine.room.conditions import BETWEEN_GAMES, PLAYING
from engine.room.flow import rounds
from engine.room.flow.lobby import back_to_lobby
from engine.room.flow.starting import check_ready, start_game
from engine.room.inputs import asking
from engine.room.parts.state import RoomState
from engine.room.parts.table import Pause
from engine.room.sender import Sender


def _ready(room: RoomState, _: Sender) -> Refusal | None:
    try:
        check_ready(room)
    except RefusedError as refusal:
        return Refusal(refusal.code, refusal.text)
    return None


def _start_forms(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    if room.table.game is None:
        return (offer,)
    label, note = room.say("command.start.again"), room.say("command.start.again.note")
    return asking(offer, label=label, note=note)


@command(
    "start",
    From.STAND_IN,
    Section.GAME,
    BETWEEN_GAMES,
    _ready,
    forms=_start_forms,
    place=Place.MAIN,
    rank=10,
    prompted=True,
)
def start(room: RoomState, _: Request) -> None:
    start_game(room)


@command(
    "lobby",
    From.HOST,
    Section.GAME,
    BETWEEN_GAMES,
    unless_already(lambda room, _: room.table.phase is Phase.LOBBY),
    place=Place.SIDE,
    rank=11,
    prompted=True,
)
def lobby(room: RoomState, _: Request) -> None:
    back_to_lobby(room)


@command(
    "next",
    From.STAND_IN,
    Section.GAME,
    needs(lambda room, _: rounds.is_held(room), "refusal.not_held"),
    place=Place.MAIN,
    rank=12,
    aim="puzzle",
)
def next_puzzle(room: RoomState, _: Request) -> None:
    room.table.release()


@command(
    "pause",
    From.STAND_IN,
    Section.GAME,
    PLAYING,
    unless_already(lambda room, _: room.table.paused),
    rank=13,
)
def pause(room: RoomState, _: Request) -> None:
    room.table.set_pause(Pause.BY_HOST)
    room.announce("notice.paused")


def _may_resume(room: RoomState, sender: Sender) -> bool:
    """The host may be the one who has wandered off, so anyone can end an idle pause."""
    return sender.hosts or sender.stands_in or room.table.pause is Pause.IDLE


def _resume_forms(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    return asking(offer, note=room.say(f"question.resume.{room.table.pause}"))


@command(
    "resume",
    From.GUEST_OR_TV,
    Section.GAME,
    needs(_may_resume, "refusal.not_host", "not_host"),
    PLAYING,
    unless_already(lambda room, _: not room.table.paused),
    forms=_resume_forms,
    place=Place.QUESTION,
    rank=13,
)
def resume(room: RoomState, request: Request) -> None:
    room.table.set_pause(Pause.NONE)
    room.announce(
        "notice.resumed" if request.sender.id or request.sender.at_tv else "notice.play_goes_on"
    )


@command("end", From.HOST, Section.GAME, PLAYING, rank=99)
def end(room: RoomState, _: Request) -> None:
    rounds.end_game(room)
    room.announce("notice.ended")
