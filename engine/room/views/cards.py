"""The cards on the TV, and who has answered."""

from collections import Counter

from engine.game.cards import Card
from engine.game.state import Game, StepName
from engine.game.who import Who
from engine.language.catalogue import Catalogue
from engine.protocol.picture import Named, ShownCard
from engine.room.flow import everyone
from engine.room.flow.moves import interval_seconds
from engine.room.flow.wording import said
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState

_MOST_FACES = 24


def named(guest: Guest, words: Catalogue) -> Named:
    return Named(guest.id, words.render(guest.podium_name), guest.face, guest.seat, guest.present)


def shown_cards(room: RoomState, game: Game) -> tuple[ShownCard, ...]:
    """Hearts are counted as they come only where nothing is at stake but the hearts."""
    step, cards = room.table.step, game.round.cards_on_show
    hearts = Counter(
        everyone.answers(room, game).values() if step and step.interval and cards else ()
    )
    return tuple(_shown(room, card, hearts[card.id]) for card in cards)


def _shown(room: RoomState, card: Card, hearts: int) -> ShownCard:
    def faces(*ids: str) -> tuple[Named, ...]:
        guests = filter(None, map(room.guests.get, ids[:_MOST_FACES]))
        return tuple(named(guest, room.words) for guest in guests)

    return ShownCard(
        card.id,
        said(room, card.text),
        card.kind,
        said(room, card.caption or ""),
        faces(*card.authors),
        faces(*card.voters),
        len(card.voters),
        card.hearts or hearts,
        card.points,
        card.reward,
        next(iter(faces(card.about or "")), None),
    )


def seconds_on_show(room: RoomState, game: Game) -> float:
    if room.table.beat:
        return room.table.beat.seconds
    return interval_seconds(room, game) if room.table.step else 0.0


def answered(room: RoomState, game: Game) -> tuple[str, ...]:
    step = room.table.step
    if game.round.step == StepName.RACE:
        return tuple(room.ledger.known_solvers())
    return tuple(everyone.answers(room, game)) if step and step.who is Who.EVERYONE else ()
