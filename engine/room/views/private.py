"""What one client is told."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from engine.game.asks import Option
from engine.game.round_type import ROUND_TYPES, current_step
from engine.game.state import Game
from engine.game.who import Who
from engine.language.catalogue import Catalogue
from engine.language.text import Text
from engine.protocol.offer import Offer
from engine.protocol.private import (
    Answers,
    Ballot,
    Citation,
    Claim,
    Claiming,
    EveningPlace,
    HostMenu,
    Listed,
    Pick,
    Reason,
    Role,
    Suggestion,
    You,
)
from engine.protocol.view import Device, Notice, Phase
from engine.room.flow import evening
from engine.room.flow.claims import is_guarded
from engine.room.flow.rounds import is_held
from engine.room.flow.wording import put_in_words, with_names
from engine.room.memory import awards
from engine.room.parts.changes import remembered
from engine.room.parts.guests import Guest, Guests
from engine.room.parts.sheet import BLANK_SHEET, Sheet
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.room.setup import Setup
from engine.room.views.help import how_to_play, status
from engine.room.views.offers import offers
from engine.rules.traits import ROUNDS
from engine.words.puzzle import upper


class Shared(NamedTuple):
    """What is the same for all who are equal as senders."""

    sender: Sender
    setup: Setup
    words: Catalogue
    offers: tuple[Offer, ...]
    status: str
    help: tuple[str, ...]
    suggestions: tuple[Suggestion, ...]
    menu: HostMenu | None
    answers: Answers | None
    plays_along: bool
    asked: Game | None
    """The game, while it is asking them to write or to vote, or may have a line for them alone."""
    guests: Guests | None
    """While `asked`, whose words may name them."""
    may_answer: bool
    awards: Mapping[str, Citation]
    evening: Mapping[str, EveningPlace]


def shared(room: RoomState, sender: Sender) -> Shared:
    table, step = room.table, room.table.step
    is_open = step is not None and step.who is Who.EVERYONE and not step.picking
    has_notes = table.in_play and (table.in_play.round.twist or table.in_play.round.written)
    is_asked = (is_open or has_notes) and not sender.sits_out
    is_prompted = sender.in_control and table.in_play
    return Shared(
        sender,
        room.setup,
        room.words,
        offers(room, sender),
        room.words.render(status(room, sender)),
        how_to_play(room, sender),
        table.suggestions.get(sender.seat or 0, ()) if is_prompted else (),
        host_menu(room) if sender.hosts or sender.stands_in else None,
        _answers(room, sender) if sender.owns and sender.compere else None,
        table.phase is Phase.PLAYING and room.along is not None and not sender.sits_out,
        table.shown if is_asked else None,
        room.guests if is_asked else None,
        is_open and not sender.sits_out,
        awards.citations(room),
        evening.places(room),
    )


def you(guest: Guest, sheet: Sheet, common: Shared) -> You:
    """It is not given the room, so it can change only when one of these does."""
    sender = common.sender
    you = You(
        role=Role.AUDIENCE if guest.seat is None else Role.CONTESTANT,
        player=guest.id,
        name=guest.name,
        face=guest.face,
        seat=guest.seat,
        news=Notice(guest.news_number, common.words.render(guest.news)) if guest.news else None,
        compere=guest.compere,
        owner=sender.owns,
        standing_in=sender.stands_in,
        sits_out=sender.sits_out,
        won=sender.has_won,
        offers=common.offers,
        status=common.status,
        help=common.help,
        suggestions=common.suggestions,
        menu=common.menu,
        answers=common.answers,
        points=sheet.points,
        earned=sheet.earned,
        picks=tuple(Pick(p.letter, p.spin_number, p.earned) for p in sheet.picks),
        tries=sheet.tries_left if common.plays_along else 0,
        guess=sheet.guesses[-1] if sheet.guesses else None,
        solved=common.plays_along and sheet.knows_it_is_solved,
        wrong=common.plays_along and sheet.has_verdict and sheet.solve is None,
        gained=sheet.points - sheet.before,
        award=common.awards.get(guest.id),
        evening=common.evening.get(guest.id),
    )
    return _with_question(you, guest, sheet, common) if common.asked else you


def _with_question(you: You, guest: Guest, sheet: Sheet, common: Shared) -> You:
    game, guests = common.asked, common.guests
    assert game and guests

    def say(text: Text | str | None) -> str:
        return put_in_words(common.setup, common.words, with_names(guests, text or ""))

    def ballot(option: Option) -> Ballot:
        about = guests.get(option.about)
        return Ballot(
            option.id, upper(say(option.text)), say(option.note), about.face if about else None
        )

    you = replace(you, note=say(ROUND_TYPES[game.round.kind].note(game, guest.id)))
    if not common.may_answer:
        return you
    step = current_step(game.round)
    return replace(
        you,
        question=step.words,
        choices=tuple(map(ballot, step.options(game, guest.id, guest.kind is Device.KEYBOARD))),
        answer=sheet.answer_to(game.round.collections),
        spent=tuple(kind for kind, action in step.moves.items() if action.is_spent(game, guest.id)),
    )


def outsider(room: RoomState, client: str) -> You | None:
    """Why a client has no place, if the room knows."""
    has_left = room.guests.with_client(client) is not None
    reason = room.access.departures.get(client, Reason.LEFT if has_left else None)
    if reason is None or room.access.claim_of(client):
        return None
    if room.access.is_banned(client):
        return You(reason=reason, status=room.say("status.kept_out"), may_join=False)
    status = room.say(f"status.{reason}")
    is_shut_out = room.settings.locked and not has_left and client not in room.access.owners
    if is_shut_out and reason not in (Reason.MOVED, Reason.DENIED):  # They can still claim.
        return You(reason=reason, status=f"{status} {room.say('status.locked')}", may_join=False)
    return You(reason=reason, status=status)


def claiming(room: RoomState, client: str) -> Claiming | None:
    if claim := room.access.claim_of(client):
        holder = room.guests.get(claim.player)
        is_for_laptop = holder is None or is_guarded(room, holder)
        key = "status.claiming.laptop" if is_for_laptop else "status.claiming"
        name = holder.name if holder else claim.name
        return Claiming(name, claim.code, room.say(key, name=name, code=claim.code))
    return None


def host_menu(room: RoomState) -> HostMenu:
    guests = room.guests
    return HostMenu(
        guests=_listed(guests, room.ledger.sheets, room.words),
        claims=tuple(
            Claim(holder.id, holder.name, claim.code)
            for claim in room.access.claims
            if (holder := guests.get(claim.player))
        ),
        link=room.door.link,
    )


@remembered
def _listed(guests: Guests, sheets: Mapping[str, Sheet], words: Catalogue) -> tuple[Listed, ...]:
    return tuple(
        Listed(
            g.id,
            words.render(g.podium_name),
            g.seat,
            g.present,
            sheets.get(g.id, BLANK_SHEET).points,
        )
        for g in guests
    )


def _answers(room: RoomState, sender: Sender) -> Answers | None:
    """Any presenter gets the notes once they can give nothing away.

    Nothing comes earlier to a device on which guests play.
    """
    game = room.table.running
    if not sender.sees_answers or sender.shares:
        notes = game and is_held(room) and game.round.puzzle.notes
        return Answers(notes=notes) if notes else None
    if game is None:
        return Answers()
    phrase, notes = game.round.puzzle.phrase or None, game.round.puzzle.notes
    is_drawn = game.rules.varied and not room.settings.in_order
    if not game.to_come or not game.deck or is_drawn or ROUNDS[game.to_come[0]].is_written:
        return Answers(phrase, notes=notes)
    return Answers(phrase, game.deck[0].category, game.deck[0].phrase, notes)
