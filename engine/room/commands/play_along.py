"""What there is to do for someone who is not up."""

from collections.abc import Iterable

from engine.errors import RefusedError
from engine.game.solving import read_solution
from engine.language.text import t
from engine.protocol.offer import Choice, Offer, Place, Section
from engine.protocol.private import REACTIONS, Suggestion
from engine.protocol.view import Phase
from engine.room.command_table import From, Request, command, needs
from engine.room.conditions import PLAYS
from engine.room.flow import play_along
from engine.room.inputs import asking, choice, text
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.words.puzzle import LONGEST_PHRASE

_ON_THE_TV = needs(lambda room, _: room.table.phase is Phase.PLAYING, "refusal.not_guessing")
_TAKES_PART = needs(lambda _, sender: not sender.sits_out, "refusal.sitting_out")
_PLAYS_ALONG = (
    _ON_THE_TV,
    PLAYS,
    _TAKES_PART,
    needs(lambda room, _: room.along, "refusal.play_along_off"),
)


@command(
    "pick",
    From.PLAYER,
    Section.GAME,
    *_PLAYS_ALONG,
    needs(lambda _, sender: not sender.is_up, "refusal.you_are_up"),
    forms=lambda room, _, offer: asking(offer, text(room, "letter", 1)),
    place=Place.CUSTOM,
    aim="spin_number",
    when="picking",
)
def pick(room: RoomState, request: Request) -> None:
    play_along.pick(room, request.guest, request.fields.text("letter"))


def _guess_forms(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    note = room.say("command.guess.shown") if room.shows_wrong_answers else offer.note
    return asking(offer, text(room, "text", LONGEST_PHRASE), note=note)


@command(
    "guess",
    From.PLAYER,
    Section.GAME,
    *_PLAYS_ALONG,
    needs(lambda _, sender: not sender.is_up, "refusal.you_are_up", "no_tries"),
    needs(lambda _, sender: sender.has_tries, "refusal.no_tries", "no_tries"),
    forms=_guess_forms,
    place=Place.CUSTOM,
    aim="puzzle",
    when="guessing",
)
def guess(room: RoomState, request: Request) -> None:
    play_along.guess(room, request.guest, request.fields.text("text"))
    if room.everyone_plays and not request.guest.is_bot:
        room.table.note_lapse(False)


def _has_teammate_in_control(room: RoomState, sender: Sender) -> bool:
    holder = room.roster.in_control(sender.seat)
    return bool(holder and not holder.left and not sender.in_control and not room.everyone_plays)


@command(
    "suggest",
    From.GUEST,
    Section.GAME,
    _ON_THE_TV,
    _TAKES_PART,
    needs(_has_teammate_in_control, "refusal.no_teammate"),
    forms=lambda room, _, offer: asking(offer, text(room, "text", LONGEST_PHRASE)),
    place=Place.CUSTOM,
    aim="puzzle",
)
def suggest(room: RoomState, request: Request) -> None:
    suggestion = Suggestion(request.guest.name, read_solution(request.fields.text("text")))
    room.table.suggest(request.guest.seat or 0, suggestion)


def _reactions(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    reactions = (Choice(kind, room.say(f"reaction.{kind}")) for kind in REACTIONS)
    return asking(offer, choice(room, "reaction", reactions))


@command("react", From.GUEST, Section.YOU, forms=_reactions, place=Place.CUSTOM, aim=None)
def react(room: RoomState, request: Request) -> None:
    kind = request.fields.choice("reaction", REACTIONS)
    if not room.bulletin.may_react(request.guest.id, room.now):
        raise RefusedError("too_fast", t("refusal.too_fast"))
    room.bulletin.react(request.guest.id, kind, room.now)
