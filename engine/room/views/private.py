"""What one client is told."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.game.round_type import current_step
from engine.game.state import Game
from engine.game.who import Who
from engine.language.catalogue import Catalogue
from engine.protocol.offer import Offer
from engine.protocol.private import (
    Answers,
    Claim,
    Claiming,
    HostMenu,
    Listed,
    Pick,
    Reason,
    Role,
    Suggestion,
    You,
)
from engine.protocol.view import Notice, Phase
from engine.room.flow.claims import is_guarded
from engine.room.parts.changes import remembered
from engine.room.parts.guests import Guest, Guests
from engine.room.parts.sheet import BLANK_SHEET, Sheet
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.room.views.help import how_to_play, status
from engine.room.views.offers import offers


class Shared(NamedTuple):
    """What is the same for all who are equal as senders."""

    sender: Sender
    words: Catalogue
    offers: tuple[Offer, ...]
    status: str
    help: tuple[str, ...]
    suggestions: tuple[Suggestion, ...]
    menu: HostMenu | None
    answers: Answers | None
    plays_along: bool
    asked: Game | None
    """The game, while it is asking them to write or to vote."""


def shared(room: RoomState, sender: Sender) -> Shared:
    table, step = room.table, room.table.step
    is_asked = step and step.who is Who.EVERYONE and not step.picking and not sender.sits_out
    is_prompted = sender.in_control and table.in_play
    return Shared(
        sender,
        room.words,
        offers(room, sender),
        room.words.render(status(room, sender)),
        how_to_play(room, sender),
        table.suggestions.get(sender.seat or 0, ()) if is_prompted else (),
        host_menu(room) if sender.hosts or sender.stands_in else None,
        _answers(room) if sender.owns and sender.sees_answers else None,
        table.phase is Phase.PLAYING and room.along is not None and not sender.sits_out,
        table.shown if is_asked else None,
    )


def you(guest: Guest, sheet: Sheet, common: Shared) -> You:
    """It is not given the room, so it can change only when one of these does."""
    sender, asked = common.sender, common.asked
    return You(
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
        choices=current_step(asked.round).options(asked, guest.id) if asked else (),
        answer=sheet.answer_to(asked.round.collections) if asked else None,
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


def _answers(room: RoomState) -> Answers:
    game = room.table.running
    if game is None:
        return Answers()
    if not game.to_come or not game.deck:
        return Answers(game.round.puzzle.phrase)
    return Answers(game.round.puzzle.phrase, game.deck[0].category, game.deck[0].phrase)
