"""A guest who has seen a puzzle's answer, as its author or its reader, sits that puzzle out."""

from collections.abc import Collection, Sequence

from engine.game.state import Move
from engine.room.flow.staging import play
from engine.room.parts.guests import Guest
from engine.room.parts.library import Person
from engine.room.parts.state import RoomState
from engine.rules.traits import ROUNDS
from engine.words.puzzle import Puzzle


def find(room: RoomState, person: Person) -> Guest | None:
    return room.guests.get(person.id) or room.guests.named(person.name)


def insiders(room: RoomState, puzzle: Puzzle) -> frozenset[str]:
    submission = room.library.submission_of(puzzle)
    if submission is None:
        return room.ledger.list_readers
    guests = (find(room, person) for person in (submission.author, *submission.readers))
    return room.guests.with_confidants(frozenset(guest.id for guest in guests if guest))


def keep_from_insiders(
    room: RoomState, deck: Sequence[Puzzle], order: Sequence[str], seats: Sequence[int]
) -> tuple[tuple[Puzzle, ...], tuple[int, ...]]:
    """The deck for the first round in `order`, and which of these seats must sit that one out.

    A puzzle is put back for later if it does not suit the round, if a later one cannot do without
    it, or if it would leave nobody to play it.
    """
    kind, *later = order
    suited = {other: set(filter(ROUNDS[other].suits, deck)) for other in {*later} - {kind}}
    spoken_for = [found for other, found in suited.items() if len(found) <= later.count(other)]
    traits, free = ROUNDS[kind], (p for p in deck if not any(p in found for found in spoken_for))
    best_first = sorted(filter(traits.suits, free), key=traits.prefers, reverse=True)
    for puzzle in deck if room.settings.in_order else best_first:
        benched = () if traits.for_everyone else _seats_of(room, insiders(room, puzzle))
        if not benched or set(seats) - set(benched):
            at = deck.index(puzzle)
            return (puzzle, *deck[:at], *deck[at + 1 :]), benched
    return tuple(deck), ()


def note_list_read(room: RoomState, client: str, name: str) -> None:
    """An owner has been sent a pack's phrases. It matters if the game holds any of them."""
    game, pack = room.table.running, room.library.packs.get(name)
    if game is None or pack is None:
        return
    dealt = {puzzle.phrase for puzzle in (game.round.puzzle, *game.deck)}
    if dealt.isdisjoint(puzzle.phrase for puzzle in pack.puzzles):
        return
    reader = room.guests.with_client(client)
    readers = frozenset([reader.id] if reader and reader.plays else [])
    room.ledger.note_list_read(room.guests.with_confidants(readers))
    for seat in _seats_of(room, room.ledger.sitting_out):
        if not game.round.finished and seat not in game.round.benched:
            play(room, Move("bench", seat))


def _seats_of(room: RoomState, guests: Collection[str]) -> tuple[int, ...]:
    """Those that have nobody else to play for them."""
    seats = {guest.seat for guest in map(room.guests.get, guests) if guest}
    return tuple(
        seat
        for seat in room.roster.seats
        if seat in seats
        if not any(g.expected and g.id not in guests for g in room.guests.members(seat))
    )
