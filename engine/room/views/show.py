"""The part of the TV's picture that may leave the board."""

from collections.abc import Iterable

from engine.game.events import Kind
from engine.protocol.picture import Beat, Named, Picture, ShownCard
from engine.protocol.show import (
    FarCard,
    Show,
    ShownAward,
    ShownBeat,
    ShownGuest,
    ShownReaction,
    ShownTally,
    ShownVote,
    ShownWedge,
)
from engine.protocol.view import Phase

MOST_GUESTS_SHOWN, MOST_SOLVERS_SHOWN = 40, 12
_RANKED = (Kind.STANDINGS, Kind.QUALIFIED)
_WITH_AMOUNT = (Kind.BANKRUPT, Kind.BONUS_WON, Kind.BONUS_LOST)
_TALLIES = 5


def show_of(picture: Picture) -> Show:
    phase, beat = picture.view.phase, picture.beat
    kind = beat.event.kind if beat else None
    disk = picture.disk if phase is Phase.PLAYING else ()
    ranking = picture.ranking if phase is Phase.OVER or kind in _RANKED else ()
    solvers = picture.solvers if phase is Phase.PLAYING else ()
    gathered = phase is Phase.LOBBY or (phase is Phase.OVER and not picture.winners)
    tallies = picture.evening[:_TALLIES]
    return Show(
        beat=_beat(beat) if beat else None,
        disk=tuple(ShownWedge(wedge.label, wedge.colours or ()) for wedge in disk),
        votes=_votes(picture),
        solvers=solvers[-MOST_SOLVERS_SHOWN:],
        solver_count=len(solvers),
        ranking=tuple(ShownGuest(r.name, r.face, r.seat, r.points, r.before) for r in ranking),
        new_leader=picture.new_leader is not None,
        guests=_guests(picture.guests[-MOST_GUESTS_SHOWN:]) if gathered else (),
        guest_count=len(picture.guests),
        winners=_guests(picture.winners[:MOST_GUESTS_SHOWN]) if phase is Phase.OVER else (),
        evening=tuple(ShownTally(t.name, t.face, t.wins, t.points, t.place) for t in tallies),
        awards=tuple(ShownAward(_guest(a.who), a.title, a.detail) for a in picture.awards),
        quip=picture.quip if phase is Phase.OVER else "",
        reactions=tuple(ShownReaction(each.number, each.kind) for each in picture.reactions),
        cards=tuple(map(_card, picture.cards)),
        spotlight=picture.spotlight,
    )


def _beat(beat: Beat) -> ShownBeat:
    """Its length stays behind too: that of a call tells how many tiles will turn."""
    event = beat.event
    wedge = None if event.kind is Kind.SPUN else event.wedge
    amount = event.amount if event.kind in _WITH_AMOUNT else 0
    return ShownBeat(beat.number, event.kind, wedge, amount)


def _votes(picture: Picture) -> tuple[ShownVote, ...]:
    if picture.beat is None or picture.beat.event.kind is not Kind.VOTED:
        return ()
    chosen = picture.beat.event.text
    return tuple(ShownVote(v.letter, v.count, v.letter in chosen) for v in picture.votes)


def _card(card: ShownCard) -> FarCard:
    return FarCard(
        card.id,
        card.text,
        card.kind,
        card.caption,
        _guests(card.authors),
        _guests(card.voters),
        card.votes,
        card.hearts,
        card.points,
        card.reward,
        _guest(card.about) if card.about else None,
    )


def _guests(guests: Iterable[Named]) -> tuple[ShownGuest, ...]:
    return tuple(map(_guest, guests))


def _guest(guest: Named) -> ShownGuest:
    return ShownGuest(guest.name, guest.face, guest.seat)
