"""The TV's picture."""

from functools import lru_cache

from engine.game.events import Kind
from engine.game.letters import favourites
from engine.game.wedge_type import WEDGE_TYPES
from engine.language.catalogue import Catalogue
from engine.protocol.picture import Accolade, Beat, Leader, Named, Picture, Rank, Tally, Vote
from engine.protocol.view import Device, View
from engine.room.flow import evening, play_along, recording, scores
from engine.room.memory import awards, quips
from engine.room.parts.guests import Guests
from engine.room.parts.state import RoomState
from engine.room.sender import AT_THE_TV, sender_of
from engine.room.views import cards, private, public, story, wedges
from engine.room.views.cards import named
from engine.room.views.help import in_short
from engine.room.views.offers import offers
from engine.room.views.tiles import tiles_of

_RANKS = 12
_AWARDS = 12


def picture(room: RoomState, view: View) -> Picture:
    shown, words, timer = room.table.shown, room.words, public.timer(room, room.now)
    at_keyboard = (guest for guest in room.guests.people if guest.kind is Device.KEYBOARD)
    solvers = map(room.guests.get, room.ledger.known_solvers())
    return Picture(
        view=view,
        beat=_beat(room),
        deadline=room.now + timer.left if timer else None,
        disk=wedges.faces(shown.disk if shown else room.rules.wedges, words),
        lesson=in_short(room.rules, words),
        menu=private.host_menu(room),
        reactions=room.bulletin.reactions,
        words=words,
        puzzle_language=shown.round.puzzle.language if shown else room.settings.language,
        photo=story.photo(room),
        offers=offers(room, AT_THE_TV),
        keyboard=tuple(
            private.you(
                guest, room.ledger.sheet(guest.id), private.shared(room, sender_of(room, guest))
            )
            for guest in at_keyboard
        ),
        ranking=_ranking(room) if shown else (),
        votes=_votes(room),
        solvers=tuple(words.render(guest.podium_name) for guest in solvers if guest),
        new_leader=_new_leader(room),
        evening=_evening(room),
        awards=tuple(
            Accolade(named(guest, words), award.title, award.detail)
            for guest, award in awards.for_the_tv(room)[:_AWARDS]
        ),
        quip=quips.on_show(room),
        terms=recording.terms(room.settings, room.next_rules) if room.setup.kiosk else "",
        guests=_guests(room.guests, words),
        winners=_winners(room),
        team_means=_team_means(room),
        boosts=_boosts(room),
        subject=_subject(room),
        cards=cards.shown_cards(room, shown) if shown else (),
        spotlight=shown.round.spotlight if shown else None,
        cards_since=room.table.beat_started,
        cards_seconds=cards.seconds_on_show(room, shown) if shown else 0.0,
        answered=cards.answered(room, shown) if shown else (),
    )


@lru_cache(maxsize=1)
def _guests(guests: Guests, words: Catalogue) -> tuple[Named, ...]:
    return tuple(named(guest, words) for guest in guests if guest.plays)


def _winners(room: RoomState) -> tuple[Named, ...]:
    words, teams = room.words, [seat for seat in scores.winners(room) if seat < room.roster.teams]
    guests = (guest for guest in scores.winning_guests(room) if guest.seat not in teams)
    return (
        *(Named(f"seat{seat}", words.render(room.seat_name(seat)), None, seat) for seat in teams),
        *(named(guest, words) for guest in guests),
    )


def _evening(room: RoomState) -> tuple[Tally, ...]:
    has_teams = room.roster.teams > 0
    return tuple(tally for tally in evening.standings(room) if tally.team == has_teams)


def _beat(room: RoomState) -> Beat | None:
    table = room.table
    if table.beat is None:
        return None
    event = table.beat.event
    # These two are always followed by the beat in which their tiles have turned.
    after = table.beats[1] if event.kind in (Kind.CALLED, Kind.GIVEN) else table.beat
    sound = WEDGE_TYPES[event.text].sound if event.kind is Kind.WEDGE else None
    tiles = tiles_of(after.game.round).rows
    return Beat(table.beat_number, event, table.beat_started, table.beat.seconds, tiles, sound)


def _ranking(room: RoomState) -> tuple[Rank, ...]:
    ranks: list[Rank] = []
    ranked, lit = scores.ranked(room), room.table.shown and room.table.shown.round.spotlight
    for place, (guest, points) in enumerate(ranked if lit else ranked[:_RANKS], 1):
        if place > _RANKS and guest.id != lit:
            continue
        before, name = room.ledger.sheet(guest.id).before, room.words.render(guest.podium_name)
        shared = ranks[-1].place if ranks and ranks[-1].points == points else place
        ranks.append(Rank(guest.id, name, points, shared, guest.seat, before, guest.face))
    return tuple(ranks)


def _votes(room: RoomState) -> tuple[Vote, ...]:
    """Never while anyone could still copy them."""
    table, ledger = room.table, room.ledger
    is_closed = table.beat is not None and not table.paused and not play_along.is_picking(room)
    if not table.shown or not (is_closed or (table.chosen and table.asking)):
        return ()
    picked = ledger.picks_on(table.spin_number).items()
    picks = {guest: letter for guest, letter in picked if guest not in ledger.newcomers}
    times = room.along.pick_times(table.shown, picks) if room.along else {}
    lucky = {
        picks[guest.id]: (times[guest.id], named(guest, room.words))
        for guest in filter(None, map(room.guests.get, reversed(list(times))))
    }
    counts = favourites(table.shown, picks.values())
    return tuple(Vote(letter, count, *lucky.get(letter, ())) for letter, count in counts)


def _team_means(room: RoomState) -> tuple[int, ...]:
    teams = room.roster.teams if room.table.shown and room.table.shown.round.spotlight else 0
    return tuple(scores.team_mean(room, seat) for seat in range(teams))


def _boosts(room: RoomState) -> tuple[tuple[str, int], ...]:
    beat, along = room.table.beat, room.along
    if not (beat and along and beat.event.kind is Kind.ROUND_OPENED):
        return ()
    times = ((guest, along.times(beat.game, guest)) for guest in beat.game.company.scores)
    return tuple(each for each in times if each[1] > 1)


def _subject(room: RoomState) -> Named | None:
    round_ = room.table.shown.round if room.table.shown else None
    if round_ and round_.written and round_.has_puzzle:
        guest = room.guests.get(round_.written.subject)
        return named(guest, room.words) if guest else None
    return None


def _new_leader(room: RoomState) -> Leader | None:
    beat = room.table.beat
    if beat is None or beat.event.kind is not Kind.STANDINGS:
        return None
    if room.has_podiums:
        seat = scores.new_leading_seat(room, beat.game)
        return None if seat is None else Leader(room.words.render(room.seat_name(seat)), seat)
    guest = scores.new_champion(room)
    return Leader(room.words.render(guest.podium_name)) if guest else None
