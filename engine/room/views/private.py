"""What one client is told."""

from functools import lru_cache
from typing import NamedTuple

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
from engine.protocol.view import Notice
from engine.room.flow import play_along, scores
from engine.room.flow.claims import is_guarded
from engine.room.parts.guests import Guest, Guests
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.room.views.help import how_to_play, status
from engine.room.views.offers import offers


class Shared(NamedTuple):
    """What is the same for all who are equal as senders."""

    offers: tuple[Offer, ...]
    status: str
    help: tuple[str, ...]
    suggestions: tuple[Suggestion, ...]
    menu: HostMenu | None
    answers: Answers | None
    is_all_play: bool
    standing_in: bool
    winners: frozenset[str]


def shared(room: RoomState, sender: Sender) -> Shared:
    is_prompted = sender.in_control and room.table.in_play
    return Shared(
        offers(room, sender),
        room.words.render(status(room, sender)),
        how_to_play(room, sender),
        room.table.suggestions.get(sender.seat or 0, ()) if is_prompted else (),
        host_menu(room) if sender.hosts or sender.stands_in else None,
        _answers(room) if sender.owns and sender.sees_answers else None,
        room.is_all_play,
        sender.stands_in,
        frozenset(guest.id for guest in scores.winning_guests(room)),
    )


def you(room: RoomState, guest: Guest, common: Shared) -> You:
    entry = room.ledger.entry(guest.id)
    return You(
        role=Role.AUDIENCE if guest.seat is None else Role.CONTESTANT,
        player=guest.id,
        name=guest.name,
        seat=guest.seat,
        tries=play_along.tries_left(room, guest),
        guess=entry.guess,
        points=entry.points,
        earned=entry.earned,
        suggestions=common.suggestions,
        menu=common.menu,
        offers=common.offers,
        status=common.status,
        news=Notice(guest.news_number, room.words.render(guest.news)) if guest.news else None,
        help=common.help,
        picks=tuple(Pick(p.letter, p.spin_number, p.earned) for p in entry.picks),
        solved=common.is_all_play and entry.solve is not None,
        wrong=common.is_all_play and entry.tries > 0 and entry.solve is None,
        owner=room.is_owner(guest),
        compere=guest.compere,
        answers=common.answers,
        face=guest.face,
        standing_in=common.standing_in,
        won=guest.id in common.winners,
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
        guests=_listed(guests, room.words),
        claims=tuple(
            Claim(holder.id, holder.name, claim.code)
            for claim in room.access.claims
            if (holder := guests.get(claim.player))
        ),
        link=room.door.link,
    )


@lru_cache(maxsize=1)
def _listed(guests: Guests, words: Catalogue) -> tuple[Listed, ...]:
    return tuple(Listed(g.id, words.render(g.podium_name), g.seat, g.present) for g in guests)


def _answers(room: RoomState) -> Answers:
    game = room.table.running
    if game is None:
        return Answers()
    if not game.to_come or not game.deck:
        return Answers(game.round.puzzle.phrase)
    return Answers(game.round.puzzle.phrase, game.deck[0].category, game.deck[0].phrase)
